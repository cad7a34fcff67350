import * as tf from "@tensorflow/tfjs-core";
import { type CompiledStep, compileStep, type HostTensor, type StepFunction } from "./compile";
import { simdRecorder } from "./record";
import type { Recorder } from "./replayer";
import { Store } from "./store";

/** The backend as TensorFlow.js, `@artrip/nn` and `recordTraining` see it. The last two find its methods by name. */
export class SimdBackend extends Store {
  /** A step on host values, so that a replay makes no tensor at all. */
  compileStep(step: StepFunction): CompiledStep<HostTensor> {
    const recorder = simdRecorder<HostTensor>(this, {
      toTensor: ({ values, shape }) => tf.tensor(values, shape),
      fromTensor: (tensor) => ({ values: tensor.dataSync<"float32">(), shape: tensor.shape }),
      write: (address, { values }) => this.heap.write(address, values),
      read: (address, type) => ({ values: this.valuesAt(address, type) as Float32Array, shape: type.shape }),
    });
    return compileStep(recorder, (input) => input, step);
  }

  tensorRecorder(): Recorder<tf.Tensor> {
    return simdRecorder<tf.Tensor>(this, {
      // A copy, since the inputs and the targets may be one tensor in this batch and two in the next.
      toTensor: (tensor) => this.copyOf(this.blockOf(tensor).address, tensor),
      fromTensor: (tensor) => tf.keep(tf.clone(tensor)),
      write: (address, tensor) => this.heap.copy(address, this.blockOf(tensor).address, tensor.size),
      read: (address, type) => this.copyOf(address, type),
    });
  }
}
