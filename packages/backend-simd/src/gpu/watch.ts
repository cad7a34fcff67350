// Wraps methods of one instance of the backend, so that a recording sees what a step does.

import type * as tf from "@tensorflow/tfjs-core";
import type { Gpu, UniformBinding } from "./backend";

/** FNV-1a over the bytes. */
function hashOf({ buffer, byteOffset, byteLength }: tf.TypedArray): number {
  let hash = byteLength;
  for (const byte of new Uint8Array(buffer, byteOffset, byteLength)) hash = Math.imul(hash ^ byte, 16777619);
  return hash;
}

export function watchSteps(gpu: Gpu): void {
  const { write, readSync, uploadToGPU, shouldExecuteOnCPU, makeUniforms, recordAndSubmit } = gpu;

  gpu.write = (values, shape, dtype) => {
    const id = write.call(gpu, values, shape, dtype);
    gpu.recording?.noteAllocation(id);
    gpu.recording?.noteWrite(id, shape);
    return id;
  };

  gpu.readSync = (id) => {
    gpu.recording?.noteRead(id);
    const { values, dtype } = gpu.tensorMap.get(id);
    if (!values && dtype !== "string" && !("OffscreenCanvas" in globalThis))
      throw new Error("A tensor on WebGPU cannot be read at once. Call await tensor.data() first.");
    return readSync.call(gpu, id);
  };

  // The backend forgets values that it uploads. Keeping them lets a weight that is not trained be read at any time.
  gpu.uploadToGPU = (id) => {
    const stored = gpu.tensorMap.get(id);
    const { values } = stored;
    if (values && !stored.resource && gpu.recording?.constants.has(id))
      gpu.recording.hashes.set(id, hashOf(values));
    uploadToGPU.call(gpu, id);
    stored.values = values;
  };

  // What the backend works out in JavaScript is frozen in a recording, which is right only for constants.
  gpu.shouldExecuteOnCPU = (inputs, threshold) =>
    inputs.every(({ dataId }) => gpu.recording?.constants.has(dataId) ?? true) &&
    shouldExecuteOnCPU.call(gpu, inputs, threshold);

  let latest: { uniforms: UniformBinding; key: string };
  gpu.makeUniforms = (given) => {
    const uniforms = makeUniforms.call(gpu, given);
    if (gpu.recording) {
      // The recording takes the buffer over.
      gpu.uniformPendingDisposal.pop();
      latest = { uniforms, key: given.map(({ data }) => data).join() };
    }
    return uniforms;
  };

  gpu.recordAndSubmit = (program, output, inputs, given) => {
    const { pipeline, dispatch, shaderKey, writtenInputs = 0 } = program;
    const ids = [output, ...inputs].map(({ dataId }) => dataId);
    const [writes, reads] = [ids.slice(0, 1 + writtenInputs), ids.slice(1 + writtenInputs)];
    recordAndSubmit.call(gpu, program, output, inputs, given);
    for (const id of writes) gpu.tensorMap.get(id).values = null;
    if (!gpu.recording) return;
    const key = [shaderKey, dispatch, latest.key].join();
    gpu.recording.noteCall({
      program: { pipeline, dispatch, shaderKey },
      uniforms: latest.uniforms,
      key,
      writes,
      reads,
    });
  };
}

/** A shader that fails only prints a message, and leaves wrong results. This makes the next read throw instead. */
export function throwDeviceErrors(gpu: Gpu): void {
  const { device, read } = gpu;
  const filters: GPUErrorFilter[] = ["validation", "out-of-memory", "internal"];
  const listen = () => {
    for (const filter of filters) device.pushErrorScope(filter);
  };
  listen();
  gpu.read = async (id) => {
    const reading = read.call(gpu, id);
    const errors = filters.map(() => device.popErrorScope());
    listen();
    const [values, ...found] = await Promise.all([reading, ...errors]);
    const error = found.findLast(Boolean);
    if (error) throw new Error(`WebGPU failed, so this result would be wrong: ${error.message}`);
    return values;
  };
}
