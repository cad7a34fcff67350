// What the Layers loss refuses, rather than train on the wrong thing.

import { InputError } from "@artrip/core";
import {
  areProbabilities,
  checkId,
  checkTensor,
  conflict,
  peek,
  realRows,
  type ScoreKind,
} from "@artrip/core/internal";
import * as tf from "@tensorflow/tfjs-core";
import type { Output } from "./model-hook";
import type { Targets } from "./targets";

export const CALLER = "crossEntropyWithDrifting";

export function checkOutputs(outputs: tf.Tensor): void {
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

export function refuseClassWeight(): never {
  throw conflict(
    `${CALLER}: Layers' classWeight weighs whole sequences, and not their targets. Leave it out, and pass one-hot ` +
      "targets with each row multiplied by its weight.",
    "classWeight",
  );
}

export function checkTargetIds(given: tf.Tensor, ids: number): void {
  for (const id of peek(tf.engine(), given) ?? [])
    if (id !== -1 && !(Number.isInteger(id) && id >= 0 && id < ids)) checkId(CALLER, "each target", id, ids);
}

/** What the values show the outputs to be, if they can be read and leave no doubt. */
function kindByValues(outputs: tf.Tensor, mask: tf.Tensor): ScoreKind | undefined {
  const rows = realRows(tf.engine(), outputs, mask) ?? [];
  if (areProbabilities(rows)) return "probabilities";
  return rows[0]?.some((value) => value < 0 || value > 1.01) ? "logits" : undefined;
}

/** Refuses outputs of the other kind than `from` says. */
export function checkKind(from: ScoreKind, outputs: tf.Tensor, mask: tf.Tensor, kind?: ScoreKind): void {
  if ((kind ?? kindByValues(outputs, mask) ?? from) === from) return;
  const advice =
    from === "logits"
      ? 'probabilities, not logits. Remove the last softmax, or pass { from: "probabilities" }.'
      : 'not probabilities. Leave out { from: "probabilities" }, or end the model in a softmax.';
  throw conflict(`${CALLER}: the model's outputs are ${advice}`, "from");
}

/**
 * A model may mask ids other than those that it predicts, as a tagger does. A target of 0 may then be real. But if one
 * stands wherever an input is masked, and no target is marked as padding, it is likely to be padding too.
 */
export function checkZerosAreReal({ inputs }: Output, { targets, mask }: Targets): void {
  const engine = tf.engine();
  if (peek(engine, mask)?.every(Boolean) !== true) return;
  const ids = peek(engine, targets.rank > mask.rank ? tf.argMax(targets, -1) : targets)?.slice() ?? [];
  for (const input of inputs.filter(({ size }) => size === mask.size)) {
    const values = peek(engine, input);
    const underMask = [...ids].filter((_, at) => values?.[at] === 0);
    if (underMask.length < 2 || underMask.some(Boolean)) continue;
    throw conflict(
      `${CALLER}: the target is 0 wherever maskZero masks the input. If those are padding, pass { padId: 0 }, or ` +
        "pad the targets with -1 if 0 is a real target too. If they are not, pass { padId: -1 }.",
      "padId",
    );
  }
}
