import { InputError } from "@artrip/core";
import {
  checkId,
  checkOptions,
  checkScores,
  logSumExp,
  refuseProbabilities,
  reject,
} from "@artrip/core/internal";
import * as tf from "@tensorflow/tfjs-core";
import { biasFromSteps, checkPadId, type RepeatBias } from "./bias";
import { type Choice, choiceMaker, likeliestSteps } from "./estimate";
import { type InputIds, plainIds, positionsOf, rowsOf } from "./histories";

const CALLER = "fitRepeatBias";

/**
 * Options of {@link fitRepeatBias}.
 * @expand
 */
export interface FitRepeatBiasOptions {
  /** An id that pads the inputs and the targets. A target of -1 is always padding. */
  padId?: number;
  /** A tensor with 1 for each real target and 0 for padding. By default all targets are real. */
  mask?: tf.Tensor;
}

/** One id for each row of the logits, with -1 for a one-hot row of zeros. */
function targetIds(targets: InputIds, logits: tf.Tensor): number[] {
  const idCount = logits.shape[logits.rank - 1];
  const tensor = "shape" in Object(targets) ? (targets as tf.Tensor) : undefined;
  if (tensor && idCount > 1 && tf.util.arraysEqual(tensor.shape, logits.shape))
    return rowsOf(tensor.dataSync() as Float32Array, idCount).map((row) => row.indexOf(1));
  const ids = plainIds(CALLER, "targets", tensor ? [...tensor.dataSync()] : targets).flat();
  if (ids.length * idCount !== logits.size)
    reject(CALLER, "targets", `ids of shape [${logits.shape.slice(0, -1).join(", ")}], or one-hot`, targets);
  return ids;
}

/**
 * Learns a {@link RepeatBias} for a model that is trained already: the one that makes the real next ids likeliest.
 * Use it with {@link applyRepeatBias}.
 *
 * @param logits - The model's `[batch, length, ids]` or `[batch, ids]` on some real sequences, a few thousand positions
 * or more. They are the scores before a softmax, or log-probabilities.
 * @param inputIds - `[batch, length]`: the ids that the model was given.
 * @param targets - The ids that really came next, one for each row of the logits, or a one-hot tensor.
 * @param options - What is padding.
 * @returns Plain data. The caller still owns the arguments.
 * @example
 * ```js
 * // The model is uniform, but in the data no id follows itself.
 * const bias = await fitRepeatBias(tf.zeros([3, 3]), [[0], [1], [2]], [1, 2, 0]);
 * bias.recency[0] < -1; // => true
 * ```
 */
export async function fitRepeatBias(
  logits: tf.Tensor,
  inputIds: InputIds,
  targets: InputIds,
  options: FitRepeatBiasOptions = {},
): Promise<RepeatBias> {
  checkOptions(CALLER, options, ["padId", "mask"]);
  const { padId, mask } = options;
  checkPadId(CALLER, padId);
  const positions = positionsOf(CALLER, logits, inputIds);
  const next = targetIds(targets, logits);
  if (mask !== undefined && mask?.size !== next.length)
    reject(CALLER, "mask", `a tensor of shape [${logits.shape.slice(0, -1).join(", ")}]`, mask);
  const [values, isReal] = await Promise.all([logits.data<"float32">(), mask?.data()]);

  const idCount = logits.shape[logits.rank - 1];
  const choiceOf = choiceMaker(idCount, padId);
  const rows: Float32Array[] = [];
  const choices: Choice[] = [];
  for (const { row, scores, history } of positions(values)) {
    if (next[row] === -1 || next[row] === padId || isReal?.[row] === 0) continue;
    checkId(CALLER, "each target", next[row], idCount);
    checkScores(CALLER, scores, `row ${row}`);
    const logTotal = logSumExp(scores);
    rows.push(scores);
    choices.push(choiceOf(history, next[row], (id) => Math.exp(scores[id] - logTotal)));
  }
  if (choices.length === 0)
    throw new InputError(`${CALLER}: there is nothing to learn from, since no target is real.`, {
      field: "targets",
    });
  refuseProbabilities(CALLER, rows);
  return biasFromSteps(likeliestSteps(choices), padId);
}
