import * as tf from "@tensorflow/tfjs-core";
import { blocksOf } from "../recording";
import type { Replayable } from "../replayer";
import {
  bufferOf,
  copyOf,
  type DataId,
  type Dispatch,
  encoderOf,
  type Gpu,
  type GpuRecording,
  queuedBufferOf,
  unshare,
} from "./backend";
import type { Pool } from "./pool";

/** A variable as it was when a recording began. */
export interface Pin {
  variable: tf.Variable;
  id: DataId;
  /** Whether no other tensor had its values, so that every use of them was a use of the variable. */
  isAlone: boolean;
}

/** A step's dispatches, ready to be encoded again in one pass. */
export class GpuPlan implements Replayable<tf.Tensor> {
  readonly constantBytes: number;
  readonly calls: Dispatch[];
  private readonly inputs: DataId[];
  private readonly outputs: tf.TensorInfo[];
  /** The variables that the step assigns, each with the id of its new values. */
  private readonly assigned: { variable: tf.Variable; id: DataId }[];
  /** Those, and the ones that it changes in place. */
  private readonly updated: tf.Variable[];
  private readonly pins: Pin[];
  private readonly constants: DataId[];
  /** Tensors that the step found in a closure. */
  private readonly captured: DataId[];
  /** Where each id's values are. Those from outside the step may move between replays. */
  private readonly buffers: Map<DataId, GPUBuffer>;
  private readonly groups: GPUBindGroup[] = [];

  /** `sizes` has the bytes of each id that the step wrote. */
  constructor(
    private readonly gpu: Gpu,
    pool: Pool,
    private readonly recording: GpuRecording,
    step: { inputs: tf.Tensor[]; outputs: tf.Tensor[]; pins: Pin[]; sizes: Map<DataId, number> },
  ) {
    this.inputs = step.inputs.map(({ dataId }) => dataId);
    this.outputs = step.outputs.map(({ dataId, shape, dtype }) => ({ dataId, shape, dtype }));
    this.assigned = step.pins
      .filter(({ variable, id }) => variable.dataId !== id)
      .map(({ variable }) => ({ variable, id: variable.dataId }));
    const results = [...this.outputs.map(({ dataId }) => dataId), ...this.assigned.map(({ id }) => id)];
    this.calls = recording.neededCalls(results);

    const used = new Set([...this.calls.flatMap(blocksOf), ...results]);
    const written = new Set(this.calls.flatMap(({ writes }) => writes));
    this.pins = step.pins.filter(({ id }) => used.has(id));
    this.updated = [...this.assigned, ...this.pins.filter(({ id }) => written.has(id))].map(
      ({ variable }) => variable,
    );
    const ofVariables = new Set(this.pins.flatMap(({ id, isAlone }) => (isAlone ? [id] : [])));
    this.captured = [...used].filter((id) => recording.isExternal(id) && !ofVariables.has(id));
    this.constants = [...used].filter((id) => recording.constants.has(id));
    for (const id of this.constants) gpu.incRef(id);
    this.constantBytes = this.constants.reduce<number>((bytes, id) => bytes + bufferOf(gpu, id).size, 0);

    const sizes = new Map([...step.sizes].filter(([id]) => recording.varying.has(id)));
    const given = [...this.inputs, ...recording.draws.map(({ block }) => block)];
    this.buffers = pool.assign(this.calls, sizes, given, results);
  }

  isCurrent(): boolean {
    return (
      this.captured.every((id) => this.gpu.refCount(id) > 0) &&
      this.updated.every(({ isDisposed }) => !isDisposed) &&
      this.pins.every(
        ({ variable, id, isAlone }) => !variable.isDisposed && (isAlone || variable.dataId === id),
      )
    );
  }

