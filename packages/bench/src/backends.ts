/**
 * Chooses a TensorFlow.js backend for a command.
 * @module @artrip/bench/backends
 */
import { createRequire } from "node:module";
import util from "node:util";
import { setFlagsFromString } from "node:v8";
import { InputError } from "@artrip/core";
import { suggest } from "@artrip/core/internal";
import * as tf from "@tensorflow/tfjs-core";

/** What results record about the backend, since both change the rounding. */
export interface BackendInfo {
  /** Never `"auto"`. */
  name: string;
  /** Whether the simd backend used fused multiply-add. False on the others. */
  fma: boolean;
}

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
  try {
    createRequire(import.meta.url)(NATIVE_PACKAGE);
  } catch (error) {
    throw new InputError(
      `The tensorflow backend needs ${NATIVE_PACKAGE}, which could not be loaded (${(error as Error).message.split("\n")[0]}). ` +
        `Run "npm install ${NATIVE_PACKAGE}", or use --backend simd, which needs nothing.`,
    );
  }
}

/** In the order that `auto` tries them: fastest first. The native one is used only when asked for. */
const LOADERS: Record<string, () => Promise<unknown>> = {
  simd: async () => {
    if (process.versions.node.startsWith("20.")) setFlagsFromString("--experimental-wasm-relaxed-simd");
    return (await import("@artrip/backend-simd")).useSimdBackend();
  },
  wasm: () => import("@tensorflow/tfjs-backend-wasm"),
  cpu: () => import("@tensorflow/tfjs-backend-cpu"),
  tensorflow: async () => loadNativeBinding(),
};

/** The names that {@link useBackend} takes. */
export const BACKEND_NAMES: readonly string[] = ["auto", ...Object.keys(LOADERS)];

/**
 * Loads a TensorFlow.js backend and makes it the active one. `auto` is the first of simd, wasm and cpu that works.
 * It is meant for commands: on Node 20 it sets the V8 flag for FMA, and it turns off the advice that tfjs prints.
 *
 * @example
 * ```js
 * (await useBackend("auto")).name; // => "simd"
 * ```
 */
export async function useBackend(name: string): Promise<BackendInfo> {
  if (!BACKEND_NAMES.includes(name))
    throw new InputError(`Unknown backend "${name}". ${suggest(name, BACKEND_NAMES)}`);
  if (name === "auto") {
    return useBackend("simd")
      .catch(() => useBackend("wasm"))
      .catch(() => useBackend("cpu"));
  }
  tf.enableProdMode();
  const loaded = (await LOADERS[name]()) as Partial<BackendInfo> | undefined;
  if (!(await tf.setBackend(name)))
    throw new Error(`The ${name} backend failed to start. Try --backend cpu.`);
  return { name, fma: loaded?.fma ?? false };
}
