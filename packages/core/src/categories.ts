import type { Poi } from "./dataset";

/** Each POI's category as a number from 0, in order of first appearance. POIs with none share one. */
export function categoryNumbers(pois: readonly Poi[]): number[] {
  const numbers = new Map([...new Set(pois.map((poi) => poi.category))].map((name, index) => [name, index]));
  return pois.map((poi) => numbers.get(poi.category) as number);
}
