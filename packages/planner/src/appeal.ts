// What places are worth to a request that leaves the model no single route to score: one with no end or no length.

import { conflict, greatest, logSumExp, questionsFor, sum, withBans } from "@artrip/core/internal";
import { oncePerCatalogue } from "./catalogue";
import type { CheckedRequest } from "./checked-request";
import type { Goal } from "./search/goal";
import type { End } from "./setting";

/** Networks learn from short trips, so they are asked about one. */
const LONGEST_ASKED = 8;
/** As shares of what a good stop is worth: what any stop is worth, and what an hour on the way or waiting costs. */
const ANY_STOP = 0.25;
const IDLE_HOUR = 0.5;

/** For a method that has only a scorer: each POI's chances at each step of its likeliest round trip, summed. */
function chancesByScorer(
  { planner, problem, hints, asked }: CheckedRequest,
  visits: number,
  exclude: number[],
): Float32Array {
  const { decoder } = planner.recommender;
  if (!decoder) {
    throw conflict(
      "This method needs a start and an end that are POIs, a length and one day. Give those, or use the route method.",
      "length",
    );
  }
  const { start, end, pois } = problem;
  const before = (asked.visited ?? []).filter((poi) => poi !== start.poi && poi !== end.poi);
  const stops = [...before.slice(1 - LONGEST_ASKED / 2), start.poi];
  const length = Math.min(stops.length + visits + 1, LONGEST_ASKED, pois.length + +(stops[0] === end.poi));
  const chances = new Float32Array(pois.length);
  if (length < stops.length + 2) return chances;
  const query = { ...hints, start: stops[0], end: end.poi, length };
  const [scorer] = decoder.scorersFor(questionsFor(decoder, [query], {}));
  while (stops.length < length - 1) {
    const scores = withBans(scorer.scoresAfter(stops), [...stops, end.poi, ...exclude]);
    const normaliser = logSumExp(scores);
    if (!Number.isFinite(normaliser)) break;
    for (const [poi, score] of scores.entries()) chances[poi] += Math.exp(score - normaliser);
    stops.push(greatest(scores, 1)[0]);
  }
  return chances;
}

/** How likely a trip like this one, of about so many visits, is to go to each POI that is not in `exclude`. */
function chancesOf(checked: CheckedRequest, visits: number, exclude: number[]): Float32Array {
  const { planner, problem, hints, asked } = checked;
  const placeOf = ({ index, poi, place }: End) =>
    place && (index === poi ? poi : { lat: place.lat as number, lon: place.lon as number });
  const start = placeOf(problem.start) as number;
  const query = {
    ...hints,
    start,
    end: placeOf(problem.end),
    length: visits + 2,
    visited: asked.visited,
    exclude,
  };
  return planner.recommender.appeal?.(query).map(Math.exp) ?? chancesByScorer(checked, visits, exclude);
}

/** Each POI's chance among those of a group, over that of a good stop. */
function sharesAmong(
  checked: CheckedRequest,
  visits: number,
  isMember: (poi: number) => boolean,
): Float32Array {
  const { pois, barred } = checked.problem;
  const others = [...pois.keys()].filter((poi) => barred.has(poi) || !isMember(poi));
  const chances = chancesOf(checked, visits, others);
  for (const poi of others) chances[poi] = 0;
  const best = chances
    .slice()
    .sort()
    .subarray(-Math.min(visits, pois.length - others.length));
  const good = sum(best) / best.length || 1;
  return chances.map((chance) => chance / good);
}

/** A place is worth the model's chance of it. A stay is what the traveller came for, so only other minutes cost. */
export function modelGoal(checked: CheckedRequest, visits: number): Goal {
  const { pois, limits, days, stayAt } = checked.problem;
  const isAside = (poi: number) => limits.some((limit) => limit.isAside?.(poi));
  const sights = sharesAmong(checked, visits, (poi) => !isAside(poi));
  const meals = limits.some((limit) => limit.isAside) ? sharesAmong(checked, days, isAside) : sights;
  const minutePrice = IDLE_HOUR / 60;
  const worths = Float64Array.from(pois, (_, poi) => {
    const plain = ANY_STOP + Math.max(sights[poi], meals[poi]);
    return (
      limits.reduce((worth, { taste }) => taste?.(poi, worth) ?? worth, plain) + minutePrice * stayAt(poi)
    );
  });
  return { minutePrice, worthOf: (poi) => worths[poi], isImpatient: true };
}

/** So small a share of the highest score that minutes only settle ties. */
const TIE_BREAKER = 1e-10;

const hasScores = oncePerCatalogue((pois) => pois.some(({ score }) => score !== undefined));

/** The user's own scores, if they gave any. A place with none is worth nothing. */
export function scoreGoal({ planner: { pois }, asked }: CheckedRequest): Goal | undefined {
  if (!asked.score?.size && !hasScores(pois)) return undefined;
  const worthOf = (poi: number) => asked.score?.get(poi) ?? pois[poi].score ?? 0;
  const highest = pois.reduce((most, _, poi) => Math.max(most, worthOf(poi)), 0);
  return { worthOf, minutePrice: TIE_BREAKER * (highest || 1), isExacting: true };
}
