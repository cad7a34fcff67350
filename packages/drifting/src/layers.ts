/**
 * Drifting for Layers models.
 * @module @artrip/drifting/layers
 */

import { InputError } from "@artrip/core";
import {
  areProbabilities,
  checkChoice,
  checkId,
  checkOptions,
  checkTensor,
  conflict,
  reject,
} from "@artrip/core/internal";
import * as tf from "@tensorflow/tfjs-core";
import { logarithmOf, meanCrossEntropy } from "./cross-entropy";
import { driftingLoss } from "./loss";
import { adaptModelsTo, type Loss } from "./model-hook";
import { checkedDrifting, type DriftingOptions, PAIR_OPTIONS } from "./options";

const CALLER = "crossEntropyWithDrifting";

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

function checkOutputs(outputs: tf.Tensor): void {
  if (outputs?.rank === 2) {
    throw new InputError(
      `${CALLER}: the model gives [batch, ids], one prediction for each sequence, but drifting compares the positions of ` +
        "a sequence and needs [batch, length, ids]. For a next-item model, keep your loss and add repeatBiasLayer from " +
        "@artrip/penalties/layers. For text, use the decoding rules of @artrip/penalties.",
      { field: "outputs" },
    );
  }
  checkTensor(CALLER, "outputs", outputs, ["batch", "length", "ids"]);
}

/** The targets as one-hot rows or int32 `[batch, length]`, and a boolean `[batch, length]` that is false at padding. */
function readTargets(
  given: tf.Tensor,
  shape: number[],
  padId: number,
): { targets: tf.Tensor; mask: tf.Tensor } {
  const [batch, length, ids] = shape;
  const hasShape = (...axes: number[]) => tf.util.arraysEqual(given?.shape, axes);
  if (hasShape(...shape)) {
    const isCounted = Float32Array.from({ length: ids }, (_, id) => +(id !== padId));
    const targets = tf.mul(tf.cast(given, "float32"), isCounted);
    return { targets, mask: tf.greater(tf.sum(targets, -1), 0) };
  }
  if (!hasShape(batch, length) && !hasShape(batch, length, 1))
    reject(
      CALLER,
      "targets",
      `ids of shape [${batch}, ${length}], or one-hot of shape [${shape.join(", ")}]`,
      given,
    );
  const values = tf.reshape(tf.cast(given, "float32"), [batch, length]);
  const mask = tf.logicalAnd(tf.greaterEqual(values, 0), tf.notEqual(values, padId));
  return { targets: tf.cast(values, "int32"), mask };
}

/** Refuses target ids that do not exist, and outputs of the other kind than `from` says. */
function checkValues(given: tf.Tensor, outputs: tf.Tensor, mask: tf.Tensor, from: string): void {
  const ids = outputs.shape[2] as number;
  if (given.size < outputs.size)
    for (const id of given.dataSync()) if (id !== -1) checkId(CALLER, "each target", id, ids);

  const values = outputs.dataSync();
  const rows = [...mask.dataSync()].flatMap((isReal, row) =>
    isReal ? [values.subarray(row * ids, (row + 1) * ids)] : [],
  );
  const refuse = (message: string) => {
    throw conflict(`${CALLER}: the model's outputs are ${message}`, "from");
  };
  if (from === "logits" && areProbabilities(rows))
    refuse('probabilities, not logits. Remove the last softmax, or pass { from: "probabilities" }.');
  if (from === "probabilities" && rows.some((row) => row.some((value) => value < 0 || value > 1.01)))
    refuse('not probabilities, since some lie outside 0 to 1. Leave out { from: "probabilities" }.');
}

/**
 * A loss for `model.compile`: the mean cross-entropy of the real positions, plus `alpha` times `driftingLoss`.
 *
 * The model must give `[batch, length, ids]`. A next-item model's `[batch, ids]` is refused.
 * Targets are ids, of shape `[batch, length]` or `[batch, length, 1]`, or one-hot rows. An id of -1 is padding, and so is a
 * row of zeros.
 *
 * Layers takes integer targets only for its own loss. So this function wraps two inner methods of `LayersModel`, to lift that
 * check and to find `maskZero`. Models that are compiled with any other loss are not affected.
 *
 * @param options - The weight of drifting, what the model gives, and its padding.
 * @returns A function of the targets and the model's outputs. `fit` disposes what it makes.
 * @example
 * ```js
 * const targets = tf.tensor([[0, 1, -1]]);
 * crossEntropyWithDrifting({ alpha: 0.5 })(targets, tf.zeros([1, 3, 2])).arraySync(); // => 1.5596
 * ```
 */
export function crossEntropyWithDrifting(
  options: CrossEntropyOptions = {},
): (targets: tf.Tensor, outputs: tf.Tensor) => tf.Scalar {
  checkOptions(CALLER, options, ["alpha", "from", "padId", ...PAIR_OPTIONS]);
  const { alpha, pairs } = checkedDrifting(CALLER, options);
  const { from = "logits" } = options;
  checkChoice(CALLER, "from", from, ["logits", "probabilities"]);

  let isChecked = false;
  const lossWith =
    (padId: number): Loss =>
    (given, outputs) =>
      tf.tidy(() => {
        checkOutputs(outputs);
        if (padId !== -1) checkId(CALLER, "padId", padId, outputs.shape[2] as number);
        const { targets, mask } = readTargets(given, outputs.shape, padId);
        // Reading values back stalls a GPU, so only the first batch is looked at.
        if (!isChecked) checkValues(given, outputs, mask, from);
        isChecked = true;

        const logits = from === "logits" ? outputs : logarithmOf(outputs, mask);
        const fit = meanCrossEntropy(logits, targets, mask) as tf.Scalar;
        return alpha === 0 ? fit : tf.add(fit, tf.mul(driftingLoss(logits, { mask, ...pairs }), alpha));
      });

  const loss = lossWith(options.padId ?? -1);
  adaptModelsTo(loss, lossWith(options.padId ?? 0));
  return loss;
}
