import type { Query } from "@artrip/core";
import { greatest } from "@artrip/core/internal";
import { type City, linkBetween } from "./city";
import { HISTORY_WIDTH } from "./counts";
import { DAY_PARTS, dayPartOf } from "./log";
import { log1p, logKm, normalise } from "./numbers";
import { kmBetween } from "./places";
import { countIn, find, type Run } from "./runs";
import { linkIn } from "./tally";

/** The features of a POI as a middle stop of one query. Counts, distances and chances are logarithms. */
export const STOP_FEATURES = [
  // The place itself.
  "visits",
  "middle",
  "hourAffinity",
  "spanAffinity",
  "categoryVisits",
  "categoryMiddle",
  "fame",
  "centrality",
  // What trips say of it beside the two ends.
  "withEnds",
  "shareWithEnds",
  "between",
  "betweenReversed",
  "fromEitherEnd",
  "fromBothEnds",
  "throughOthers",
  "throughOthersFromBoth",
  // Where it lies.
  "detour",
  "relativeDetour",
  "nearEnd",
  "kmIfBusyEnds",
  // How the number of stops and the hours change all that.
  "visitsIfLong",
  "detourIfLong",
  "withEndsIfLong",
  "visitsIfSlow",
  "detourIfSlow",
  "nearEndIfSlow",
  // The traveller's own history.
  "ownVisits",
  "ownMiddle",
  "ownShare",
  "ownShareOfPlace",
  "ownWithEnds",
  "ownIfRegular",
  "ownIfLong",
  "likeOwn",
] as const;
export const STOP_WIDTH = STOP_FEATURES.length;

const COLUMN = Object.fromEntries(STOP_FEATURES.map((name, column) => [name, column])) as Record<
  (typeof STOP_FEATURES)[number],
  number
>;

/** A longer trip has a wrong clock, or is no single outing. */
const LONGEST_HOURS = 48;
/** What geography suggests about an end's companions counts as this many of its trips. */
const IMAGINED_TRIPS = 5;
const MOST_COMPANIONS = 6;

/** The log of the hours for each move, or 0 without times. */
function slownessOf({ length, startTime = Number.NaN, endTime = Number.NaN }: Query): number {
  const hours = (endTime - startTime) / 3600;
  return hours >= 0 && hours <= LONGEST_HOURS ? Math.log(0.1 + hours / (length - 1)) : 0;
}

/** The share of a trip's hours that falls in each part of the day, and the part at its middle. */
function hoursOf({ startHour, endHour = startHour }: Query) {
  if (startHour === undefined || endHour === undefined) return undefined;
  const span = (endHour - startHour + 24) % 24;
  const shares = new Float64Array(DAY_PARTS);
  for (let hour = 0; hour <= span; hour++) shares[dayPartOf((startHour + hour) % 24)]++;
  normalise(shares);
  return { shares, midway: dayPartOf((startHour + span / 2) % 24) };
}

/** The chance of reaching each candidate by way of an end's likeliest companions, such as the station next to it. */
function onwardChances(city: City, candidates: readonly number[], chance: Float64Array): number[] {
  const onward = candidates.map(() => 0);
  for (const via of greatest(chance, MOST_COMPANIONS)) {
    const share = chance[via] / (city.visits[candidates[via]] + IMAGINED_TRIPS);
    for (let row = 0; row < onward.length; row++) {
      if (row !== via) onward[row] += share * linkBetween(city, candidates[via], candidates[row]).together;
    }
  }
  return onward;
}

/**
 * Each candidate as seen from one end. `chance` is that of its sharing a trip with the end. For a busy end the counts
 * decide it, and for a rare one nearness and popularity do, which is how the model judges pairs that it never saw.
 */
function viewFrom(city: City, end: number, candidates: readonly number[]) {
  const km: number[] = [];
  const together: number[] = [];
  const chance = new Float64Array(candidates.length);
  candidates.forEach((poi, row) => {
    km.push(kmBetween(city.points, end, poi));
    together.push(linkBetween(city, end, poi).together);
    chance[row] = (0.5 + city.visits[poi]) / ((0.15 + km[row]) * (0.15 + km[row]));
  });
  normalise(chance);
  for (let row = 0; row < chance.length; row++) {
    chance[row] = (together[row] + IMAGINED_TRIPS * chance[row]) / (city.visits[end] + IMAGINED_TRIPS);
  }
  return {
    km,
    together,
    chance,
    onward: onwardChances(city, candidates, chance),
    busy: log1p(city.visits[end]),
  };
}

/** How much trips link a POI with the other places that the traveller has been to. */
function likeness({ counts, visits }: City, history: Run, poi: number): number {
  let total = 0;
  for (let at = 0; at < history.length; at += HISTORY_WIDTH) {
    const { together } = linkIn(counts.pois, poi, history[at]);
    if (together > 0) total += together / Math.sqrt((5 + visits[poi]) * (5 + visits[history[at]]));
  }
  return log1p(10 * total);
}

