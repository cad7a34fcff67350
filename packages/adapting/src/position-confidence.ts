import { checkTensor, valuesOf } from "@artrip/core/internal";
import * as tf from "@tensorflow/tfjs-core";
import { shareUnseen } from "./confidence";

/**
 * The paper's confidence: $C_j = |\lbrace i : P_M[i][j] = 0 \rbrace| / |\mathcal{P}|$, the share of ids never seen at
 * position $j$. $P_M$ is the guidance matrix, and $\mathcal{P}$ the set of all ids. With plenty of data the confidence
 * nears 0, and draws become nearly uniform.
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
  const [pois, longest] = matrix.shape as number[];
  const seen = new Array<number>(longest).fill(0);
  for (const [at, share] of valuesOf("positionConfidence", "matrix", matrix).entries())
    if (share !== 0) seen[at % longest]++;
  return tf.tensor1d(seen.map((count) => shareUnseen(count, pois)));
}
