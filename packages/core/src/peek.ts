import type { KernelBackend, Tensor, TypedArray } from "@tensorflow/tfjs-core";
import { InputError } from "./errors";

/** What is used of `tf.engine()`. */
interface Engine {
  backendName: string;
  backend: KernelBackend & { peek?(tensor: Tensor): TypedArray; isUsingGpuDevice?: boolean };
}

/**
 * A tensor's values for a check of input, or `undefined` on a GPU, where reading them would stall or throw.
 * They may be the backend's own memory, so look at them before the next op and never change them.
 */
export function peek({ backendName, backend }: Engine, tensor: Tensor): TypedArray | undefined {
  if (backend.peek) return backend.peek(tensor);
  return /^webg/.test(backendName) || backend.isUsingGpuDevice ? undefined : tensor.dataSync();
}

/** The `[ids]` scores of each position that the `[...]` mask calls real, as {@link peek} gives them. */
export function realRows(engine: Engine, scores: Tensor, mask?: Tensor): TypedArray[] | undefined {
  const isReal = mask && peek(engine, mask)?.slice();
  const values = peek(engine, scores);
  if (!values) return undefined;
  const ids = scores.shape[scores.rank - 1];
  const rows: TypedArray[] = [];
  for (let row = 0; row * ids < values.length; row++)
    if (!isReal || isReal[row]) rows.push(values.subarray(row * ids, (row + 1) * ids));
  return rows;
}

/** The values of a tensor that a function cannot do without. */
export function valuesOf(caller: string, name: string, tensor: Tensor): TypedArray {
  try {
    return tensor.dataSync();
  } catch (cause) {
    if (tensor.isDisposed) throw cause;
    const message = `${caller}: the values of ${name} cannot be read at once, as on WebGPU. Call await ${name}.data() first.`;
    throw new InputError(message, { field: name, cause });
  }
}
