import { checkOptions, positionCounts } from "@artrip/core/internal";
import * as tf from "@tensorflow/tfjs-core";

/** The guidance matrix transposed, as `[longest][pois]` numbers. */
export function sharesByPosition(
  caller: string,
  trips: readonly (readonly number[])[],
  poiCount: number,
): number[][] {
  const counts = positionCounts(caller, trips, poiCount);
  const totals = new Float64Array(poiCount);
  for (const row of counts) for (let poi = 0; poi < poiCount; poi++) totals[poi] += row[poi];
  return counts.map((row) => row.map((count, poi) => count / Math.max(1, totals[poi])));
}

/**
 * The guidance matrix: $P_M[i][j] = f_{ij} / f_i$, the share of id $i$'s occurrences that are at position $j$.
 * An id that never occurs has a row of zeros.
 *
 * @param trips - Training sequences of ids from 0 to `poiCount - 1`, without padding.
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
    for (let poi = 0; poi < row.length; poi++) values[poi * shares.length + position] = row[poi];
  });
  return tf.tensor2d(values, [options.poiCount, shares.length]);
}
