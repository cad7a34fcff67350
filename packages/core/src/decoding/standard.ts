import { checkNumber, checkOptions } from "../checks";
import type { Mechanism } from "../mechanism";
import { drawFrom, nucleus } from "../nucleus";
import { assignDistinct } from "./assignment";
import type { Step, StopPicker } from "./decode";

/** The id with the best score, ties going to the lower id. */
function argmax(scores: Float32Array): number {
  let best = 0;
  let top = scores[0];
  for (let id = 1; id < scores.length; id++) {
    if (!(scores[id] > top)) continue;
    best = id;
    top = scores[id];
  }
  return best;
}

/**
 * Picks each position's best stop, repeats and all. A predictor in which nothing picks does the same.
 *
 * @example
 * ```js
 * greedy().pick(Float32Array.of(1, 3, 2)); // => 1
 * ```
 */
export function greedy(): Mechanism & StopPicker {
  return { name: "greedy", pick: argmax };
}

/**
 * Draws each stop from the `k` best, in proportion to their probabilities.
 *
 * @param options - How many stops to keep.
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
): Mechanism & StopPicker {
  checkOptions("topK", options, ["k"]);
  const { k = 5 } = options;
  checkNumber("topK", "k", k, "a whole number from 1 up");
  return {
    name: "topK",
    options: { k },
    pick: (scores: Float32Array, { random }: Step) =>
      drawFrom(nucleus(scores, { topK: k }), random.uniform()),
  };
}

/**
 * Draws each stop from the fewest best ones whose probabilities add up to `p`.
 *
 * @param options - How much probability to keep.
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
): Mechanism & StopPicker {
  checkOptions("topP", options, ["p"]);
  const { p = 0.8 } = options;
  checkNumber("topP", "p", p, "above 0 and at most 1");
  return {
    name: "topP",
    options: { p },
    pick: (scores: Float32Array, { random }: Step) =>
      drawFrom(nucleus(scores, { topP: p }), random.uniform()),
  };
}

/**
 * Bans repeats, though the start and the end may be the same POI. It goes with any mechanism that picks.
 * If there is none, `assignment` picks.
 *
 * @example
 * ```js
 * const predictor = fitPredictor([topK({ k: 1 }), distinct()], { trips: [], poiCount: 4 });
 * const logits = { oneShot: true, scoresAt: () => [Float32Array.of(9, 1, 2, 9)] };
 * const decoder = predictor.decoderFor(() => logits, logits.oneShot);
 * answering({ poiCount: 4, ...decoder }).recommend([{ start: 0, end: 3, length: 4 }])[0].stops; // => [0, 2, 1, 3]
 * ```
 */
export function distinct(): Mechanism {
  return { name: "distinct", distinct: true, usualPicker: assignment() };
}

/**
 * Gives each position a different stop, so that the most are expected to be right. It looks as far ahead as the
 * model does: a one-shot model gets the exact optimum, and an autoregressive one the best stop that is left.
 *
 * @example
 * ```js
 * // Both positions prefer POI 0, and the second needs it more.
 * assignment().pickAll([Float32Array.of(2, 1, 0), Float32Array.of(5, 0, 0)], []); // => [1, 0]
 * ```
 */
export function assignment(): Mechanism {
  return { name: "assignment", distinct: true, pick: argmax, pickAll: assignDistinct };
}
