import type { MathBackendCPU } from "@tensorflow/tfjs-backend-cpu";
import * as tf from "@tensorflow/tfjs-core";
import type { Call } from "./heap";
import { isStored, type Numbers, type Store, type TensorType } from "./store";

type Values = tf.backend_util.BackendValues;
/** A kernel's inputs: by name, or a list. Some take a list under a name, and some leave a name undefined. */
type Inputs = tf.NamedTensorInfoMap | tf.TensorInfo[];
type Arguments = { inputs: Inputs; attrs?: tf.NamedAttrMap; store: Store };
type Output = TensorType & { values: Values };

/** The shapes of these kernels' outputs depend on their inputs' values, and a plan's memory is laid out once. */
const SHAPED_BY_VALUES = /^(Unique|Where|NonMaxSuppression|Ragged|Sparse(Fill|Reshape|Segment))/;

function mapInputs(inputs: Inputs, change: (input: tf.TensorInfo) => tf.TensorInfo): Inputs {
  if (Array.isArray(inputs)) return inputs.map(change);
  const changed = Object.entries(inputs).map(([key, input]) => [
    key,
    input && (Array.isArray(input) ? input.map(change) : change(input)),
  ]);
  return Object.fromEntries(changed);
}

function onCpu(cpu: MathBackendCPU, { shape, dtype }: TensorType, values: Values): tf.TensorInfo {
  // A few cpu kernels take their inputs for whole tensors, and ask for the rank.
  if (dtype !== "complex64")
    return Object.assign(cpu.makeTensorInfo(shape, dtype, values), { rank: shape.length });
  const parts = tf.backend_util.splitRealAndImagArrays(values as Float32Array);
  const [real, imag] = [parts.real, parts.imag].map((part) => cpu.makeTensorInfo(shape, "float32", part));
  return tf
    .getKernel(tf.Complex, "cpu")
    .kernelFunc({ inputs: { real, imag }, backend: cpu }) as tf.TensorInfo;
}

/**
 * Runs a kernel of the cpu backend on copies of the inputs, and lets a recording do so again. `cpu` is private to
 * this backend and holds its values weakly, so the copies need no disposing.
 */
export function runOnCpu(
  cpu: MathBackendCPU,
  name: string,
  { inputs, attrs, store }: Arguments,
): tf.TensorInfo | tf.TensorInfo[] {
  const flatInputs = Object.values(inputs).flat().filter(Boolean) as tf.TensorInfo[];
  function compute(values: Values[]): Output | Output[] {
    let at = 0;
    const copies = mapInputs(inputs, (input) => onCpu(cpu, input, values[at++])) as tf.NamedTensorInfoMap;
    const outputs = tf.getKernel(name, "cpu").kernelFunc({ inputs: copies, attrs, backend: cpu });
    const take = (output: tf.TensorInfo) => {
      const taken = { shape: output.shape, dtype: output.dtype, values: cpu.readSync(output.dataId) };
      if (output instanceof tf.Tensor) output.dispose();
      return taken;
    };
    return Array.isArray(outputs) ? outputs.map(take) : take(outputs);
  }
  const valuesOf = (input: tf.TensorInfo) =>
    isStored(input.dtype)
      ? store.valuesAt(store.blockOf(input).address, input)
      : store.readSync(input.dataId);
  const computed = compute(flatInputs.map(valuesOf));
  const outputs = [computed]
    .flat()
    .map(({ shape, dtype, values }) => ({ dataId: store.write(values, shape, dtype), shape, dtype }));

  const { recording } = store;
  const reads = flatInputs.map((input) => store.blockOf(input));
  if (recording && reads.some((block) => block && !recording.constants.has(block))) {
    recording.cpuOps.add(name);
    if (SHAPED_BY_VALUES.test(name)) {
      recording.obstacle ??= `The shape of what ${name} returns depends on the values that it is given.`;
    } else if (![...flatInputs, ...outputs].every(({ dtype }) => isStored(dtype))) {
      recording.obstacle ??= `${name} works on strings or complex numbers, which stay in JavaScript.`;
    } else {
      const routine: Call["routine"] = (...addresses) => {
        const values = flatInputs.map((input, at) => store.valuesAt(addresses[outputs.length + at], input));
        for (const [at, output] of [compute(values)].flat().entries()) {
          tf.util.assertShapesMatch(output.shape, outputs[at].shape, `simd backend: replaying ${name}: `);
          store.setValuesAt(addresses[at], output.values as Numbers, output.dtype);
        }
      };
      const writes = outputs.map((output) => store.blockOf(output));
      recording.noteCall({ name: name + JSON.stringify(attrs), routine, writes, reads, numbers: [] });
    }
  }
  return Array.isArray(computed) ? outputs : outputs[0];
}
