import * as tf from "@tensorflow/tfjs-core";
import type { Carrier } from "./plan";
import { Replayer, type ReplayStatus } from "./replayer";
import type { Store } from "./store";

/** Values that no backend holds. */
export interface HostTensor {
  values: Float32Array | Int32Array;
  shape: number[];
}

export type StepFunction = (inputs: Record<string, tf.Tensor>, variant: number) => tf.Tensor[];

export interface CompiledStep {
  (inputs: Record<string, HostTensor>, variant?: number): HostTensor[];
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

const hostCarrier = (store: Store): Carrier<HostTensor> => ({
  toTensor: ({ values, shape }) => tf.tensor(values, shape),
  fromTensor: (tensor) => ({ values: tensor.dataSync<"float32">(), shape: tensor.shape }),
  write: (address, { values }) => store.heap.write(address, values),
  read: (address, type) => ({ values: store.valuesAt(address, type) as Float32Array, shape: type.shape }),
});

/** A step on host values, so that a replay makes no tensor at all. */
export function compileStep(store: Store, step: StepFunction): CompiledStep {
  const replayer = new Replayer(store, hostCarrier(store), { isPure: true });
  const run = (inputs: Record<string, HostTensor>, variant = 0) =>
    replayer.run(keyOf(inputs, variant), Object.values(inputs), (tensors) =>
      step(Object.fromEntries(Object.keys(inputs).map((name, at) => [name, tensors[at]])), variant),
    );
  return Object.assign(run, { status: () => replayer.status, dispose: () => replayer.dispose() });
}
