import type { Mechanism } from "@artrip/core";
import { checkOptions } from "@artrip/core/internal";
import * as tf from "@tensorflow/tfjs-core";
import { scaleByShares } from "./guide";
import { sharesByPosition } from "./matrix";

/**
 * Guiding for a predictor: it learns the guidance matrix from the training trips and applies {@link guide}.
 *
 * @param options - There are none, and any key is refused.
 * @example
 * ```js
 * import { fitPredictor } from "@artrip/core";
 *
 * const predictor = fitPredictor([guiding()], { trips: [[0, 1]], poiCount: 2 });
 * tf.tidy(() => predictor.reshape(tf.ones([1, 2, 2])).arraySync()); // => [[[2, 1], [1, 2]]]
 * ```
 */
export function guiding(options: Record<string, never> = {}): Mechanism<number[][]> {
  checkOptions("guiding", options, []);
  return {
    name: "guiding",
    replayable: true,
    fit: ({ trips, poiCount }) => sharesByPosition("guiding", trips, poiCount),
    reshape(logits, offset, shares) {
      const [, length, pois] = logits.shape;
      const values = new Float32Array(length * pois);
      for (const [position, row] of shares.slice(offset, offset + length).entries())
        values.set(row, position * pois);
      return scaleByShares(logits, tf.tensor2d(values, [length, pois]));
    },
  };
}
