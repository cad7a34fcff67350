import * as tf from "@tensorflow/tfjs-core";
import { isStored, type Store } from "../store";

export type Info = tf.TensorInfo;

/** What a kernel works with. Every tensor that it makes and does not return is disposed for it. */
export interface Context {
  create(shape: number[], dtype?: tf.DataType): Info;
  alias(source: Info, shape: number[], dtype?: tf.DataType): Info;
  constant(value: number | number[], dtype?: tf.DataType): Info;
  launch(routine: string, outputs: Info[], inputs: (Info | undefined)[], numbers: number[]): void;
  unshare(variable: Info): void;
}

/** Returns `undefined` to leave a case, such as integer division, to the cpu backend. */
export type Kernel = (
  context: Context,
  inputs: Record<string, Info>,
  attrs: never,
) => Info | Info[] | undefined;

export const sizeOf = (shape: number[]): number => tf.util.sizeFromShape(shape);

/** Booleans are stored as the floats 0 and 1. */
export const storesFloats = (...tensors: Info[]): boolean => tensors.every(({ dtype }) => dtype !== "int32");

/** The 32 bits that hold a value in a tensor of this type. */
export function bitsOf(value: number, dtype: tf.DataType): number {
  return dtype === "int32" ? value | 0 : new Int32Array(Float32Array.of(value).buffer)[0];
}

export function runKernel(
  kernel: Kernel,
  backend: Store,
  inputs: tf.NamedTensorInfoMap,
  attrs: tf.NamedAttrMap = {},
): Info | Info[] | undefined {
  if (!Object.values(inputs).every((input) => !input || isStored(input.dtype))) return undefined;
  const made: Info[] = [];
  const track = (tensor: Info) => made[made.push(tensor) - 1];
  const context: Context = {
    create: (shape, dtype = "float32") => track(backend.create(shape, dtype)),
    alias: (source, shape, dtype) => track(backend.alias(source, shape, dtype)),
    constant(value, dtype = "float32") {
      const shape = Array.isArray(value) ? [value.length] : [];
      const values = (dtype === "int32" ? Int32Array : Float32Array).from([value].flat());
      return track({ dataId: backend.write(values, shape, dtype), shape, dtype });
    },
    launch: (routine, outputs, reads, numbers) => backend.launch(routine, outputs, reads, numbers),
    unshare: (variable) => backend.unshare(variable as tf.Variable),
  };
  let result: Info | Info[] | undefined;
  try {
    result = kernel(context, inputs as Record<string, Info>, attrs as never);
    return result;
  } finally {
    const returned = Array.isArray(result) ? result : [result];
    for (const tensor of made) if (!returned.includes(tensor)) backend.disposeData(tensor.dataId);
  }
}
