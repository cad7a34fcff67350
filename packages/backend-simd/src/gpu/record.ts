import * as tf from "@tensorflow/tfjs-core";
import { Recording } from "../recording";
import type { Recorded, Recorder, Step } from "../replayer";
import { copyOf, type DataId, encoderOf, type Gpu, type GpuRecording, queuedBufferOf } from "./backend";
import { GpuPlan, type Pin } from "./plan";
import { Pool } from "./pool";

/** Every variable, since one that lives on another backend is moved here when the step uses it. */
function pinsOf(): Pin[] {
  const { registeredVariables, state } = tf.engine();
  return Object.values(registeredVariables).map((variable) => {
    const id = variable.dataId;
    return { variable, id, isAlone: state.tensorInfo.get(id)?.backend.refCount(id) === 1 };
  });
}

/** Why what the step did to its variables cannot be done again. */
function obstacleAmong(pins: Pin[], recording: GpuRecording): string | undefined {
  for (const { variable, id } of pins) {
    if (variable.isDisposed) return `It disposes the variable ${variable.name}.`;
    if (variable.dataId !== id && recording.isExternal(variable.dataId))
      return `The variable ${variable.name} shares its values with a tensor from outside the step.`;
  }
  return undefined;
}

/** The backend keeps every freed buffer for a later tensor of that very size, so each shape of batch would add its own. */
function dropFreeBuffers(gpu: Gpu): void {
  encoderOf(gpu);
  gpu.submitQueue();
  for (const buffer of [...gpu.bufferManager.freeBuffers.values()].flatMap((buffers) => buffers.splice(0))) {
    gpu.bufferManager.numBytesAllocated -= buffer.size;
    buffer.destroy();
  }
}

/** Records steps on the WebGPU backend. */
export function gpuRecorder(gpu: Gpu): Recorder<tf.Tensor> {
  const pool = new Pool(gpu.device);

  function record(values: tf.Tensor[], step: Step): Recorded<tf.Tensor> {
    const sizes = new Map<DataId, number>();
    const hold = (id: DataId) => {
      gpu.incRef(id);
      sizes.set(id, 4 * tf.util.sizeFromShape(gpu.tensorMap.get(id).shape));
    };
    const holder = { hold, release: (id: DataId) => gpu.disposeData(id) };
    const recording: GpuRecording = Object.assign(new Recording<DataId, never>(holder), {
      hashes: new Map(),
    });
    const pins = pinsOf();
    let plan: GpuPlan | undefined;
    try {
      const results = tf.tidy(() => {
        // Copies, since the inputs and the targets may be one tensor in this batch and two in the next.
        const buffers = values.map((value) => queuedBufferOf(gpu, value.dataId));
        gpu.recording = recording;
        const inputs = values.map((value, at) => copyOf(gpu, buffers[at], value));
        for (const { dataId } of inputs) recording.noteVarying(dataId);
        const outputs = recording.watch(() => step(inputs));
        recording.obstacle ??= obstacleAmong(pins, recording);
        if (!recording.obstacle) plan = new GpuPlan(gpu, pool, recording, { inputs, outputs, pins, sizes });
        return outputs.map((output) => tf.clone(output));
      });
      return { results, plan, recording };
    } finally {
      gpu.recording = undefined;
      recording.dispose();
      const kept = new Set(plan?.calls);
      for (const call of recording.calls)
        if (!kept.has(call)) gpu.uniformPendingDisposal.push(call.uniforms.buffer);
      dropFreeBuffers(gpu);
    }
  }

  return {
    backend: gpu,
    record,
    runPlainly: (values, step) => tf.tidy(() => step(values).map((output) => tf.clone(output))),
    dispose: () => pool.dispose(),
  };
}
