import { checkId, checkOptions, checkWhole, reject } from "./checks";
import type { Trip } from "./dataset";

/** The most stops that a query, or a trip that a network learns from, may have. */
export const MAX_STOPS = 256;

const QUERY_KEYS = [
  "start",
  "end",
  "length",
  "startHour",
  "endHour",
  "startTime",
  "endTime",
  "user",
] as const;

/** What a traveller asks for. */
export interface Query {
  /** The first POI's index in the catalogue. */
  start: number;
  /** The last POI's index. It may equal `start`. */
  end: number;
  /** The number of stops with both ends, from 2 to {@link MAX_STOPS}. */
  length: number;
  /** The hour of arrival at the start, 0 to 23. */
  startHour?: number;
  /** The hour of arrival at the end, 0 to 23. */
  endHour?: number;
  /** When the trip starts, in seconds since 1970. */
  startTime?: number;
  /** When it should reach its end. Like the hours and the user, this informs a model and binds nothing. */
  endTime?: number;
  /** The traveller's id, for a model that was trained with their history. */
  user?: string;
}

/** The answer to a query. */
export interface Itinerary {
  /** POI indices, from the query's start to its end. */
  stops: number[];
}

/**
 * The query that a real trip answers: its ends, their times and its length. Like the paper's, it has no user.
 *
 * @param trip - It must have a visit.
 * @example
 * ```js
 * queryOf({ id: "t1", visits: [{ poi: 4 }, { poi: 2 }, { poi: 8 }] }).end; // => 8
 * ```
 */
export function queryOf(trip: Trip): Query {
  const { visits } = trip;
  const [first, last] = [visits[0], visits[visits.length - 1]];
  return {
    start: first.poi,
    end: last.poi,
    length: visits.length,
    startHour: first.hour,
    endHour: last.hour,
    startTime: first.arrival,
    endTime: last.arrival,
  };
}

/** Throws unless a catalogue of `poiCount` places can be asked this query. */
export function checkQuery(caller: string, query: Query, poiCount: number): void {
  checkOptions(caller, query, QUERY_KEYS);
  checkId(caller, "start", query.start, poiCount);
  checkId(caller, "end", query.end, poiCount);
  checkWhole(caller, "length", query.length, 2, MAX_STOPS);
  if (query.startHour !== undefined) checkWhole(caller, "startHour", query.startHour, 0, 23);
  if (query.endHour !== undefined) checkWhole(caller, "endHour", query.endHour, 0, 23);
  for (const key of ["startTime", "endTime"] as const) {
    if (query[key] !== undefined && !Number.isFinite(query[key]))
      reject(caller, key, "seconds since 1970", query[key]);
  }
  if (query.user !== undefined && typeof query.user !== "string")
    reject(caller, "user", "a string", query.user);
}
