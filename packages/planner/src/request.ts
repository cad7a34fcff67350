import type { Poi, Wishes } from "@artrip/core";
import { checkQuery, InputError, type Query } from "@artrip/core";
import { checkChoice, checkId, checkNumber, checkOptions, QUERY_KEYS, reject } from "@artrip/core/internal";

/** A query with constraints. Each is met, or the request is refused. For a round trip, make `end` equal `start`. */
export interface Request extends Query, Partial<Wishes> {
  /** The most minutes from leaving the start to reaching the end: all travel, and the stays in between. */
  maxMinutes?: number;
  /** How many itineraries to return, at most 20. The default is 1. No two have the same set of stops. */
  alternatives?: number;
  /** Lets the method's own answer through even if it repeats a stop. The default is false. */
  allowRepeats?: boolean;
  /** Minutes between two POI indices, or `undefined` to walk. Infinity means that there is no way. */
  travelMinutes?(from: number, to: number): number | undefined;
  /** For methods that draw at random. The default is 0. */
  seed?: number;
}

/** A checked request. `include` holds only middle stops, each once. */
export interface Demands extends Wishes {
  query: Query;
  maxMinutes: number;
  alternatives: number;
}

const MOST_ALTERNATIVES = 20;

function idsIn(name: string, ids: readonly number[], poiCount: number): number[] {
  if (!Array.isArray(ids)) reject("planTrip", name, "an array of POI indices", ids);
  for (const id of ids) checkId("planTrip", `each item of ${name}`, id, poiCount);
  return [...new Set(ids)];
}

export function demandsOf(request: Request, pois: readonly Poi[]): Demands {
  const own = [
    "include",
    "exclude",
    "maxMinutes",
    "alternatives",
    "allowRepeats",
    "travelMinutes",
    "seed",
  ] as const;
  checkOptions("planTrip", request, [...QUERY_KEYS, ...own]);
  const {
    include = [],
    exclude = [],
    maxMinutes,
    alternatives = 1,
    allowRepeats = false,
    travelMinutes,
    seed,
    ...query
  } = request;
  checkQuery("planTrip", query, pois.length);
  checkChoice("planTrip", "allowRepeats", allowRepeats, [true, false]);
  if (maxMinutes !== undefined)
    checkNumber("planTrip", "maxMinutes", maxMinutes, "a finite number from 0 up");
  if (!Number.isInteger(alternatives) || alternatives < 1 || alternatives > MOST_ALTERNATIVES) {
    reject("planTrip", "alternatives", `a whole number from 1 to ${MOST_ALTERNATIVES}`, alternatives);
  }

  const { start, end, length } = query;
  const wanted = idsIn("include", include, pois.length).filter((poi) => poi !== start && poi !== end);
  const unwanted = idsIn("exclude", exclude, pois.length);
  const clash = unwanted.find((poi) => poi === start || poi === end || wanted.includes(poi));
  if (clash !== undefined) {
    const role = clash === start ? "the start" : clash === end ? "the end" : "in include";
    throw new InputError(
      `exclude has "${pois[clash].name ?? pois[clash].id}", which is also ${role}. Drop one of the two.`,
    );
  }
  if (wanted.length > length - 2) {
    throw new InputError(
      `include has ${wanted.length} stops, but a trip of length ${length} has room for ${length - 2} between its ends. ` +
        `Ask for length ${wanted.length + 2}.`,
    );
  }
  return { query, include: wanted, exclude: unwanted, maxMinutes: maxMinutes ?? Infinity, alternatives };
}
