import * as tf from "@tensorflow/tfjs-core";
import { type CompiledStep, compileStep, type StepFunction } from "./compile";
import type { Block, Heap } from "./heap";
import type { Recording } from "./recording";

type Values = tf.backend_util.BackendValues;
type DataId = tf.TensorInfo["dataId"];

interface Entry {
  dtype: tf.DataType;
  references: number;
  block?: Block;
  /** Strings and complex numbers have no kernels here, so they stay in JavaScript. */
  values?: Values;
}

/** Keeps tensors in WebAssembly memory and runs kernels on them. */
export class SimdBackend extends tf.KernelBackend {
  /** Set while a step is being recorded. */
  recording: Recording | undefined;
  private readonly entries = new tf.DataStorage<Entry>(this, tf.engine());

  constructor(readonly heap: Heap) {
    super();
  }

  /** See `compileStep` in `@artrip/nn`, which finds this method by its name. */
  compileStep(step: StepFunction): CompiledStep {
    return compileStep(this, step);
  }

  blockOf({ dataId }: tf.TensorInfo): Block {
    return this.entries.get(dataId).block as Block;
  }

  /** A new tensor whose values are not yet set. */
  create(shape: number[], dtype: tf.DataType): tf.TensorInfo {
    return this.register(this.allocate(tf.util.sizeFromShape(shape)), shape, dtype);
  }

  /** A new tensor on the memory of `source`. */
  alias(source: tf.TensorInfo, shape: number[], dtype = source.dtype): tf.TensorInfo {
    const block = this.blockOf(source);
    block.holders++;
    return this.register(block, shape, dtype);
  }

  /** Gives a tensor memory of its own, so that writing to it changes no clone. */
  unshare(tensor: tf.TensorInfo): void {
    const entry = this.entries.get(tensor.dataId);
    const shared = entry.block as Block;
    if (shared.holders === 1) return;
    entry.block = this.heap.allocate(shared.size);
    this.heap.write(entry.block.address, this.heap.read(shared.address, shared.size, true));
    this.heap.release(shared);
  }

  /** Runs a WebAssembly routine. A missing input is passed as address 0. */
  launch(
    name: string,
    outputs: tf.TensorInfo[],
    inputs: (tf.TensorInfo | undefined)[],
    numbers: number[],
  ): void {
    const routine = this.heap.routines[name];
    const writes = outputs.map((output) => this.blockOf(output));
    const reads = inputs.map((input) => input && this.blockOf(input));
    routine(
      ...writes.map((block) => block.address),
      ...reads.map((block) => block?.address ?? 0),
      ...numbers,
    );
    this.recording?.noteCall({ routine, writes, reads, numbers });
  }

  private allocate(size: number): Block {
    const block = this.heap.allocate(size);
    this.recording?.noteAllocation(block);
    return block;
  }

  private register(block: Block, shape: number[], dtype: tf.DataType): tf.TensorInfo {
    const dataId = {};
    this.entries.set(dataId, { dtype, references: 1, block });
    return { dataId, shape, dtype };
  }

  override write(values: Values, shape: number[], dtype: tf.DataType): DataId {
    const dataId = {};
    this.move(dataId, values, shape, dtype, 1);
    return dataId;
  }

  override move(
    dataId: DataId,
    values: Values,
    _shape: number[],
    dtype: tf.DataType,
    references: number,
  ): void {
    if (dtype === "string" || dtype === "complex64") {
      this.entries.set(dataId, { dtype, references, values });
      return;
    }
    const numbers = values as Float32Array | Int32Array | Uint8Array;
    const block = this.allocate(numbers.length);
    // Some cpu kernels return values of another type than their tensor's.
    const isRightType = numbers instanceof Int32Array === (dtype === "int32");
    this.heap.write(
      block.address,
      isRightType ? numbers : new (dtype === "int32" ? Int32Array : Float32Array)(numbers),
    );
    this.entries.set(dataId, { dtype, references, block });
  }

  override readSync(dataId: DataId): Values {
    const { dtype, block, values } = this.entries.get(dataId);
    if (!block) return values as Values;
    this.recording?.noteRead(block);
    const numbers = this.heap.read(block.address, block.size, dtype === "int32");
    return dtype === "bool" ? new Uint8Array(numbers) : numbers;
  }

  override async read(dataId: DataId): Promise<Values> {
    return this.readSync(dataId);
  }

  override disposeData(dataId: DataId, force = false): boolean {
    if (!this.entries.has(dataId)) return true;
    const entry = this.entries.get(dataId);
    if (--entry.references > 0 && !force) return false;
    if (entry.block) this.heap.release(entry.block);
    this.entries.delete(dataId);
    return true;
  }

  override incRef(dataId: DataId): void {
    this.entries.get(dataId).references++;
  }

  override refCount(dataId: DataId): number {
    return this.entries.has(dataId) ? this.entries.get(dataId).references : 0;
  }

  override numDataIds(): number {
    return this.entries.numDataIds();
  }

  override memory(): { unreliable: boolean; heapBytesInUse: number; heapBytesReserved: number } {
    return {
      unreliable: false,
      heapBytesInUse: this.heap.bytesInUse,
      heapBytesReserved: this.heap.bytesReserved,
    };
  }

  override async time(action: () => void): Promise<tf.BackendTimingInfo> {
    const began = tf.util.now();
    action();
    return { kernelMs: tf.util.now() - began };
  }

  override floatPrecision(): 32 {
    return 32;
  }

  override dispose(): void {
    // The memory goes when the garbage collector takes the instance.
  }
}