  signature(): string {
    const names = new Map<DataId | undefined, string | number>(this.inputs.map((id, at) => [id, at]));
    for (const id of this.captured) names.set(id, `tensor ${JSON.stringify(id)}`);
    for (const { variable, id } of this.pins) names.set(id, `variable ${variable.name}`);
    for (const [id, hash] of this.recording.hashes) names.set(id, `constant ${hash}`);
    const nameOf = (id: DataId) => names.get(id) ?? names.set(id, names.size).get(id);
    return [
      ...this.recording.calls.map((call) => [call.key, ...blocksOf(call).map(nameOf)]),
      ...this.outputs.map(({ dataId }) => nameOf(dataId)),
      ...this.assigned.map(({ variable, id }) => [variable.name, nameOf(id)]),
    ].join();
  }

  replay(values: tf.Tensor[]): tf.Tensor[] {
    const { gpu, buffers } = this;
    for (const variable of this.updated) unshare(gpu, variable);
    this.link();
    tf.tidy(() => {
      // Drawing as dropout itself does keeps the masks those of an unrecorded step.
      const draws = this.recording.draws.map(({ block, shape }) => [block, tf.randomUniform(shape)] as const);
      for (const [id, tensor] of [...values.map((value, at) => [this.inputs[at], value] as const), ...draws])
        this.fill(buffers.get(id) as GPUBuffer, tensor);
    });

    const pass = encoderOf(gpu).beginComputePass();
    for (const [at, { program }] of this.calls.entries()) {
      pass.setPipeline(program.pipeline);
      pass.setBindGroup(0, this.groups[at]);
      pass.dispatchWorkgroups(program.dispatch[0], program.dispatch[1], program.dispatch[2]);
    }
    pass.end();

    const results = this.outputs.map((output) =>
      copyOf(gpu, buffers.get(output.dataId) as GPUBuffer, output),
    );
    for (const { variable, id } of this.assigned)
      encoderOf(gpu).copyBufferToBuffer(
        buffers.get(id) as GPUBuffer,
        0,
        bufferOf(gpu, variable.dataId),
        0,
        4 * variable.size,
      );
    for (const { dataId } of this.updated) gpu.tensorMap.get(dataId).values = null;
    gpu.submitQueue();
    return results;
  }

  dispose(): void {
    for (const id of this.constants) this.gpu.disposeData(id);
    for (const { uniforms } of this.calls) this.gpu.bufferManager.releaseBuffer(uniforms.buffer);
  }

  private fill(target: GPUBuffer, tensor: tf.Tensor): void {
    const { gpu } = this;
    const { values } = gpu.tensorMap.get(tensor.dataId);
    if (values) {
      const Stored = tensor.dtype === "float32" ? Float32Array : Int32Array;
      gpu.device.queue.writeBuffer(target, 0, new Stored(values));
    } else {
      const source = queuedBufferOf(gpu, tensor.dataId);
      encoderOf(gpu).copyBufferToBuffer(source, 0, target, 0, 4 * tensor.size);
    }
  }

  /** Binds each dispatch to its buffers, and again only if one of them has moved. */
  private link(): void {
    const { gpu, buffers, groups } = this;
    const moved = new Set<DataId>();
    const follow = (id: DataId, now: DataId) => {
      const buffer = bufferOf(gpu, now);
      if (buffers.get(id) !== buffer) moved.add(id);
      buffers.set(id, buffer);
    };
    for (const id of [...this.constants, ...this.captured]) follow(id, id);
    for (const { variable, id } of this.pins) follow(id, variable.dataId);
    if (groups.length > 0 && moved.size === 0) return;
    for (const [at, call] of this.calls.entries()) {
      const ids = blocksOf(call);
      if (groups[at] && !ids.some((id) => moved.has(id))) continue;
      const resources = [...ids.map((id) => ({ buffer: buffers.get(id) as GPUBuffer })), call.uniforms];
      groups[at] = gpu.device.createBindGroup({
        layout: call.program.pipeline.getBindGroupLayout(0),
        entries: resources.map((resource, binding) => ({ binding, resource })),
      });
    }
  }
}
