import { sum } from "@artrip/core/internal";
import * as tf from "@tensorflow/tfjs-core";
import type { HostTensor, HostTensors, Tensors } from "../training/step";
import { lookup } from "./lookup";

/** Rounds a size up, by at most a quarter once it is past `4 * step`, so that few shapes need recording. */
export function bucket(size: number, step: number): number {
  const grain = Math.max(step, 2 ** Math.ceil(Math.log2(size) - 4));
  return Math.ceil(size / grain) * grain;
}

/**
 * A batch's layout in two forms: `[batch, length]` slots with padding, and packed rows for the real positions.
 * The length and the number of rows are rounded up a little; filler rows repeat the first slot.
 *
 * @param lengths - Each sequence's length.
 * @param batch - The number of sequences to make room for.
 * @returns `mask` and `rowOfSlot`, both `[batch, length]`, and `slotOfRow`, `[rows]`.
 * @example
 * ```js
 * [...packingOf([1, 2], 2).rowOfSlot.values]; // => [0, 0, 1, 2]
 * ```
 */
export function packingOf(lengths: readonly number[], batch: number): HostTensors {
  const length = bucket(
    lengths.reduce((a, b) => Math.max(a, b)),
    2,
  );
  const rows = bucket(sum(lengths), 4);
  const mask = new Float32Array(batch * length);
  const rowOfSlot = new Int32Array(batch * length);
  const slotOfRow = new Int32Array(rows);
  let row = 0;
  lengths.forEach((real, sequence) => {
    for (let slot = sequence * length; slot < sequence * length + real; slot++) {
      mask[slot] = 1;
      rowOfSlot[slot] = row;
      slotOfRow[row++] = slot;
    }
  });
  return {
    mask: { values: mask, shape: [batch, length] },
    rowOfSlot: { values: rowOfSlot, shape: [batch, length] },
    slotOfRow: { values: slotOfRow, shape: [rows] },
  };
}

/** As `slotOfRow` and `rowOfSlot`, for the positions between each sequence's two ends alone. */
export function middlesOf(lengths: readonly number[], packing: HostTensors): HostTensors {
  const { shape } = packing.mask;
  const rows = bucket(sum(lengths) - 2 * lengths.length || 1, 4);
  const [slotOfMiddle, middleOfSlot] = [new Int32Array(rows), new Int32Array(shape[0] * shape[1])];
  let row = 0;
  lengths.forEach((real, sequence) => {
    for (let slot = sequence * shape[1] + 1; slot < sequence * shape[1] + real - 1; slot++) {
      middleOfSlot[slot] = row;
      slotOfMiddle[row++] = slot;
    }
  });
  return {
    slotOfMiddle: { values: slotOfMiddle, shape: [rows] },
    middleOfSlot: { values: middleOfSlot, shape },
  };
}

/**
 * Sequences of ids laid out in the `[batch, length]` slots of a packing, with 0 in the padding.
 *
 * @param sequences - At most `batch` lists of ids.
 * @param packing - From {@link packingOf}.
 * @example
 * ```js
 * [...slotIds([[7], [8, 9]], packingOf([1, 2], 2)).values]; // => [7, 0, 8, 9]
 * ```
 */
export function slotIds(sequences: readonly (readonly number[])[], packing: HostTensors): HostTensor {
  const { shape } = packing.mask;
  const values = new Int32Array(shape[0] * shape[1]);
  for (let index = 0; index < sequences.length; index++) values.set(sequences[index], index * shape[1]);
  return { values, shape };
}

/**
 * A list of ids as an int32 `[size]` input, filled up with 0.
 *
 * @param ids - At most `size` of them.
 * @param size - The length of the result.
 * @example
 * ```js
 * [...paddedIds([7, 8], 3).values]; // => [7, 8, 0]
 * ```
 */
export function paddedIds(ids: readonly number[], size: number): HostTensor {
  const values = new Int32Array(size);
  values.set(ids);
  return { values, shape: [size] };
}

/** Keeps the real positions: `[batch, length, width]` to `[rows, width]`. `lookup(rows, packing.rowOfSlot)` goes the other way. */
export function pack(slots: tf.Tensor, packing: Tensors): tf.Tensor {
  return lookup(tf.reshape(slots, [-1, slots.shape[2] as number]), packing.slotOfRow);
}
