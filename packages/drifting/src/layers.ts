/**
 * Drifting for Layers models.
 * @module @artrip/drifting/layers
 */

import { checkChoice, checkId, checkOptions, reject } from "@artrip/core/internal";
import * as tf from "@tensorflow/tfjs-core";
import { meanCrossEntropy } from "./cross-entropy";
import { asLogits, logarithmWhere } from "./logits";
import { lossOfPairs } from "./loss";
import { runningOutput, watchModels } from "./model-hook";
import { checkedDrifting, type DriftingOptions, PAIR_OPTIONS } from "./options";
import {
  CALLER,
  checkKind,
  checkOutputs,
  checkTargetIds,
  checkZerosAreReal,
  refuseClassWeight,
} from "./refusals";
import { readTargets } from "./targets";

/**
 * Options of {@link crossEntropyWithDrifting}.
 * @expand
 */
export interface CrossEntropyOptions extends DriftingOptions {
  /** What the model gives: `"logits"`, the default, or `"probabilities"` if it ends in a softmax. */
  from?: "logits" | "probabilities";
  /**
   * The target that stands for padding. The default is 0 in a model that embeds the ids it predicts with `maskZero`,
   * and otherwise -1, which is always padding.
   */
  padId?: number;
}

/**
 * A loss for `model.compile`: the mean cross-entropy of the real positions, plus `alpha` times `driftingLoss`.
 * It may also be called inside a loss of your own. The model's metrics then leave out padding too.
 *
 * The model must give `[batch, length, ids]`. A next-item model's `[batch, ids]` is refused.
 * Targets are ids, of shape `[batch, length]` or `[batch, length, 1]`, or one-hot rows. An id of -1 is padding, and so is a
 * row of zeros. To weigh a target, scale its one-hot row: `classWeight` is refused.
 *
 * Layers shows a loss nothing of the model. So this module wraps three inner methods of `LayersModel`, to find `maskZero`
 * and to allow integer targets. A model with any other loss trains as before.
 *
 * @param options - The weight of drifting, what the model gives, and its padding.
 * @returns A function of the targets and the model's outputs. `fit` disposes what it makes.
 * @example
 * ```js
 * import { layers, sequential } from "@tensorflow/tfjs-layers";
 *
 * const model = sequential();
 * model.add(layers.embedding({ inputDim: 5, outputDim: 8, inputLength: 3, maskZero: true }));
 * model.add(layers.dense({ units: 5 }));
 * model.compile({ optimizer: "adam", loss: crossEntropyWithDrifting() });
 *
 * const { history } = await model.fit(tf.tensor([[1, 2, 0]]), tf.tensor([[2, 3, 0]]), { epochs: 5, verbose: 0 });
 * history.loss[4] < history.loss[0]; // => true
 * ```
 */
export function crossEntropyWithDrifting(
  options: CrossEntropyOptions = {},
): (targets: tf.Tensor, outputs: tf.Tensor) => tf.Scalar {
  checkOptions(CALLER, options, ["alpha", "from", "padId", ...PAIR_OPTIONS]);
  const { alpha, pairs } = checkedDrifting(CALLER, options);
  const { from = "logits", padId: statedPadId } = options;
  checkChoice(CALLER, "from", from, ["logits", "probabilities"]);
  watchModels(CALLER);

  function lossOf(given: tf.Tensor, outputs: tf.Tensor): tf.Scalar {
    const output = runningOutput();
    const ids = outputs?.shape?.[2] as number;
    const padId = statedPadId ?? (output?.maskedIdCounts.includes(ids) ? 0 : -1);
    const modelKind = output?.kind();
    if (output) output.reading = { padId, from: modelKind ?? from };
    checkOutputs(outputs);
    if (output?.isWeighted) refuseClassWeight();
    if (padId !== -1) checkId(CALLER, "padId", padId, ids);

    const expected = `ids of shape [${outputs.shape.slice(0, 2).join(", ")}], or one-hot of shape [${outputs.shape.join(", ")}]`;
    const read = readTargets(given, outputs.shape, padId) ?? reject(CALLER, "targets", expected, given);
    const { targets, mask } = read;
    if (targets.rank < outputs.rank) checkTargetIds(given, ids);
    if (output?.maskedIdCounts.length && statedPadId === undefined && padId === -1)
      checkZerosAreReal(output, read);
    // A loss around this one may have changed the model's outputs.
    const kind = output?.given === outputs ? modelKind : undefined;
    checkKind(from, outputs, mask, kind);

    const logits =
      from === "probabilities"
        ? logarithmWhere(tf.expandDims(mask, -1), outputs)
        : kind
          ? outputs
          : asLogits(outputs, mask);
    const fit = meanCrossEntropy(logits, targets, mask) as tf.Scalar;
    return alpha === 0 ? fit : tf.add(fit, tf.mul(lossOfPairs(logits, mask, pairs), alpha));
  }
  const loss = (given: tf.Tensor, outputs: tf.Tensor) => tf.tidy(() => lossOf(given, outputs));
  // This tells `recordTraining` that no JavaScript value in the loss changes. `save` would refuse a listed property.
  return Object.defineProperty(loss, "replayable", { value: true });
}
