import { assignDistinct } from "./assignment";
import { checkNumber, checkOptions } from "./checks";
import type { Mechanism } from "./mechanism";
import { drawFrom, nucleus } from "./nucleus";

/** The id with the best score, ties going to the lower id. */
export function argmax(scores: Float32Array): number {
  let best = 0;
  for (let id = 1; id < scores.length; id++) if (scores[id] > scores[best]) best = id;
  return best;
}

/**
 * Picks each position's best stop, repeats and all. A predictor with no decoder does the same.
 *
 * @example
 * ```js
 * greedy().pick(Float32Array.of(1, 3, 2)); // => 1
 * ```
 */
export function greedy(): Mechanism {
  return { name: "greedy", pick: argmax };
}

/**
 * Draws each stop from the `k` best, in proportion to their probabilities.
 *
 * @example
 * ```js
 * topK({ k: 1 }).pick(Float32Array.of(1, 3, 2), { random: createRandom(0) }); // => 1
 * ```
 */
export function topK(
  options: {
    /** The default is 5, and 1 is greedy. */
    k?: number;
  } = {},
): Mechanism {
  checkOptions("topK", options, ["k"]);
  const { k = 5 } = options;
  checkNumber("topK", "k", k, "a whole number from 1 up");
  return {
    name: "topK",
    options: { k },
    pick: (scores, { random }) => drawFrom(nucleus(scores, { topK: k }), random.uniform()),
  };
}

/**
 * Draws each stop from the fewest best ones whose probabilities add up to `p`.
 *
 * @example
 * ```js
 * topP({ p: 0.5 }).pick(Float32Array.of(1, 3, 2), { random: createRandom(0) }); // => 1
 * ```
 */
export function topP(
  options: {
    /** The default is 0.8, and 1 keeps the whole distribution. */
    p?: number;
  } = {},
): Mechanism {
  checkOptions("topP", options, ["p"]);
  const { p = 0.8 } = options;
  checkNumber("topP", "p", p, "above 0 and at most 1");
  return {
    name: "topP",
    options: { p },
    pick: (scores, { random }) => drawFrom(nucleus(scores, { topP: p }), random.uniform()),
  };
}

/**
 * Picks the best stops with none repeated, though the start and the end may be the same POI.
 * For a one-shot model that is the exact assignment with the most expected hits. For an autoregressive
 * one it is the best stop still allowed at each position.
 *
 * @example
 * ```js
 * // Both positions prefer POI 0, and the second needs it more.
 * distinct().pickAll([Float32Array.of(2, 1, 0), Float32Array.of(5, 0, 0)], []); // => [1, 0]
 * ```
 */
export function distinct(): Mechanism {
  return { name: "distinct", distinct: true, pick: argmax, pickAll: assignDistinct };
}
