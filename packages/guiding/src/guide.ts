import {
  checkLogits,
  checkNumber,
  checkOptions,
  checkTensor,
  conflict,
  realRows,
  refuseProbabilities,
} from "@artrip/core/internal";
import * as tf from "@tensorflow/tfjs-core";

/**
 * Options of {@link guide}.
 * @expand
 */
export interface GuideOptions {
  /** For step-by-step generation: the logits are `[batch, pois]` or `[pois]`, all at this position. */
  position?: number;
}

/**
 * Options of {@link guideLogProbs}.
 * @expand
 */
export interface GuideLogProbsOptions extends GuideOptions {
  /** The default is 1, and 0 changes nothing. */
  strength?: number;
}

/** Requires a guidance matrix with a row for each id of the logits. */
export function checkIdCount(caller: string, logits: tf.Tensor, matrixShape: number[]): void {
  const pois = logits.shape[logits.rank - 1];
  if (matrixShape[0] !== pois) {
    throw conflict(
      `${caller}: matrix must be of shape [${pois}, longest] to match the logits, but has the shape [${matrixShape.join(", ")}].`,
      "matrix",
    );
  }
}

/** The matrix's columns for these logits, as `[length, pois]`, or as `[pois]` for one position. */
export function sharesFor(
  caller: string,
  logits: tf.Tensor,
  matrix: tf.Tensor,
  position?: number,
): tf.Tensor {
  if (position !== undefined) {
    checkNumber(caller, "position", position, "a whole number from 0 up");
    checkTensor(caller, "logits at one position", logits, ["batch", "pois"], ["pois"]);
  }
  const length = position === undefined ? checkLogits(caller, logits)[1] : 1;
  checkTensor(caller, "matrix", matrix, ["pois", "longest"]);
  checkIdCount(caller, logits, matrix.shape);

  const [pois, longest] = matrix.shape as number[];
  if (longest <= (position ?? 0) || length === 0) return tf.zeros([pois]);
  if (position !== undefined) return tf.reshape(tf.slice(matrix, [0, position], [pois, 1]), [pois]);
  const shares = tf.transpose(length < longest ? tf.slice(matrix, [0, 0], [pois, length]) : matrix);
  return length > longest ? tf.concat([shares, tf.zeros([length - longest, pois])]) : shares;
}

/** `a * b`, except that a value too large to scale stays as it is. The simd backend does this in one pass. */
function finiteProduct(a: tf.Tensor, b: tf.Tensor): tf.Tensor {
  if (tf.getKernel("FiniteProduct", tf.getBackend())) return tf.engine().runKernel("FiniteProduct", { a, b });
  const product = tf.mul(a, b);
  // `tf.where` would first copy each argument.
  return tf.engine().runKernel(tf.Select, { condition: tf.isFinite(product), t: product, e: a });
}

/** Equation 1. Its own gradient spares the caller from registering those of tfjs-core. */
export function scaleByShares<Logits extends tf.Tensor>(logits: Logits, shares: tf.Tensor): Logits {
  return tf.customGrad<Logits>((_, save) => {
    const factor = tf.add(shares, 1);
    (save as tf.GradSaveFunc)([factor]);
    return { value: finiteProduct(logits, factor) as Logits, gradFunc: (dy, [saved]) => tf.mul(dy, saved) };
  })(logits);
}

/**
 * Equation 1, $\hat{H} = H + H \odot P_M^\top$: scales each logit by how often its id stands at that position.
 * $H$ holds the logits and $P_M$ is the guidance matrix.
 *
 * Use it in both training and decoding. It lowers a negative logit, which a network learns around;
 * for a network trained without it, use {@link guideLogProbs}.
 * Positions past the matrix are unchanged, and -Infinity stays -Infinity.
 *
 * @param logits - `[batch, length, pois]` or `[length, pois]`.
 * @param matrix - `[pois, longest]`, from {@link guidanceMatrix}. It gets no gradient.
 * @param options - The position, if the logits are those of one step.
 * @returns A new tensor of the logits' shape. The caller disposes it, and still owns the arguments.
 * @example
 * ```js
 * const matrix = guidanceMatrix([[0, 1]], { poiCount: 2 });
 * guide(tf.tensor2d([[1, 1], [3, 3]]), matrix).arraySync(); // => [[2, 1], [3, 6]]
 * ```
 */
export function guide<Logits extends tf.Tensor>(
  logits: Logits,
  matrix: tf.Tensor,
  options: GuideOptions = {},
): Logits {
  checkOptions("guide", options, ["position"]);
  return tf.tidy(() => {
    const shares = sharesFor("guide", logits, matrix, options.position);
    refuseProbabilities("guide", realRows(tf.engine(), logits) ?? []);
    return scaleByShares(logits, shares);
  });
}

/**
 * Guiding for a model that was trained without it: $\hat{H} = H + s \cdot \log(1 + P_M^\top)$.
 * $H$ holds the logits, $P_M$ is the guidance matrix and $s$ the strength. It multiplies an id's odds by up to $2^s$,
 * whatever the sign or offset of the logits.
 *
 * @param logits - `[batch, length, pois]` or `[length, pois]`; logits or log-probabilities.
 * @param matrix - `[pois, longest]`, from {@link guidanceMatrix}. It gets no gradient.
 * @param options - The strength, and the position if the logits are those of one step.
 * @returns A new tensor of the logits' shape. The caller disposes it, and still owns the arguments.
 * @example
 * ```js
 * const matrix = guidanceMatrix([[0, 1]], { poiCount: 2 });
 * guideLogProbs(tf.tensor1d([-1, -1]), matrix, { position: 1 }).arraySync(); // => [-1, -0.3069]
 * ```
 */
export function guideLogProbs<Logits extends tf.Tensor>(
  logits: Logits,
  matrix: tf.Tensor,
  options: GuideLogProbsOptions = {},
): Logits {
  checkOptions("guideLogProbs", options, ["strength", "position"]);
  const { strength = 1, position } = options;
  checkNumber("guideLogProbs", "strength", strength, "a finite number from 0 up");
  return tf.tidy(() => {
    const shares = sharesFor("guideLogProbs", logits, matrix, position);
    refuseProbabilities("guideLogProbs", realRows(tf.engine(), logits) ?? []);
    const bonus = tf.mul(tf.log(tf.add(shares, 1)), strength);
    return tf.customGrad<Logits>((values) => ({
      value: tf.add<Logits>(values as tf.Tensor, bonus),
      gradFunc: (dy) => tf.clone(dy),
    }))(logits);
  });
}
