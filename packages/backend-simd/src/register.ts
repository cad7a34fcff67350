import * as tf from "@tensorflow/tfjs-core";
import { SimdBackend } from "./backend";
import { runOnCpu } from "./fallback";
import { PLAIN, WITH_FMA } from "./generated/binaries";
import { bytesOf, Heap } from "./heap";
import { AT_IDS } from "./kernels/at-ids";
import { ELEMENTWISE } from "./kernels/elementwise";
import { FUSED } from "./kernels/fused";
import { FUSED_GRADIENTS, SOFTMAX_GRADIENT } from "./kernels/gradients";
import { INDEXING } from "./kernels/indexing";
import { type Kernel, runKernel } from "./kernels/kernel";
import { MATMUL } from "./kernels/matmul";
import { MOVEMENT } from "./kernels/movement";
import { REDUCTIONS } from "./kernels/reductions";

const KERNELS: Record<string, Kernel> = {
  ...ELEMENTWISE,
  ...MOVEMENT,
  ...INDEXING,
  ...REDUCTIONS,
  ...MATMUL,
  ...FUSED,
  ...AT_IDS,
};

/** The same as the wasm backend's. */
const PRIORITY = 2;

async function register(backendName: string, binary: string): Promise<void> {
  const [{ MathBackendCPU }, heap] = await Promise.all([
    import("@tensorflow/tfjs-backend-cpu"),
    Heap.load(binary),
  ]);
  if (tf.findBackendFactory(backendName)) return;
  // On first use the cpu backend prints advice to install a native one.
  const cpu = new MathBackendCPU();
  Object.assign(cpu, { firstUse: false });

  const cpuKernels = tf.getKernelsForBackend("cpu").map((config) => config.kernelName);
  for (const kernelName of new Set([...cpuKernels, ...Object.keys(KERNELS)])) {
    if (tf.getKernel(kernelName, backendName)) continue;
    tf.registerKernel({
      kernelName,
      backendName,
      kernelFunc({ inputs, attrs, backend: active }) {
        const backend = active as SimdBackend;
        const own = KERNELS[kernelName] && runKernel(KERNELS[kernelName], backend, inputs, attrs);
        return own ?? runOnCpu(cpu, kernelName, { inputs, attrs, store: backend });
      },
    });
  }
  [...FUSED_GRADIENTS, SOFTMAX_GRADIENT].forEach(tf.registerGradient);
  tf.registerBackend(backendName, () => new SimdBackend(heap), PRIORITY);
}

/** Relaxed SIMD allows fusing and does not promise it. The last bit of this square survives only if it is not rounded. */
function fuses({ routines }: Heap): boolean {
  const multiplyAdd = routines.multiplyAdd as (a: number, b: number, c: number) => number;
  return multiplyAdd(1 + 2 ** -12, 1 + 2 ** -12, -1 - 2 ** -11) !== 0;
}

/** Which kernels are in use. */
export interface SimdInfo {
  /** The backend's name for `tf.setBackend`: `"simd"`, or `"simd-plain"` if FMA was turned off. */
  name: string;
  /** Whether multiplying and adding is fused. That is faster and rounds differently. */
  fma: boolean;
}

/**
 * Registers the backend and makes it the active one. The ops that it has no kernel for run on the cpu backend,
 * which this also registers.
 *
 * It uses FMA if the processor has it and the runtime has relaxed SIMD: Node 22 and later, or Node 20 with
 * `--experimental-wasm-relaxed-simd`.
 *
 * @example
 * ```js
 * await useSimdBackend();
 * tf.matMul([[1, 2]], [[3], [4]]).arraySync(); // => [[11]]
 * ```
 */
export async function useSimdBackend(
  options: {
    /** Pass false for results that do not depend on the runtime. The default is true. */
    fma?: boolean;
    /** How many threads share a large op. It changes no result. The default is one for each core, up to 16. A browser uses one. */
    threads?: number;
  } = {},
): Promise<SimdInfo> {
  const { fma: wanted = true, threads, ...unknown } = options;
  for (const key in unknown)
    throw new Error(`useSimdBackend: unknown option "${key}". The options are "fma" and "threads".`);
  if (threads !== undefined && !(Number.isInteger(threads) && threads >= 1))
    throw new Error(`useSimdBackend: threads must be a whole number from 1 up, but got ${threads}.`);
  const name = wanted ? "simd" : "simd-plain";
  if (!tf.findBackendFactory(name)) {
    const fast = atob(WITH_FMA);
    await register(name, wanted && WebAssembly.validate(bytesOf(fast)) ? fast : atob(PLAIN));
  }
  await tf.setBackend(name);
  const { heap } = tf.backend() as SimdBackend;
  if (threads !== undefined) heap.team.resize(threads);
  return { name, fma: fuses(heap) };
}
