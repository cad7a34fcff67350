/**
 * Chooses a TensorFlow.js backend for a command.
 * @module @artrip/bench/backends
 */
import { createRequire } from "node:module";
import util from "node:util";
import { setFlagsFromString } from "node:v8";
import { InputError } from "@artrip/core";
import { checkName } from "@artrip/core/internal";
import * as tf from "@tensorflow/tfjs-core";

/** What results record about the backend, since both change the rounding. */
export interface BackendInfo {
  /** Never `"auto"`. */
  name: string;
  /** Whether the simd backend used fused multiply-add. False on the others. */
  fma: boolean;
  /** What the tensorflow or webgpu backend found to run on. The others always use the CPU, and leave this out. */
  device?: "cpu" | "gpu";
}

/**
 * A backend in words, with whatever changes its results.
 *
 * @param backend - What {@link useBackend} returned.
 * @example
 * ```js
 * describeBackend({ name: "tensorflow", fma: false, device: "cpu" }); // => "tensorflow backend on the CPU"
 * ```
 */
export function describeBackend({ name, fma, device }: BackendInfo): string {
  return `${name} backend${fma ? " with FMA" : ""}${device ? ` on the ${device.toUpperCase()}` : ""}`;
}

/**
 * How many threads of one process may train at once. The tensorflow backend allows one, because its binding keeps
 * the names of ops' attributes in a set that all threads share and none locks. On webgpu, one job has the card.
 *
 * @param backend - The backend's name.
 * @param wanted - How many threads were asked for.
 * @example
 * ```js
 * threadsFor("tensorflow", 8); // => 1
 * ```
 */
export const threadsFor = (backend: string, wanted: number): number =>
  backend === "tensorflow" || backend === "webgpu" ? 1 : wanted;

const DEVICE_NOTICES = {
  cpu:
    "The tensorflow backend found no GPU that it can use, so it runs on the CPU, where --backend simd is faster. " +
    "It needs CUDA 11 and cuDNN 8. Set TF_CPP_MIN_LOG_LEVEL=0 to see what it looked for.",
  gpu:
    "The tensorflow backend runs on the GPU, which AR-Trip has not been tested on. " +
    "Its scatter adds in no fixed order there, so one seed may give different results.",
};

const NATIVE_PACKAGE = "@tensorflow/tfjs-node-gpu";

function loadNativeBinding(): void {
  // Version 4.22 calls two helpers that Node 23 removed.
  const helpers = {
    isNullOrUndefined: (value: unknown) => value === null || value === undefined,
    isArray: Array.isArray,
  };
  for (const [name, helper] of Object.entries(helpers))
    if (!(name in util)) Object.assign(util, { [name]: helper });
  process.env.TF_CPP_MIN_LOG_LEVEL ??= "2";
  // Otherwise the first process takes nearly all of the card's memory.
  process.env.TF_FORCE_GPU_ALLOW_GROWTH ??= "true";
  try {
    createRequire(import.meta.url)(NATIVE_PACKAGE);
  } catch (error) {
    throw new InputError(
      `The tensorflow backend needs ${NATIVE_PACKAGE}, which could not be loaded (${(error as Error).message.split("\n")[0]}). ` +
        `Run "npm install ${NATIVE_PACKAGE}", or use --backend simd, which needs nothing.`,
      { code: "missing-package", field: "backend" },
    );
  }
}

/** What a loader learns of its backend, and what it has to tell the user. */
type Loaded = Omit<Partial<BackendInfo>, "name"> & { notice?: string };

async function loadSimd(threads?: number): Promise<Loaded> {
  if (process.versions.node.startsWith("20.")) setFlagsFromString("--experimental-wasm-relaxed-simd");
  const { fma } = await (await import("@artrip/backend-simd")).useSimdBackend({ threads });
  return { fma };
}

async function loadWebGpu(): Promise<Loaded> {
  // Networks answer on simd.
  const { fma } = await loadSimd();
  const { useWebGpuBackend } = await import("@artrip/backend-simd/webgpu");
  const { adapter, isSoftware } = await useWebGpuBackend().catch((cause: Error) => {
    throw new InputError(cause.message, { code: "missing-package", field: "backend", cause });
  });
  const verdict = isSoftware ? " That is software on the CPU, so --backend simd is far faster." : "";
  return { fma, device: isSoftware ? "cpu" : "gpu", notice: `WebGPU runs on ${adapter}.${verdict}` };
}

async function loadTensorFlow(): Promise<Loaded> {
  loadNativeBinding();
  // Without CUDA the binding takes the CPU, and says so only in a log that is turned off above.
  const device = (tf.findBackend("tensorflow") as { isUsingGpuDevice?: boolean })?.isUsingGpuDevice
    ? "gpu"
    : "cpu";
  return { device, notice: DEVICE_NOTICES[device] };
}

/** `auto` tries the first three, fastest first. The others are used only when asked for. */
const LOADERS: Record<string, (threads?: number) => Promise<Loaded>> = {
  simd: loadSimd,
  wasm: () => import("@tensorflow/tfjs-backend-wasm").then(() => ({})),
  cpu: () => import("@tensorflow/tfjs-backend-cpu").then(() => ({})),
  webgpu: loadWebGpu,
  tensorflow: loadTensorFlow,
};

/** The names that {@link useBackend} takes. */
export const BACKEND_NAMES: readonly string[] = ["auto", ...Object.keys(LOADERS)];

/**
 * Loads a TensorFlow.js backend and makes it the active one. `auto` is the first of simd, wasm and cpu that works.
 * It is meant for commands: on Node 20 it sets the V8 flag for FMA, and it turns off the advice that tfjs prints.
 *
 * @param name - One of {@link BACKEND_NAMES}.
 * @param onNotice - Is told which device the webgpu or tensorflow backend runs on.
 * @param threads - How many threads the simd backend shares a large op among. The default is one for each core.
 * @example
 * ```js
 * (await useBackend("auto")).name; // => "simd"
 * ```
 */
export async function useBackend(
  name: string,
  onNotice?: (message: string) => void,
  threads?: number,
): Promise<BackendInfo> {
  checkName("backend", name, BACKEND_NAMES);
  if (name === "auto") {
    return useBackend("simd", onNotice, threads)
      .catch(() => useBackend("wasm"))
      .catch(() => useBackend("cpu"));
  }
  tf.enableProdMode();
  const { notice, ...found } = await LOADERS[name](threads);
  if (!(await tf.setBackend(name)))
    throw new Error(`The ${name} backend failed to start. Try --backend cpu.`);
  if (notice) onNotice?.(notice);
  return { name, fma: false, ...found };
}
