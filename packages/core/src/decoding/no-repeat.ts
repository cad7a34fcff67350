import type { Constraint } from "./constraint";

/** `[...stops, last]`, without the spare room that a spread allocates. Decoding makes one for every stop. */
export function followedBy(stops: readonly number[], last: number): number[] {
  const longer = new Array<number>(stops.length + 1);
  for (let at = 0; at < stops.length; at++) longer[at] = stops[at];
  longer[stops.length] = last;
  return longer;
}

/** No POI is visited twice. The start and the end may still be the same, which makes a round trip. */
export const noRepeat: Constraint = { name: "noRepeat", bans: (stops, { end }) => followedBy(stops, end) };
