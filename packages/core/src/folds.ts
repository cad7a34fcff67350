import { createRandom } from "./random";

/**
 * Shuffles the items and deals them like cards into `count` folds.
 * The shuffle depends on the seed and the number of items alone, so every method gets the same folds.
 */
export function dealFolds<Item>(items: readonly Item[], count: number, seed: number): Item[][] {
  const folds: Item[][] = Array.from({ length: count }, () => []);
  for (const [index, item] of createRandom(seed).split("folds").shuffled(items).entries())
    folds[index % count].push(item);
  return folds;
}
