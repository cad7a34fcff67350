import type { Dataset } from "../dataset";

/** One promise of a contract. */
export interface ContractCheck {
  /** The promise, in words. */
  name: string;
  /** Rejects if the promise is broken. A backend must be active. */
  run(): Promise<void>;
}

export function expectSame(actual: unknown, expected: unknown, what: string): void {
  const [got, wanted] = [JSON.stringify(actual), JSON.stringify(expected)];
  if (got !== wanted) throw new Error(`${what}: expected ${wanted}, but got ${got}.`);
}

export function throughJson<Data>(data: Data): Data {
  return JSON.parse(JSON.stringify(data));
}

export const TRIPS = [
  [0, 1, 2],
  [0, 2, 3, 1],
  [4, 1, 2],
  [0, 1, 3, 4, 2],
  [2, 0, 4],
  [5, 3, 6, 1],
  [6, 5],
  [3],
];

/** Nobody visits the last POI. */
export const POI_COUNT = 8;

export function village(): Dataset {
  return {
    name: "village",
    pois: Array.from({ length: POI_COUNT }, (_, index) => ({
      id: `p${index}`,
      category: index % 2 ? "park" : "museum",
      lat: 50 + index / 300,
      lon: 4 + (index % 3) / 200,
    })),
    trips: TRIPS.map((stops, trip) => ({
      id: `t${trip}`,
      user: `u${trip % 3}`,
      visits: stops.map((poi, at) => ({
        poi,
        hour: 9 + at,
        arrival: (trip * 24 + 9 + at) * 3600,
        stay: 900,
      })),
    })),
  };
}
