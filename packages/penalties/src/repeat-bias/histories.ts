import { checkTensor, reject } from "@artrip/core/internal";
import type { Tensor } from "@tensorflow/tfjs-core";

/** The ids that a model was given: a tensor or arrays, `[batch, length]`, or `[length]` for one sequence. */
export type InputIds = Tensor | readonly (number | bigint)[] | readonly (readonly (number | bigint)[])[];

/** The ids in a tensor or in arrays, as nested arrays of numbers. */
export function plainIds(caller: string, argument: string, ids: unknown): number[] | number[][] {
  const nested = (ids as Tensor)?.arraySync?.() ?? ids;
  const numberOf = (id: unknown): number => {
    if (!Number.isInteger(id) && typeof id !== "bigint")
      reject(caller, `each item of ${argument}`, "a whole number", id);
    return Number(id);
  };
  if (!Array.isArray(nested)) reject(caller, argument, "a tensor or an array of ids", ids);
  return Array.isArray(nested[0]) ? nested.map((row) => [row].flat().map(numberOf)) : nested.map(numberOf);
}

/** One row of logits, with the ids that came before it. */
export interface Position {
  /** The row's number, counted through the whole batch. */
  row: number;
  /** Its `[ids]` values: a view of the array that was passed. */
  scores: Float32Array;
  history: number[];
}

/** Checks that the logits belong to the ids, and gives a function that walks the rows of an array of the logits' size. */
export function positionsOf(caller: string, logits: Tensor, inputIds: InputIds) {
  checkTensor(caller, "logits", logits, ["batch", "length", "ids"], ["batch", "ids"], ["ids"]);
  const ids = plainIds(caller, "inputIds", inputIds);
  const isBatch = Array.isArray(ids[0]);
  const sequences = (isBatch ? ids : [ids]) as number[][];
  const [batch, ...rest] = isBatch ? logits.shape : [1, ...logits.shape];
  const hasEveryPosition = rest.length === 2 && sequences.every(({ length }) => length === rest[0]);
  if (batch !== sequences.length || !(rest.length === 1 || hasEveryPosition)) {
    const fitting = [`[${logits.shape[0]}, ${logits.shape[1]}]`, `[${logits.shape[0]}, length]`, "[length]"][
      3 - logits.rank
    ];
    reject(
      caller,
      "inputIds",
      `of shape ${fitting} to match logits of shape [${logits.shape.join(", ")}]`,
      inputIds,
    );
  }
  const idCount = logits.shape[logits.rank - 1];
  return function* (values: Float32Array): Generator<Position> {
    let row = 0;
    for (const sequence of sequences) {
      for (let end = hasEveryPosition ? 1 : sequence.length; end <= sequence.length; end++, row++)
        yield {
          row,
          scores: values.subarray(row * idCount, (row + 1) * idCount),
          history: sequence.slice(0, end),
        };
    }
  };
}

/** The `[ids]` rows of an array of the logits' size. */
export const rowsOf = (values: Float32Array, idCount: number): Float32Array[] =>
  Array.from({ length: values.length / idCount }, (_, row) =>
    values.subarray(row * idCount, (row + 1) * idCount),
  );
