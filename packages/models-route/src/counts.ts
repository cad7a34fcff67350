import { stopsOf, type Trip } from "@artrip/core";
import { append } from "@artrip/core/internal";
import type { Log } from "./log";
import type { Places } from "./places";
import type { Run } from "./runs";
import { countsPeople, FEWEST_FOR_ORDER, type Tally, tally } from "./tally";

/** All that is kept of the trips. */
export interface Counts {
  pois: Tally;
  categories: Tally;
  /** For the ends `start * pois + end`, records of `poi, count`: how often it lay between them. */
  between: Map<number, Run>;
  /** For each user, records of `poi, visits, middle visits`. Empty unless the model is personalised. */
  history: Map<string, Run>;
}

/** What a model may keep of its travellers; see `RouteOptions`. */
export interface Keeping {
  personalize?: boolean;
  fewestTravellers?: number;
}

export const HISTORY_WIDTH = 3;

const byKey = <Key>([a]: [Key, unknown], [b]: [Key, unknown]): number => (a < b ? -1 : 1);

/** Records of `poi, count` for the POIs that lay between one pair of ends for enough different users. */
function sharedStops(trips: readonly Trip[], end: number, fewestTravellers: number): Run {
  const fewest = Math.max(FEWEST_FOR_ORDER, fewestTravellers);
  const visitors = new Map<number, Trip["user"][]>();
  for (const trip of trips) {
    for (const poi of stopsOf(trip).slice(1)) if (poi !== end) append(visitors, poi, trip.user);
  }
  return [...visitors]
    .filter(([, users]) => users.length >= fewest && new Set(users).size >= fewest)
    .sort(byKey)
    .flatMap(([poi, users]) => [poi, countsPeople(fewestTravellers) ? new Set(users).size : users.length]);
}

/** Three stops can be a whole trip, so here trips with no user count as one traveller's: nothing shows that they are not. */
function betweenOf(trips: readonly Trip[], poiCount: number, fewestTravellers: number): Counts["between"] {
  const byEnds = new Map<number, Trip[]>();
  for (const trip of trips) {
    const { visits, returned } = trip;
    if (visits.length > 2) append(byEnds, visits[0].poi * poiCount + visits[visits.length - 1].poi, trip);
    if (returned) append(byEnds, visits[0].poi * (poiCount + 1), trip);
  }
  const between: [number, Run][] = [];
  byEnds.forEach((own, ends) => {
    if (own.length < FEWEST_FOR_ORDER) return;
    const run = sharedStops(own, ends % poiCount, fewestTravellers);
    if (run.length > 0) between.push([ends, run]);
  });
  return new Map(between.sort(byKey));
}

function ownVisits(trips: readonly Trip[]): Run {
  const records = new Map<number, number[]>();
  for (const { visits } of trips) {
    visits.forEach(({ poi }, at) => {
      const record = records.get(poi) ?? [poi, 0, 0];
      record[1]++;
      if (at > 0 && at < visits.length - 1) record[2]++;
      records.set(poi, record);
    });
  }
  const run: number[] = [];
  for (const poi of Int32Array.from(records.keys()).sort()) run.push(...(records.get(poi) as number[]));
  return run;
}

function historyOf(trips: readonly Trip[]): Counts["history"] {
  const byUser = new Map<string, Trip[]>();
  for (const trip of trips) if (trip.user !== undefined) append(byUser, trip.user, trip);
  return new Map([...byUser].sort(byKey).map(([user, own]) => [user, ownVisits(own)]));
}

/** Returns a function that counts the log, leaving out the given trips. */
export function counterOf(
  log: Log,
  places: Places,
  { personalize = false, fewestTravellers = 1 }: Keeping,
): (without?: Set<number>) => Counts {
  const poiCount = places.categories.length;
  const categoryIds = log.stops.map((poi) => places.categories[poi] + 1);
  return (without) => {
    const kept = [...log.trips.keys()].filter((trip) => !without?.has(trip));
    const trips = kept.map((trip) => log.trips[trip]);
    const selection = { log, trips: kept, fewestTravellers };
    return {
      pois: tally(selection, log.stops, poiCount),
      categories: tally(selection, categoryIds, categoryCountOf(places)),
      between: betweenOf(trips, poiCount, fewestTravellers),
      history: historyOf(personalize ? trips : []),
    };
  };
}

/** In a tally of categories, id 0 stands for POIs that have none. */
export const categoryCountOf = ({ categories }: Places): number =>
  2 + categories.reduce((most, category) => Math.max(most, category), -1);
