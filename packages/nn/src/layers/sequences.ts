import * as tf from "@tensorflow/tfjs-core";
import type { Tensors } from "../training/step";
import { type Layer, lookup } from "./lookup";
import { pack } from "./packing";

/** A batch of sequences of vectors, kept so that no arithmetic is spent on padding or on equal vectors. */
export interface Sequences {
  /** `[batch, length]`, 1 at real positions. */
  mask: tf.Tensor;
  /** `[batch, length]`, 1 at the real positions that `rows` and `pack` give. */
  wanted: tf.Tensor;
  /** The real positions' vectors, `[rows, width]`. */
  rows(): tf.Tensor;
  /** What `layer` makes of each position's vector, `[batch, length, ·]`. */
  padded(layer: Layer): tf.Tensor;
  /** The real positions of any `[batch, length, ·]` tensor, as `[rows, ·]`. */
  pack(padded: tf.Tensor): tf.Tensor;
  /** The same sequences with other `[rows, ·]` vectors. */
  withRows(rows: tf.Tensor): Sequences;
  /** The same sequences, but `rows` and `pack` give only these int32 slots. It suits a last layer. */
  only(slots: tf.Tensor): Sequences;
}

/**
 * Arranges vectors as sequences. Call it, and the result's functions, inside `tf.tidy`.
 *
 * @param vectors - `[rows, width]`, or `[tokens, width]` with `tokenOfSlot`.
 * @param packing - The tensors of {@link packingOf}.
 * @param tokenOfSlot - Int32 `[batch, length]`: which vector stands at each position, if positions share some.
 * @example
 * ```js
 * const run = compileStep((packing) => [sequencesOf(tf.ones([4, 8]), packing).padded((x) => x)], { replayable: false });
 * run(packingOf([1, 2], 2))[0].shape; // => [2, 2, 8]
 * ```
 */
export function sequencesOf(vectors: tf.Tensor, packing: Tensors, tokenOfSlot?: tf.Tensor): Sequences {
  return {
    mask: packing.mask,
    wanted: packing.mask,
    rows: () =>
      tokenOfSlot ? lookup(vectors, tf.gather(tf.reshape(tokenOfSlot, [-1]), packing.slotOfRow)) : vectors,
    padded: (layer) => lookup(layer(vectors), tokenOfSlot ?? packing.rowOfSlot),
    pack: (padded) => pack(padded, packing),
    withRows: (rows) => sequencesOf(rows, packing),
    only(slots) {
      const { mask, rowOfSlot } = packing;
      const counts = tf.scatterND(tf.reshape(slots, [-1, 1]), tf.ones([slots.size]), [mask.size]);
      return {
        ...sequencesOf(vectors, { ...packing, slotOfRow: slots }, tokenOfSlot ?? rowOfSlot),
        wanted: tf.minimum(tf.reshape(counts, mask.shape), mask),
      };
    },
  };
}
