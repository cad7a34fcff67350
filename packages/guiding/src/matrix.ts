import { checkOptions } from "@artrip/core/internal";
import * as tf from "@tensorflow/tfjs-core";
import { sharesByPosition } from "./shares";

/**
 * The guidance matrix: $P_M[i][j] = f_{ij} / f_i$, where id $i$ occurs $f_i$ times in all and $f_{ij}$ times at position $j$.
 * An id that never occurs has a row of zeros.
 *
 * @param trips - Training sequences of ids from 0 to `poiCount - 1`, without padding.
 * @param options - The number of ids.
 * @returns `[poiCount, longest]`. The caller disposes it.
 * @example
 * ```js
 * guidanceMatrix([[0, 1], [1, 1, 2]], { poiCount: 3 }).arraySync()[1]; // => [0.3333, 0.6667, 0]
 * ```
 */
export function guidanceMatrix(
  trips: readonly (readonly number[])[],
  options: {
    /** The number of ids: the last dimension of the logits. */
    poiCount: number;
  },
): tf.Tensor2D {
  checkOptions("guidanceMatrix", options, ["poiCount"]);
  const shares = sharesByPosition("guidanceMatrix", trips, options.poiCount);
  const values = new Float32Array(options.poiCount * shares.length);
  shares.forEach((row, position) => {
    for (const [poi, share] of row) values[poi * shares.length + position] = share;
  });
  return tf.tensor2d(values, [options.poiCount, shares.length]);
}
