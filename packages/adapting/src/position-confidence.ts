import { checkTensor } from "@artrip/core/internal";
import * as tf from "@tensorflow/tfjs-core";

/**
 * The paper's confidence: $C_j = |\lbrace i : P_M[i][j] = 0 \rbrace| / |\mathcal{P}|$, the share of ids never seen at
 * position $j$. It nears 0 when data is plentiful, and draws then near uniform.
 *
 * @param matrix - `[pois, longest]`, from `guidanceMatrix` in `@artrip/guiding`.
 * @returns `[longest]`. The caller disposes it, and still owns the matrix.
 * @example
 * ```js
 * positionConfidence(tf.tensor2d([[1, 0], [0.5, 0.5]])).arraySync(); // => [0, 0.5]
 * ```
 */
export function positionConfidence(matrix: tf.Tensor): tf.Tensor1D {
  checkTensor("positionConfidence", "matrix", matrix, ["pois", "longest"]);
  return tf.tidy(() => tf.mean(tf.cast(tf.equal(matrix, 0), "float32"), 0));
}
