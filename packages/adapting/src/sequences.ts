import { checkLogits, refuseProbabilities, valuesOf } from "@artrip/core/internal";
import type { Tensor } from "@tensorflow/tfjs-core";
import type { Slot } from "./candidates";

/** One real position of one sequence. */
interface SequenceSlot extends Slot {
  /** Its place among all `batch * length` positions. */
  index: number;
}

/** Checks the logits and reads each sequence's real positions off the backend. */
export function readSequences(caller: string, logits: Tensor, mask?: Tensor): SequenceSlot[][] {
  const [batch, length, pois] = checkLogits(caller, logits, mask);
  const values = valuesOf(caller, "logits", logits) as Float32Array;
  const isReal = mask && valuesOf(caller, "mask", mask);
  const sequences = Array.from({ length: batch }, (_, sequence) => {
    const slots: SequenceSlot[] = [];
    for (let position = 0; position < length; position++) {
      const index = sequence * length + position;
      if (isReal && !isReal[index]) continue;
      const scores = values.subarray(index * pois, (index + 1) * pois);
      slots.push({ position, index, scores, where: `sequence ${sequence}, position ${position}` });
    }
    return slots;
  });
  refuseProbabilities(
    caller,
    sequences.flat().map(({ scores }) => scores),
  );
  return sequences;
}
