/**
 * Training on a GPU, with TensorFlow.js's WebGPU backend.
 * @module @artrip/backend-simd/webgpu
 */

import * as tf from "@tensorflow/tfjs-core";
import { compileStep, type StepFunction } from "./compile";
import { ATTENTION } from "./gpu/attention";
import type { Gpu } from "./gpu/backend";
import { mendCast } from "./gpu/cast";
import type { Info } from "./gpu/kernel";
import { LAYERS } from "./gpu/layers";
import { gpuRecorder } from "./gpu/record";
import { TRAINING } from "./gpu/training";
import { throwDeviceErrors, watchSteps } from "./gpu/watch";
import { useSimdBackend } from "./register";

/** What {@link useWebGpuBackend} found. */
export interface WebGpuInfo {
  /** The adapter, in its driver's words. */
  adapter: string;
  /** Whether the adapter is a program on the CPU, which is far slower than the simd backend. */
  isSoftware: boolean;
}

async function loaded<Module>(loading: Promise<Module>): Promise<Module> {
  return loading.catch((cause) => {
    const packages = "@tensorflow/tfjs-backend-webgpu@4.22 webgpu";
    throw new Error(`The webgpu backend could not be loaded. Run "npm install ${packages}", or use simd.`, {
      cause,
    });
  });
}

/** Node has no WebGPU of its own. The `webgpu` package brings Dawn, which is Chrome's. */
async function provideWebGpu(): Promise<void> {
  if (globalThis.navigator?.gpu || !globalThis.process?.versions?.node) return;
  // Not a literal, so that a bundler for browsers leaves it alone.
  const name = "webgpu";
  const { create, globals } = await loaded(import(/* webpackIgnore: true */ /* @vite-ignore */ name));
  Object.assign(globalThis, globals);
  if (!globalThis.navigator) Object.assign(globalThis, { navigator: { userAgent: "Node.js" } });
  Object.assign(navigator, { gpu: create([]) });
}

function registerKernels(): void {
  mendCast();
  for (const [kernelName, kernel] of Object.entries({ ...LAYERS, ...ATTENTION, ...TRAINING })) {
    tf.registerKernel({
      kernelName,
      backendName: "webgpu",
      kernelFunc: ({ backend, inputs, attrs }) =>
        kernel(backend as Gpu, inputs as Record<string, Info>, attrs as never),
    });
  }
}

function extend(gpu: Gpu): void {
  if (!tf.getKernel("Affine", "webgpu")) registerKernels();
  watchSteps(gpu);
  throwDeviceErrors(gpu);
  // `recordTraining` and `compileStep` find these by name.
  Object.assign(gpu, {
    tensorRecorder: () => gpuRecorder(gpu),
    compileTensorStep: (step: StepFunction) =>
      compileStep(gpuRecorder(gpu), ({ values, shape }) => tf.tensor(values, shape), step),
  });
}

/**
 * Makes TensorFlow.js's WebGPU backend the active one, and lets `recordTraining` and `compileStep` replay steps on it.
 * It needs `@tensorflow/tfjs-backend-webgpu`, and in Node the `webgpu` package too.
 *
 * A GPU's values cannot be read at once, so use `await tensor.data()` and not `dataSync`. This also registers the simd
 * backend, on which AR-Trip's own networks answer once they are trained.
 *
 * @example
 * ```js
 * import { useSimdBackend } from "@artrip/backend-simd";
 * import { useWebGpuBackend } from "@artrip/backend-simd/webgpu";
 *
 * const gpu = await useWebGpuBackend().catch(() => undefined);
 * if (!gpu || gpu.isSoftware) await useSimdBackend();
 * await tf.matMul([[1, 2]], [[3], [4]]).array(); // => [[11]]
 * ```
 */
export async function useWebGpuBackend(): Promise<WebGpuInfo> {
  await provideWebGpu();
  const adapter = await globalThis.navigator?.gpu?.requestAdapter({ powerPreference: "high-performance" });
  if (!adapter)
    throw new Error(
      "WebGPU found no adapter. It needs a GPU with a Vulkan, Metal or Direct3D 12 driver. Use simd instead.",
    );
  await useSimdBackend();
  await loaded(import("@tensorflow/tfjs-backend-webgpu"));
  if (!tf.findBackendFactory("webgpu"))
    throw new Error(
      "useWebGpuBackend must load @tensorflow/tfjs-backend-webgpu itself. Remove your own import of it.",
    );
  if (!(await tf.setBackend("webgpu")))
    throw new Error("The webgpu backend failed to start. Use simd instead.");
  if (!("tensorRecorder" in tf.backend())) extend(tf.backend() as Gpu);

  const { description, vendor, architecture, isFallbackAdapter } = (
    adapter as unknown as { info: GPUAdapterInfo & { isFallbackAdapter?: boolean } }
  ).info;
  return {
    adapter: description || `${vendor} ${architecture}`.trim(),
    isSoftware: isFallbackAdapter === true || /software|swiftshader/.test(architecture),
  };
}
