import { type City, linkBetween } from "./city";
import { log1p, logKm } from "./numbers";
import { kmBetween } from "./places";
import { linkIn } from "./tally";

/** The features of a move from one POI to another. Counts and distances are logarithms. */
export const MOVE_FEATURES = [
  "moves",
  "movesBack",
  "together",
  "km",
  // 1 if the two are of one category.
  "category",
  // Moves between their categories, which are known even where their own are not.
  "categoryMoves",
  // People go further between two busy places, such as stations.
  "kmIfBusy",
];
export const MOVE_WIDTH = MOVE_FEATURES.length;

/** Writes the move from `a` to `b` as row `there` of `out`, and the move back as row `back`. They share most of the work. */
function writeMoves(city: City, a: number, b: number, out: Float32Array, there: number, back: number): void {
  const { categories } = city.places;
  const link = linkBetween(city, a, b);
  const categoryLink = linkIn(city.counts.categories, categories[a] + 1, categories[b] + 1);
  const km = logKm(kmBetween(city.points, a, b));
  const i = there * MOVE_WIDTH;
  const j = back * MOVE_WIDTH;
  out[i] = out[j + 1] = log1p(link.out);
  out[i + 1] = out[j] = log1p(link.back);
  out[i + 2] = out[j + 2] = log1p(link.together);
  out[i + 3] = out[j + 3] = km;
  out[i + 4] = out[j + 4] = categories[a] >= 0 && categories[a] === categories[b] ? 1 : 0;
  out[i + 5] = log1p(categoryLink.out);
  out[j + 5] = log1p(categoryLink.back);
  out[i + 6] = out[j + 6] = (km * log1p(Math.min(city.visits[a], city.visits[b]))) / 3;
}

/** The moves from one POI to each candidate and back, each `[candidates * MOVE_WIDTH]`. */
export function movesAround(city: City, poi: number, candidates: readonly number[]) {
  const size = candidates.length;
  const values = new Float32Array(2 * size * MOVE_WIDTH);
  for (let at = 0; at < size; at++) writeMoves(city, poi, candidates[at], values, at, size + at);
  return { from: values.subarray(0, size * MOVE_WIDTH), to: values.subarray(size * MOVE_WIDTH) };
}

/** `[candidates * candidates * MOVE_WIDTH]`, with zeros for staying put. */
export function movesAmong(city: City, candidates: readonly number[]): Float32Array {
  const size = candidates.length;
  const values = new Float32Array(size * size * MOVE_WIDTH);
  for (let a = 0; a < size; a++) {
    for (let b = 0; b < a; b++)
      writeMoves(city, candidates[a], candidates[b], values, a * size + b, b * size + a);
  }
  return values;
}
