import * as tf from "@tensorflow/tfjs-core";
import type { Block, Call, Heap } from "./heap";
import type { Recording } from "./recording";
import { jobOf } from "./threads/jobs";

type Values = tf.backend_util.BackendValues;
type DataId = tf.TensorInfo["dataId"];

export type SimdRecording = Recording<Block, Call>;
export type Numbers = Float32Array | Int32Array | Uint8Array;
export type TensorType = Pick<tf.TensorInfo, "shape" | "dtype">;

/** Strings and complex numbers have no kernels here, so they stay in JavaScript. */
export const isStored = (dtype: tf.DataType): boolean => dtype !== "string" && dtype !== "complex64";

interface Entry {
  dtype: tf.DataType;
  references: number;
  block?: Block;
  values?: Values;
}

/** Keeps tensors in WebAssembly memory and runs routines on them. */
export class Store extends tf.KernelBackend {
  /** Set while a step is being recorded. */
  recording: SimdRecording | undefined;
  private readonly entries = new tf.DataStorage<Entry>(this, tf.engine());

  constructor(readonly heap: Heap) {
    super();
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
    if (dtype === source.dtype) {
      this.incRef(source.dataId);
      return { dataId: source.dataId, shape, dtype };
    }
    const block = this.blockOf(source);
    block.holders++;
    return this.register(block, shape, dtype);
  }

  /** A new tensor with a copy of the elements at `address`. The engine tracks it. */
  copyOf(address: number, { shape, dtype }: TensorType): tf.Tensor {
    const copy = this.create(shape, dtype);
    const block = this.blockOf(copy);
    this.heap.copy(block.address, address, block.size);
    return tf.engine().makeTensorFromTensorInfo(copy, this);
  }

  /** Gives a variable memory of its own, so that writing to it changes no other tensor. */
  unshare(variable: tf.Variable): void {
    const { holders, address } = this.blockOf(variable);
    if (holders === 1) return;
    // The copy outlives any recording, so it is no part of one.
    const { recording } = this;
    this.recording = undefined;
    try {
      tf.tidy(() => variable.assign(this.copyOf(address, variable)));
    } finally {
      this.recording = recording;
    }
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
    const call = { name, routine, writes, reads, numbers };
    const addresses = [...writes, ...reads].map((block) => block?.address ?? 0);
    const job = jobOf(call, addresses, this.heap.team);
    if (job) this.heap.team.run(job);
    else routine(...addresses, ...numbers);
    this.recording?.noteCall(call);
  }

  /** The values at `address`, in the kind of array that TensorFlow.js uses for their type. */
  valuesAt(address: number, { shape, dtype }: TensorType): Numbers {
    const numbers = this.heap.read(address, tf.util.sizeFromShape(shape), dtype === "int32");
    return dtype === "bool" ? new Uint8Array(numbers) : numbers;
  }

  setValuesAt(address: number, numbers: Numbers, dtype: tf.DataType): void {
    // Some cpu kernels return values of another type than their tensor's.
    const isRightType = numbers instanceof Int32Array === (dtype === "int32");
    this.heap.write(
      address,
      isRightType ? numbers : new (dtype === "int32" ? Int32Array : Float32Array)(numbers),
    );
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
    this.recording?.noteWrite(this.blockOf({ dataId, shape, dtype }), shape);
    return dataId;
  }

  override move(
    dataId: DataId,
    values: Values,
    _shape: number[],
    dtype: tf.DataType,
    references: number,
  ): void {
    if (!isStored(dtype)) {
      this.entries.set(dataId, { dtype, references, values });
      return;
    }
    const block = this.allocate(values.length);
    block.holders += references - 1;
    this.setValuesAt(block.address, values as Numbers, dtype);
    this.entries.set(dataId, { dtype, references, block });
  }

  override readSync(dataId: DataId): Values {
    const { dtype, block, values } = this.entries.get(dataId);
    if (!block) return values as Values;
    this.recording?.noteRead(block);
    return this.valuesAt(block.address, { shape: [block.size], dtype });
  }

  /** The values, for a check of input. Unlike a read it lets the step be recorded, so replays go unchecked. */
  peek({ dataId, dtype }: tf.TensorInfo): Numbers {
    return this.heap.viewOf(this.entries.get(dataId).block as Block, dtype === "int32");
  }

  override async read(dataId: DataId): Promise<Values> {
    return this.readSync(dataId);
  }

  override disposeData(dataId: DataId, force = false): boolean {
    if (!this.entries.has(dataId)) return true;
    const entry = this.entries.get(dataId);
    do {
      if (entry.block) this.heap.release(entry.block);
    } while (--entry.references > 0 && force);
    if (entry.references > 0) return false;
    this.entries.delete(dataId);
    return true;
  }

  override incRef(dataId: DataId): void {
    const entry = this.entries.get(dataId);
    entry.references++;
    if (entry.block) entry.block.holders++;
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
    // The memory goes when the garbage collector takes the instance, and no thread holds it.
    this.heap.team.dismiss();
  }
}
