// What is used of TensorFlow.js's WebGPU backend. Much of it is not in its public type.

import type {} from "@tensorflow/tfjs-backend-webgpu";
import * as tf from "@tensorflow/tfjs-core";
import type { Recording, Touches } from "../recording";

export type DataId = tf.TensorInfo["dataId"];
export type Uniform = { type: string; data: number[] };
export type UniformBinding = { buffer: GPUBuffer; size: number };

export interface Program {
  pipeline: GPUComputePipeline;
  dispatch: number[];
  shaderKey: string;
  /** Our own programs may write to the first so many of their inputs too. */
  writtenInputs?: number;
}

/** One run of a program. Its bindings are its writes, its reads and its uniforms, in that order. */
export interface Dispatch extends Touches<DataId> {
  program: Program;
  uniforms: UniformBinding;
  /** Everything but the buffers that decides its result. */
  key: string;
}

export type GpuRecording = Recording<DataId, Dispatch> & {
  /** Of the values of each constant that came from JavaScript. */
  hashes: Map<DataId, number>;
};

export interface Gpu extends tf.KernelBackend {
  device: GPUDevice;
  tensorMap: {
    get(id: DataId): {
      dtype: tf.DataType;
      shape: number[];
      values?: tf.TypedArray | null;
      resource?: GPUBuffer;
    };
  };
  bufferManager: {
    freeBuffers: Map<string, GPUBuffer[]>;
    numBytesAllocated: number;
    releaseBuffer(buffer: GPUBuffer): void;
  };
  uniformPendingDisposal: GPUBuffer[];
  commandEncoder: GPUCommandEncoder;
  commandQueueOwnedIds: WeakSet<DataId>;
  ensureCommandEncoderReady(): void;
  endComputePassEncoder(): void;
  submitQueue(): void;
  makeTensorInfo(shape: number[], dtype: tf.DataType): tf.TensorInfo;
  uploadToGPU(id: DataId): void;
  makeUniforms(uniforms: Uniform[]): UniformBinding;
  recordAndSubmit(
    program: Program,
    output: tf.TensorInfo,
    inputs: tf.TensorInfo[],
    uniforms?: Uniform[],
  ): void;
  shouldExecuteOnCPU(inputs: tf.TensorInfo[], threshold?: number): boolean;
  /** Ours, set while a step is being recorded. */
  recording?: GpuRecording;
}

export function bufferOf(gpu: Gpu, id: DataId): GPUBuffer {
  gpu.uploadToGPU(id);
  return gpu.tensorMap.get(id).resource as GPUBuffer;
}

/** The backend's encoder, outside any pass. */
export function encoderOf(gpu: Gpu): GPUCommandEncoder {
  gpu.ensureCommandEncoderReady();
  gpu.endComputePassEncoder();
  return gpu.commandEncoder;
}

/** A new tensor with a copy of a buffer. The engine tracks it. */
export function copyOf(
  gpu: Gpu,
  buffer: GPUBuffer,
  { shape, dtype }: Omit<tf.TensorInfo, "dataId">,
): tf.Tensor {
  const copy = gpu.makeTensorInfo(shape, dtype);
  const target = queuedBufferOf(gpu, copy.dataId);
  encoderOf(gpu).copyBufferToBuffer(buffer, 0, target, 0, target.size);
  return tf.engine().makeTensorFromTensorInfo(copy, gpu);
}

/** A buffer that a command is about to use. The backend will not free it before that is submitted. */
export function queuedBufferOf(gpu: Gpu, id: DataId): GPUBuffer {
  gpu.commandQueueOwnedIds.add(id);
  return bufferOf(gpu, id);
}

/** Gives a variable a buffer of its own, so that writing to it changes no other tensor. */
export function unshare(gpu: Gpu, variable: tf.Variable): void {
  if (gpu.refCount(variable.dataId) === 1) return;
  // The copy outlives any recording, so it is no part of one.
  const { recording } = gpu;
  gpu.recording = undefined;
  try {
    tf.tidy(() => variable.assign(copyOf(gpu, queuedBufferOf(gpu, variable.dataId), variable)));
  } finally {
    gpu.recording = recording;
  }
}
