import { stopsOf, type Trip } from "@artrip/core";

/** What trips say about two POIs, seen from the first. */
interface Link {
  /** Moves from the first to the second. */
  out: number;
  /** Moves from the second to the first. */
  back: number;
  /** Trips that have both. */
  together: number;
}

/** Statistics of trips. Pairs that never occur take no room. */
export interface Counts {
  visits: number[];
  /** Visits between a trip's ends. */
  middle: number[];
  /** Visits by POI and part of the day, `[pois * DAY_PARTS]`. */
  byDayPart: number[];
  links: Map<number, Link>[];
  /** For the ends `start * pois + end`, how often each POI lay between them. */
  between: Map<number, Map<number, number>>;
  /** Each traveller's visits to each POI. Empty unless the model is personalised. */
  history: Map<string, Map<number, number>>;
}

export const DAY_PARTS = 8;
export const dayPartOf = (hour: number): number => Math.floor((hour * DAY_PARTS) / 24);

/** Stops further apart than this say little of each other, and a long trip's pairs grow with its square. */
const TOGETHER_WITHIN = 12;

export function emptyCounts(poiCount: number): Counts {
  const zeros = (length: number) => new Array<number>(length).fill(0);
  return {
    visits: zeros(poiCount),
    middle: zeros(poiCount),
    byDayPart: zeros(poiCount * DAY_PARTS),
    links: Array.from({ length: poiCount }, () => new Map()),
    between: new Map(),
    history: new Map(),
  };
}

function entry<Key, Value>(map: Map<Key, Value>, key: Key, make: () => Value): Value {
  const value = map.get(key) ?? make();
  map.set(key, value);
  return value;
}

function tally<Key>(table: Map<Key, Map<number, number>>, key: Key, pois: number[], step: number): void {
  if (pois.length === 0) return;
  const own = entry(table, key, () => new Map<number, number>());
  for (const poi of pois) own.set(poi, (own.get(poi) ?? 0) + step);
}

/** Adds a trip, or takes it out again with a `step` of -1. */
export function count(counts: Counts, trip: Trip, step: 1 | -1): void {
  const stops = stopsOf(trip);
  const [start, end] = [stops[0], stops[stops.length - 1]];
  const link = (from: number, to: number) =>
    entry(counts.links[from], to, () => ({ out: 0, back: 0, together: 0 }));
  const move = (from: number, to: number) => {
    link(from, to).out += step;
    link(to, from).back += step;
  };
  trip.visits.forEach(({ poi, hour }, at) => {
    counts.visits[poi] += step;
    if (at > 0 && at < stops.length - 1) counts.middle[poi] += step;
    if (hour !== undefined) counts.byDayPart[poi * DAY_PARTS + dayPartOf(hour)] += step;
    if (at > 0) move(stops[at - 1], poi);
    for (let earlier = Math.max(0, at - TOGETHER_WITHIN); earlier < at; earlier++) {
      link(stops[earlier], poi).together += step;
      link(poi, stops[earlier]).together += step;
    }
  });
  const poiCount = counts.visits.length;
  tally(counts.between, start * poiCount + end, stops.slice(1, -1), step);
  if (trip.returned) {
    move(end, start);
    tally(counts.between, start * poiCount + start, stops.slice(1), step);
  }
  if (trip.user !== undefined) tally(counts.history, trip.user, stops, step);
}

/** Each table's entries as runs of numbers. */
export type CountsData = Pick<Counts, "visits" | "middle" | "byDayPart"> & {
  links: number[][];
  between: [number, number[]][];
  history: [string, number[]][];
};

export function countsToData({ links, between, history, ...byPoi }: Counts): CountsData {
  const flattened = <Key>(table: Map<Key, Map<number, number>>) =>
    [...table].map(([key, own]): [Key, number[]] => [key, [...own].flat()]);
  return {
    ...structuredClone(byPoi),
    links: links.map((own) =>
      [...own].flatMap(([poi, { out, back, together }]) => [poi, out, back, together]),
    ),
    between: flattened(between),
    history: flattened(history),
  };
}

function unflattened<Value>(
  run: number[],
  width: number,
  valueAt: (at: number) => Value,
): Map<number, Value> {
  const map = new Map<number, Value>();
  for (let at = 0; at < run.length; at += width) map.set(run[at], valueAt(at + 1));
  return map;
}

export function countsFromData({ links, between, history, ...byPoi }: CountsData): Counts {
  const tableOf = <Key>(entries: [Key, number[]][]) =>
    new Map(entries.map(([key, run]) => [key, unflattened(run, 2, (at) => run[at])]));
  return {
    ...byPoi,
    links: links.map((run) =>
      unflattened(run, 4, (at) => ({ out: run[at], back: run[at + 1], together: run[at + 2] })),
    ),
    between: tableOf(between),
    history: tableOf(history),
  };
}
