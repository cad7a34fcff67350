import * as tf from "@tensorflow/tfjs-core";

/** Values that no backend holds. They need no disposing. */
export interface HostTensor {
  /** In row-major order. Their type is the tensor's. */
  values: Float32Array | Int32Array;
  /** The size of each axis. */
  shape: number[];
}

/** A step's inputs by name, before they reach the backend. */
export type HostTensors = Record<string, HostTensor>;

/** A step's inputs by name, as the step sees them. */
export type Tensors = Record<string, tf.Tensor>;

/** A pure function of variables, its inputs and `variant`. Every tensor that it makes is disposed for it. */
export type StepFunction = (inputs: Tensors, variant: number) => tf.Tensor[];

/** A step that takes and returns host values. */
export interface CompiledStep {
  /** Runs the step. Each `variant`, 0 by default, is recorded apart. */
  (inputs: HostTensors, variant?: number): HostTensor[];
  /** Says whether the latest call's step is replayed. If not, `reason` names the op or the line of code at fault. */
  status(): {
    replayed: boolean;
    reason?: string;
    /** The kernels in it that the backend leaves to TensorFlow.js's slow cpu backend. */
    cpuOps: string[];
  };
  /** Frees the recordings. */
  dispose(): void;
}

/** What a backend offers if it can record and replay steps. */
interface Compiler {
  compileStep(step: StepFunction): CompiledStep;
}

export const canReplay = (): boolean => "compileStep" in tf.backend();

/**
 * Wraps a training or inference step. A backend that can will record a replayable step once for each
 * set of input shapes, and replay it from then on. Other steps and backends run it each time.
 * The caller disposes the result.
 *
 * @param step - A function from named tensors to a list of tensors.
 * @param options - Whether it may be recorded.
 * @example
 * ```js
 * const double = compileStep(({ x }) => [tf.add(x, x)], { replayable: true });
 * [...double({ x: { values: Float32Array.of(1, 2), shape: [2] } })[0].values]; // => [2, 4]
 * ```
 */
export function compileStep(
  step: StepFunction,
  options: {
    /** Promises that no JavaScript value that the step reads changes between calls. */
    replayable: boolean;
  },
): CompiledStep {
  const backend = tf.backend() as Partial<Compiler>;
  const compiled = options.replayable ? backend.compileStep?.(step) : undefined;
  function run(inputs: HostTensors, variant = 0): HostTensor[] {
    if (compiled && tf.backend() === backend) return compiled(inputs, variant);
    let results: HostTensor[] = [];
    tf.tidy(() => {
      const tensors = Object.entries(inputs).map(([name, { values, shape }]) => [
        name,
        tf.tensor(values, shape),
      ]);
      const outputs = step(Object.fromEntries(tensors), variant);
      results = outputs.map((output) => ({ values: output.dataSync<"float32">(), shape: output.shape }));
    });
    return results;
  }
  function status(): ReturnType<CompiledStep["status"]> {
    if (compiled && tf.backend() === backend) return compiled.status();
    const reason = options.replayable
      ? "Only the simd backend records, and it must be active when the step is compiled and when it is run."
      : "It was compiled with replayable: false.";
    return { replayed: false, reason, cpuOps: [] };
  }
  return Object.assign(run, { status, dispose: () => compiled?.dispose() });
}
