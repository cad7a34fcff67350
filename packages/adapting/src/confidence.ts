import { checkNumber, checkTensor, valuesOf } from "@artrip/core/internal";
import type * as tf from "@tensorflow/tfjs-core";

/**
 * What the logits are multiplied by before the softmax: one number, or a value for each position and 1 past them.
 * 1 keeps the model's own distribution, and 0 makes it uniform.
 */
export type Confidence = number | readonly number[] | tf.Tensor;

/** Checks a confidence and takes it off the backend. */
export function readConfidence(caller: string, confidence: Confidence): number | number[] {
  if (typeof confidence === "number") {
    checkNumber(caller, "confidence", confidence, "a finite number from 0 up");
    return confidence;
  }
  if (!Array.isArray(confidence)) {
    checkTensor(caller, "confidence, if not a number or an array,", confidence, ["positions"], []);
    const values = [...valuesOf(caller, "confidence", confidence as tf.Tensor)];
    return readConfidence(caller, (confidence as tf.Tensor).rank === 0 ? values[0] : values);
  }
  for (const [position, value] of confidence.entries()) {
    checkNumber(caller, `confidence[${position}]`, value, "a finite number from 0 up");
  }
  return [...confidence];
}

export function confidenceAt(confidence: number | readonly number[], position: number): number {
  return typeof confidence === "number" ? confidence : (confidence[position] ?? 1);
}

/** The paper's confidence at one position: the share of all ids that never stood there. */
export const shareUnseen = (seen: number, ids: number): number => (ids - seen) / ids;
