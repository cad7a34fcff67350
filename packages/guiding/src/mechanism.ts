import type { Mechanism } from "@artrip/core";
import { checkLogits, checkNumber, checkOptions } from "@artrip/core/internal";
import * as tf from "@tensorflow/tfjs-core";
import { checkIdCount, scaleByShares } from "./guide";
import { sharesByPosition } from "./shares";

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
    fit: ({ trips, poiCount }) =>
      sharesByPosition("guiding", trips, poiCount).map((shares) => {
        const row = new Array<number>(poiCount).fill(0);
        for (const [id, share] of shares) row[id] = share;
        return row;
      }),
    reshape(logits, offset, shares) {
      const [, length, pois] = checkLogits("guiding", logits);
      checkNumber("guiding", "offset", offset, "a whole number from 0 up");
      if (shares.length > 0) checkIdCount("guiding", logits, [shares[0].length, shares.length]);
      const values = new Float32Array(length * pois);
      for (const [position, row] of shares.slice(offset, offset + length).entries())
        values.set(row, position * pois);
      return scaleByShares(logits, tf.tensor2d(values, [length, pois]));
    },
  };
}