/** `[candidates * STOP_WIDTH]`. */
export function stopFeatures(city: City, query: Query, candidates: readonly number[]): Float32Array {
  const { counts, visits } = city;
  const { start, end, user } = query;
  const [first, last] = [viewFrom(city, start, candidates), viewFrom(city, end, candidates)];
  const betweenOf = (from: number, to: number) => counts.between.get(from * visits.length + to) ?? [];
  const [between, reversed] = [betweenOf(start, end), betweenOf(end, start)];
  const direct = kmBetween(city.points, start, end);
  // The log of the number of middle stops, less that of a usual trip.
  const long = Math.log((query.length - 2) / 2);
  const slow = slownessOf(query);
  const hours = hoursOf(query);
  const history = (user !== undefined && counts.history.get(user)) || [];
  let ownTotal = 0;
  for (let at = 0; at < history.length; at += HISTORY_WIDTH) ownTotal += history[at + 1];
  const [ownAtStart, ownAtEnd] = [start, end].map((poi) => countIn(history, poi, HISTORY_WIDTH));

  const values = new Float32Array(candidates.length * STOP_WIDTH);
  candidates.forEach((poi, row) => {
    const at = row * STOP_WIDTH;
    const category = city.places.categories[poi] + 1;
    const popular = log1p(visits[poi]);
    const middle = counts.pois.visits[poi] > 0 ? counts.pois.middle[poi] : visits[poi] * city.middleShare;
    values[at + COLUMN.visits] = popular;
    values[at + COLUMN.middle] = log1p(middle);
    values[at + COLUMN.categoryVisits] = log1p(counts.categories.visits[category]);
    values[at + COLUMN.categoryMiddle] = log1p(counts.categories.middle[category]);
    values[at + COLUMN.fame] = Math.log(city.fame[poi]);
    values[at + COLUMN.centrality] = city.centrality(poi);

    if (hours) {
      // A new POI's expected visits are spread over the day as its category's are.
      const isNew = counts.pois.visits[poi] === 0;
      const { byDayPart } = isNew ? counts.categories : counts.pois;
      const from = (isNew ? category : poi) * DAY_PARTS;
      const scale = isNew ? visits[poi] / Math.max(1, counts.categories.visits[category]) : 1;
      let usual = 0;
      let during = 0;
      for (let part = 0; part < DAY_PARTS; part++) {
        usual += (scale * byDayPart[from + part]) / DAY_PARTS;
        during += scale * byDayPart[from + part] * hours.shares[part];
      }
      const midway = scale * byDayPart[from + hours.midway];
      values[at + COLUMN.hourAffinity] = Math.log((midway + 3) / (usual + 3));
      values[at + COLUMN.spanAffinity] = Math.log((during + 0.7) / (usual + 0.7));
    }

    const withEnds = log1p(first.together[row]) + log1p(last.together[row]);
    const fromEither = 1e-3 + first.chance[row] + last.chance[row];
    values[at + COLUMN.withEnds] = withEnds;
    values[at + COLUMN.shareWithEnds] = Math.log(
      (0.02 + first.together[row] / (2 + visits[poi])) * (0.02 + last.together[row] / (2 + visits[poi])),
    );
    values[at + COLUMN.between] = log1p(countIn(between, poi));
    values[at + COLUMN.betweenReversed] = log1p(countIn(reversed, poi));
    values[at + COLUMN.fromEitherEnd] = Math.log(fromEither);
    values[at + COLUMN.fromBothEnds] = Math.log((1e-3 + first.chance[row]) * (1e-3 + last.chance[row]));
    values[at + COLUMN.throughOthers] = Math.log1p((first.onward[row] + last.onward[row]) / fromEither);
    values[at + COLUMN.throughOthersFromBoth] = Math.log(
      (1 + first.onward[row] / (0.01 + first.chance[row])) *
        (1 + last.onward[row] / (0.01 + last.chance[row])),
    );

    const detourKm = Math.max(0, first.km[row] + last.km[row] - direct);
    const detour = logKm(detourKm);
    const nearEnd = Math.log(0.03 + Math.min(first.km[row], last.km[row]));
    values[at + COLUMN.detour] = detour;
    values[at + COLUMN.relativeDetour] = Math.log(0.05 + detourKm / (0.3 + direct));
    values[at + COLUMN.nearEnd] = nearEnd;
    values[at + COLUMN.kmIfBusyEnds] =
      (logKm(first.km[row]) * first.busy + logKm(last.km[row]) * last.busy) / 6;

    values[at + COLUMN.visitsIfLong] = popular * long;
    values[at + COLUMN.detourIfLong] = detour * long;
    values[at + COLUMN.withEndsIfLong] = withEnds * long;
    values[at + COLUMN.visitsIfSlow] = popular * slow;
    values[at + COLUMN.detourIfSlow] = detour * slow;
    values[at + COLUMN.nearEndIfSlow] = nearEnd * slow;

    values[at + COLUMN.likeOwn] = likeness(city, history, poi);
    const record = find(history, HISTORY_WIDTH, poi);
    if (record < 0) return;
    const own = history[record + 1];
    values[at + COLUMN.ownVisits] = log1p(own);
    values[at + COLUMN.ownMiddle] = log1p(history[record + 2]);
    values[at + COLUMN.ownShare] = log1p((3 * own) / (5 + ownTotal) / fromEither);
    values[at + COLUMN.ownShareOfPlace] = log1p((30 * own) / (2 + visits[poi]));
    values[at + COLUMN.ownWithEnds] = log1p(Math.min(own, ownAtStart)) + log1p(Math.min(own, ownAtEnd));
    values[at + COLUMN.ownIfRegular] = log1p(ownTotal) / 3;
    values[at + COLUMN.ownIfLong] = log1p(own) * long;
  });
  return values;
}
