import {
  answering,
  type Dataset,
  noRepeat,
  type Poi,
  type Query,
  type Question,
  queryOf,
  type Recommender,
  stopsOf,
  walkingMinutes,
} from "@artrip/core";
import { checkChoice, checkOptions, listedIn } from "@artrip/core/internal";
import { logsOf, rankingScorer } from "../classic/ranking";
import { solve } from "./program";

/**
 * Options of the methods that model each traveller.
 * @expand
 */
export interface PersonalOptions {
  /** Saves each traveller's id and taste with the model, for queries that name a user. The default is false. */
  personalize?: boolean;
}

export function isPersonal(caller: string, options: PersonalOptions): boolean {
  checkOptions(caller, options, ["personalize"]);
  checkChoice(caller, "personalize", options.personalize ?? false, [true, false]);
  return options.personalize ?? false;
}

/** What each POI is worth to one query, and the minutes that it takes. */
interface Offer {
  profits: number[];
  stays: number[];
}

/** `[lat, lon]`, or empty if unknown. */
export type Place = number[];

export const placesOf = ({ pois }: Dataset): Place[] =>
  pois.map(({ lat, lon }) => (lat === undefined || lon === undefined ? [] : [lat, lon]));

/** Each POI's mean minutes over the visits that lasted at all, or 0. */
export function meanStays({ pois, trips }: Dataset): number[] {
  const totals = pois.map(() => ({ minutes: 0, count: 0 }));
  for (const { poi, stay } of trips.flatMap((trip) => trip.visits)) {
    if (stay) totals[poi] = { minutes: totals[poi].minutes + stay / 60, count: totals[poi].count + 1 };
  }
  return totals.map(({ minutes, count }) => minutes / Math.max(1, count));
}

/** The integer program gets at most this many POIs, those with the most profit for the time that they add. */
const MOST_NODES = 12;
/** Rounding must not put a route over a budget that was computed from it. */
const SLACK_MINUTES = 1e-6;

function router(pois: Poi[], { start, end }: Query, { profits, stays }: Offer, exclude: number[] = []) {
  const cost = (from: number, to: number) =>
    (walkingMinutes(pois[from], pois[to]) || 0) + (to === end ? 0 : stays[to]);
  const minutesOf = (route: number[]) =>
    route.slice(1).reduce((sum, stop, at) => sum + cost(route[at], stop), 0);
  const closed = new Set([start, end, ...exclude]);
  const others = [...pois.keys()].filter((poi) => !closed.has(poi));

  /** The most profitable stops whatever they cost, each put where it adds the least time. */
  function richest(count: number): number[] {
    const route = [start, end];
    for (const poi of others.toSorted((a, b) => profits[b] - profits[a]).slice(0, count)) {
      const added = route
        .slice(1)
        .map((next, at) => cost(route[at], poi) + cost(poi, next) - cost(route[at], next));
      route.splice(added.indexOf(Math.min(...added)) + 1, 0, poi);
    }
    return route;
  }

  function within(budget: number, count?: number): number[] | undefined {
    const via = (poi: number) => cost(start, poi) + cost(poi, end);
    const reachable = others.filter((poi) => via(poi) <= budget + SLACK_MINUTES);
    if (count === 1 && reachable.length > 0)
      return [start, reachable.reduce((a, b) => (profits[b] > profits[a] ? b : a)), end];
    const share = budget / (count ?? MOST_NODES);
    const worth = (poi: number) => profits[poi] / (via(poi) - cost(start, end) + share + SLACK_MINUTES);
    const nodes = [start, end, ...reachable.sort((a, b) => worth(b) - worth(a)).slice(0, MOST_NODES)];
    if (nodes.length - 2 < (count ?? 1)) return undefined;
    const costs = nodes.map((from) => nodes.map((to) => cost(from, to)));
    const best = Math.max(...nodes.slice(2).map((poi) => profits[poi])) || 1;
    const route = solve({
      profits: nodes.map((poi) => profits[poi] / best),
      costs,
      budget: budget + SLACK_MINUTES,
      count,
    });
    return route && [start, ...route.map((node) => nodes[node]), end];
  }
  return { minutesOf, richest, within };
}

/**
 * `recommend` knows only the query: it has the query's length, and keeps to the time between the query's two
 * times where a route can. `recommendAsPublished` has any length, the trip's user, and `budgetOf` the real route.
 */
export function orienteer(
  places: Place[],
  offerTo: (query: Query) => Offer,
  { personalize, budgetOf }: { personalize: boolean; budgetOf(minutes: number): number },
): Omit<Recommender, "toData" | "dispose"> {
  const pois = places.map(([lat, lon]) => ({ id: "", lat, lon }));
  function scorerOf({ query, constraints }: Question) {
    const offer = offerTo(personalize ? query : { ...query, user: undefined });
    function best(): number[] {
      const { minutesOf, richest, within } = router(
        pois,
        query,
        offer,
        listedIn(constraints, "exclude", query),
      );
      const budget = ((query.endTime ?? Infinity) - (query.startTime ?? -Infinity)) / 60;
      const unhurried = richest(query.length - 2);
      return query.length === 2 || minutesOf(unhurried) <= budget
        ? unhurried
        : (within(budget, query.length - 2) ?? unhurried);
    }
    // Where that route breaks a constraint, the planner's search goes by profit alone.
    return { ...rankingScorer(logsOf(offer.profits), query), best };
  }
  return {
    ...answering({
      poiCount: pois.length,
      scorersFor: (questions) => questions.map(scorerOf),
      constraints: [noRepeat],
      picker: { name: "program", route: (scorer) => scorer.best() },
    }),
    recommendAsPublished: (trips) =>
      trips.map((trip) => {
        const query = { ...queryOf(trip), user: trip.user };
        const { minutesOf, within } = router(pois, query, offerTo(query));
        return { stops: within(budgetOf(minutesOf(stopsOf(trip)))) ?? [query.start, query.end] };
      }),
  };
}
