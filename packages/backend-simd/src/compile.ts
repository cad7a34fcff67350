import type * as tf from "@tensorflow/tfjs-core";
import { type Recorder, Replayer, type ReplayStatus } from "./replayer";

/** Values that no backend holds. */
export interface HostTensor {
  values: Float32Array | Int32Array;
  shape: number[];
}

export type StepFunction = (inputs: Record<string, tf.Tensor>, variant: number) => tf.Tensor[];

export interface CompiledStep<Value> {
  (inputs: Record<string, HostTensor>, variant?: number): Value[];
  status(): ReplayStatus;
  dispose(): void;
}

function keyOf(inputs: Record<string, HostTensor>, variant: number): string {
  let key = String(variant);
  for (const name in inputs) {
    const { values, shape } = inputs[name];
    let size = 1;
    key += name + (values instanceof Int32Array ? "#" : ".");
    for (const axis of shape) {
      key += `${axis},`;
      size *= axis;
    }
    if (values.length !== size) {
      throw new Error(
        `compileStep: the input ${name} has ${values.length} values, but its shape is [${shape}].`,
      );
    }
  }
  return key;
}

/** `carry` turns an input into the kind of value that the recorder takes and gives. */
export function compileStep<Value>(
  recorder: Recorder<Value>,
  carry: (input: HostTensor) => Value,
  step: StepFunction,
): CompiledStep<Value> {
  const replayer = new Replayer(recorder, { isPure: true });
  const run = (inputs: Record<string, HostTensor>, variant = 0) =>
    replayer.run(keyOf(inputs, variant), Object.values(inputs).map(carry), (tensors) =>
      step(Object.fromEntries(Object.keys(inputs).map((name, at) => [name, tensors[at]])), variant),
    );
  return Object.assign(run, { status: () => replayer.status, dispose: () => replayer.dispose() });
}
