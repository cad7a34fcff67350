import { checkLogits } from "@artrip/core/internal";
import type { Tensor } from "@tensorflow/tfjs-core";

/** One real position of one sequence. */
export interface Slot {
  position: number;
  /** Its place among all `batch * length` positions. */
  index: number;
  /** `[pois]`. */
  scores: Float32Array;
  /** How an error names it. */
  where: string;
}

/** Checks the logits and reads each sequence's real positions off the backend. */
export function readSequences(caller: string, logits: Tensor, mask?: Tensor): Slot[][] {
  const [batch, length, pois] = checkLogits(caller, logits, mask);
  const values = logits.dataSync<"float32">();
  const isReal = mask?.dataSync();
  return Array.from({ length: batch }, (_, sequence) => {
    const slots: Slot[] = [];
    for (let position = 0; position < length; position++) {
      const index = sequence * length + position;
      if (isReal && !isReal[index]) continue;
      const scores = values.subarray(index * pois, (index + 1) * pois);
      slots.push({ position, index, scores, where: `sequence ${sequence}, position ${position}` });
    }
    return slots;
  });
}
