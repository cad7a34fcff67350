import { distanceKm, stopsOf } from "@artrip/core";
import type { Course } from "@artrip/nn";

const CLOSE_KM = 3;
const MOST_STEPS = 6;
const EXAMPLES_PER_TRIP = 4;

/** `[start, end, middle stop]` of random walks, on a graph of the observed moves and of POIs close to each other. */
export function walkExamples({ examples: trips, pois, random: all }: Course): number[][] {
  const random = all.split("course");
  // A POI stands in the list once for each unit of its edge's weight.
  const edges = pois.map((from, own) =>
    [...pois.keys()].filter((to) => to === own || distanceKm(from, pois[to]) <= CLOSE_KM),
  );
  for (const stops of trips.map(stopsOf))
    for (let at = 1; at < stops.length; at++) edges[stops[at - 1]].push(stops[at]);

  const examples: number[][] = [];
  while (examples.length < EXAMPLES_PER_TRIP * trips.length) {
    const walk = [random.integer(pois.length)];
    for (let steps = 2 + random.integer(MOST_STEPS - 1); steps > 0; steps--) {
      const onward = edges[walk[walk.length - 1]];
      walk.push(onward[random.integer(onward.length)]);
    }
    examples.push(...walk.slice(1, -1).map((stop) => [walk[0], walk[walk.length - 1], stop]));
  }
  return examples;
}
