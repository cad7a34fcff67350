import type { Poi } from "@artrip/core";

/** Makes a function of a catalogue run once for each list, so that a request need not pass over every POI. */
export function oncePerCatalogue<Fact>(find: (pois: readonly Poi[]) => Fact): (pois: readonly Poi[]) => Fact {
  const known = new WeakMap<readonly Poi[], Fact>();
  return (pois) => {
    if (!known.has(pois)) known.set(pois, find(pois));
    return known.get(pois) as Fact;
  };
}
