import type { Poi, TravelTime } from "@artrip/core";
import { InputError } from "@artrip/core";
import { reject } from "@artrip/core/internal";

/** The user's own minutes between two POI indices, where they gave any. */
export type OwnMinutes = (from: number, to: number) => number | undefined;

function lookupOf(times: readonly TravelTime[], pois: readonly Poi[]): OwnMinutes {
  const indices = new Map(pois.map(({ id }, index) => [id, index]));
  function indexOf(id: string): number {
    const index = indices.get(id);
    if (index !== undefined) return index;
    throw new InputError(`travelTimes has the POI "${id}", which does not exist.`, {
      code: "unknown-name",
      field: "travelTimes",
    });
  }
  const rows: (Map<number, number> | undefined)[] = pois.map(() => undefined);
  for (const time of times) {
    if (!(typeof time?.minutes === "number" && time.minutes >= 0))
      reject("travelTimes", "minutes", "a number from 0 up", time?.minutes);
    const from = indexOf(time.from);
    rows[from] ??= new Map();
    rows[from].set(indexOf(time.to), time.minutes);
  }
  return (from, to) => rows[from]?.get(to) ?? rows[to]?.get(from);
}

const lookups = new WeakMap<readonly TravelTime[], { pois: readonly Poi[]; lookup: OwnMinutes }>();

/** A pair that is listed one way only takes as long the other way. Each list is indexed once. */
export function ownMinutesOf(times: readonly TravelTime[], pois: readonly Poi[]): OwnMinutes {
  if (!Array.isArray(times)) reject("travelTimes", "travelTimes", "an array of { from, to, minutes }", times);
  const known = lookups.get(times);
  const lookup = known?.pois === pois ? known.lookup : lookupOf(times, pois);
  lookups.set(times, { pois, lookup });
  return lookup;
}
