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
  /**
   * Runs the step. Each `variant`, 0 by default, is recorded apart. WebGPU cannot give values at once, so there this runs
   * on the simd backend, and needs `await variable.data()` first for any variable that the GPU has changed.
   */
  (inputs: HostTensors, variant?: number): HostTensor[];
  /** Runs the step on the active backend and leaves its results there, as a GPU needs. The caller disposes them. */
  tensors(inputs: HostTensors, variant?: number): tf.Tensor[];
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

type Replayed<Result> = Pick<CompiledStep, "status" | "dispose"> &
  ((inputs: HostTensors, variant: number) => Result[]);

/** A backend that can record and replay steps offers one of these. */
interface Compiler {
  compileStep?(step: StepFunction): Replayed<HostTensor>;
  compileTensorStep?(step: StepFunction): Replayed<tf.Tensor>;
}

export const replaysOnHost = (): boolean => "compileStep" in tf.backend();

/** Runs an action on a backend whose values can be read at once. Tensors follow by themselves. */
function offWebGpu<Result>(action: () => Result): Result {
  const host = tf.getBackend() === "webgpu" && ["simd", "cpu"].find((name) => tf.findBackend(name));
  if (!host) return action();
  // For a backend that has started, the switch is made before the promise is returned.
  void tf.setBackend(host);
  try {
    return action();
  } finally {
    void tf.setBackend("webgpu");
  }
}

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
  const compiled = new Map<object, { host?: Replayed<HostTensor>; device?: Replayed<tf.Tensor> }>();
  function replayed() {
    const backend = tf.backend() as Compiler;
    if (options.replayable && !compiled.has(backend))
      compiled.set(backend, { host: backend.compileStep?.(step), device: backend.compileTensorStep?.(step) });
    return compiled.get(backend);
  }
  let latest: Replayed<unknown> | undefined = replayed()?.host ?? replayed()?.device;

  const toTensor = ({ values, shape }: HostTensor) => tf.tensor(values, shape);
  function tensors(inputs: HostTensors, variant = 0): tf.Tensor[] {
    const { host, device } = replayed() ?? {};
    latest = host ?? device;
    return tf.tidy(() => {
      if (host) return host(inputs, variant).map(toTensor);
      if (device) return device(inputs, variant);
      const named = Object.entries(inputs).map(([name, input]) => [name, toTensor(input)]);
      return step(Object.fromEntries(named), variant).map((output) => tf.clone(output));
    });
  }
  function run(inputs: HostTensors, variant: number): HostTensor[] {
    const host = replayed()?.host;
    latest = host;
    if (host) return host(inputs, variant);
    const outputs = tensors(inputs, variant);
    try {
      return outputs.map((output) => ({ values: output.dataSync<"float32">(), shape: output.shape }));
    } finally {
      tf.dispose(outputs);
    }
  }
  function status(): ReturnType<CompiledStep["status"]> {
    const reason = options.replayable
      ? "Only the simd backend records, and WebGPU after useWebGpuBackend."
      : "It was compiled with replayable: false.";
    return latest?.status() ?? { replayed: false, reason, cpuOps: [] };
  }
  function dispose(): void {
    for (const { host, device } of compiled.values()) (host ?? device)?.dispose();
  }
  const call = (inputs: HostTensors, variant = 0) => offWebGpu(() => run(inputs, variant));
  return Object.assign(call, { tensors, status, dispose });
}
