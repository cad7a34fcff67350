import { checkTensor, isList, reject, valuesOf } from "@artrip/core/internal";
import type { Tensor } from "@tensorflow/tfjs-core";

/** Values in row-major order with the size of each axis, as ONNX Runtime and transformers.js give them. */
export interface ShapedArray<Value = number> {
  /** The values. */
  readonly data: ArrayLike<Value>;
  /** The size of each axis. */
  readonly dims: readonly number[];
}

/** Scores with no TensorFlow.js: an array or a typed array, arrays of those, or a {@link ShapedArray}. */
export type PlainLogits = ArrayLike<number> | readonly PlainLogits[] | ShapedArray;

/** Ids as a tensor, as arrays or typed arrays, or as a {@link ShapedArray}: `[batch, length]`, or `[length]` for one sequence. */
export type InputIds =
  Tensor | ArrayLike<number | bigint> | readonly ArrayLike<number | bigint>[] | ShapedArray<number | bigint>;

export const isTensor = (value: unknown): value is Tensor => "dataId" in Object(value);
export const isShaped = (value: unknown): value is ShapedArray =>
  isList((value as ShapedArray)?.data) && isList((value as ShapedArray).dims);

/** Values of any form, as the rows of their last axis. */
export interface Rows {
  shape: number[];
  rows: ArrayLike<number>[];
}

function cut(caller: string, argument: string, { data, dims }: ShapedArray): Rows {
  const [shape, width] = [[...dims], dims.at(-1) ?? 1];
  const count = shape.slice(0, -1).reduce((size, axis) => size * axis, 1);
  if (data.length !== count * width)
    reject(caller, `the length of ${argument}.data`, `${count * width}, as its dims say`, data.length);
  const values = (Array.isArray(data) ? Float64Array.from(data, Number) : data) as Float32Array;
  const rowAt = (start: number) => values.subarray(start, start + width);
  return { shape, rows: Array.from({ length: count }, (_, row) => rowAt(row * width)) };
}

/** The rows are views where they can be. Nested arrays may have rows of several lengths. */
export function rowsOf(caller: string, argument: string, value: unknown): Rows {
  if (isShaped(value)) return cut(caller, argument, value);
  if (!isList(value)) reject(caller, argument, "a tensor, an array or { data, dims }", value);
  const list = value as ArrayLike<number>;
  if (!isList(list[0])) return { shape: [list.length], rows: [list] };
  const parts = Array.from(list, (part) => rowsOf(caller, `each item of ${argument}`, part));
  const odd = parts.find(({ rows }) => rows.length !== parts[0].rows.length);
  if (odd) reject(caller, `each item of ${argument}`, `a list of ${parts[0].rows.length} rows`, odd.rows);
  return { shape: [list.length, ...parts[0].shape], rows: parts.flatMap(({ rows }) => rows) };
}

/** A tensor's values in a form that {@link rowsOf} takes. Anything else is left as it is. */
export const plainNow = (caller: string, name: string, value: unknown): unknown =>
  isTensor(value) ? { data: valuesOf(caller, name, value), dims: value.shape } : value;
export const plainLater = async (value: unknown): Promise<unknown> =>
  isTensor(value) ? { data: await value.data(), dims: value.shape } : value;

export function checkIds(caller: string, argument: string, ids: ArrayLike<unknown>): void {
  for (let at = 0; at < ids.length; at++) {
    if (!Number.isInteger(ids[at]) && typeof ids[at] !== "bigint")
      reject(caller, `each item of ${argument}`, "a whole number", ids[at]);
  }
}

export const checkLogitsTensor = (caller: string, logits: Tensor): void =>
  checkTensor(caller, "logits", logits, ["batch", "length", "ids"], ["batch", "ids"], ["ids"]);

/** Checks that the logits belong to the ids, and gives a function from the number of a row of logits to its history. */
export function historiesFor(
  caller: string,
  { shape, rows }: Rows,
  inputIds: unknown,
): (row: number) => ArrayLike<number> {
  const idCount = shape[shape.length - 1];
  if (shape.length > 3) reject(caller, "the number of axes of logits", "at most 3", shape.length);
  // ONNX Runtime gives 16-bit floats as their bits, in an array of integers.
  const odd = rows.find(
    (row) => row.length !== idCount || typeof row[0] !== "number" || /int/i.test(row.constructor.name),
  );
  if (odd) reject(caller, "each row of logits", `${idCount || "some"} floating-point numbers`, odd);

  const { shape: idShape, rows: sequences } = rowsOf(caller, "histories", inputIds);
  const [batch, ...rest] = idShape.length > 1 ? shape : [1, ...shape];
  const hasEveryPosition = rest.length === 2 && sequences.every(({ length }) => length === rest[0]);
  const isFlatBatch = shape.length === 1 && idShape.length === 2;
  if (isFlatBatch)
    reject(caller, "logits", "{ data, dims } or an array of rows, since histories is a batch", rows[0]);
  if (batch !== sequences.length || idShape.length > 2 || !(rest.length === 1 || hasEveryPosition)) {
    const fitting = [`[${shape[0]}, ${shape[1]}]`, `[${shape[0]}, length]`, "[length]"][3 - shape.length];
    reject(
      caller,
      "histories",
      `of shape ${fitting} to match logits of shape [${shape.join(", ")}]`,
      inputIds,
    );
  }
  for (const sequence of sequences) checkIds(caller, "histories", sequence);
  if (!hasEveryPosition) return (row) => sequences[row];
  return (row) => (sequences[Math.floor(row / rest[0])] as number[]).slice(0, (row % rest[0]) + 1);
}
