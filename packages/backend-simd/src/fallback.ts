import type { MathBackendCPU } from "@tensorflow/tfjs-backend-cpu";
import * as tf from "@tensorflow/tfjs-core";
import type { SimdBackend } from "./backend";

type Arguments = { inputs: tf.NamedTensorInfoMap; attrs?: tf.NamedAttrMap; backend: SimdBackend };

function copyToCpu(
  cpu: MathBackendCPU,
  backend: SimdBackend,
  { dataId, shape, dtype }: tf.TensorInfo,
): tf.TensorInfo {
  const values = backend.readSync(dataId);
  if (dtype !== "complex64") return cpu.makeTensorInfo(shape, dtype, values);
  const parts = tf.backend_util.splitRealAndImagArrays(values as Float32Array);
  const [real, imag] = [parts.real, parts.imag].map((part) => cpu.makeTensorInfo(shape, "float32", part));
  return tf
    .getKernel(tf.Complex, "cpu")
    .kernelFunc({ inputs: { real, imag }, backend: cpu }) as tf.TensorInfo;
}

/**
 * Runs a kernel of the cpu backend on copies of the inputs. `cpu` is private to this backend and holds its
 * values weakly, so the copies need no disposing.
 */
export function runOnCpu(
  cpu: MathBackendCPU,
  name: string,
  { inputs, attrs, backend }: Arguments,
): tf.TensorInfo | tf.TensorInfo[] {
  const copy = (input?: tf.TensorInfo) => input && copyToCpu(cpu, backend, input);
  const copies = Array.isArray(inputs)
    ? inputs.map(copy)
    : Object.fromEntries(Object.entries(inputs).map(([key, input]) => [key, copy(input)]));
  const outputs = tf
    .getKernel(name, "cpu")
    .kernelFunc({ inputs: copies as tf.NamedTensorInfoMap, attrs, backend: cpu });
  const copyBack = (output: tf.TensorInfo) => {
    const { shape, dtype } = output;
    const dataId = backend.write(cpu.readSync(output.dataId), shape, dtype);
    if (output instanceof tf.Tensor) output.dispose();
    return { dataId, shape, dtype };
  };
  return Array.isArray(outputs) ? outputs.map(copyBack) : copyBack(outputs);
}
