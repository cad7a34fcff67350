import { reject } from "./checks";

/** What a logits processor uses of a transformers.js tensor. */
export interface LogitsLike {
  /** `[batch, vocabulary]`. */
  dims: number[];
  /** A Float32Array. */
  data: unknown;
  /** A copy with its own data. */
  clone(): LogitsLike;
}

/** What `generate` of transformers.js takes in its `logits_processor` list. It returns a changed copy. */
export type LogitsProcessor = <Logits extends LogitsLike>(
  inputIds: readonly (readonly (bigint | number)[])[],
  logits: Logits,
) => Logits;

/** A processor that lets `rewrite` change a copy of each sequence's scores. */
export function processorOf(
  caller: string,
  rewrite: (scores: Float32Array, ids: number[]) => void,
): LogitsProcessor {
  return (inputIds, logits) => {
    const copy = logits.clone() as typeof logits;
    const { data, dims } = copy;
    if (!(data instanceof Float32Array) || dims.length !== 2 || dims[0] !== inputIds.length) {
      reject(
        caller,
        "logits",
        `float32 with the dimensions [${inputIds.length}, vocabulary]`,
        `[${dims.join(", ")}]`,
      );
    }
    for (const [row, ids] of inputIds.entries())
      rewrite(data.subarray(row * dims[1], (row + 1) * dims[1]), ids.map(Number));
    return copy;
  };
}
