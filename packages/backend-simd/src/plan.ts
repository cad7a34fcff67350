import * as tf from "@tensorflow/tfjs-core";
import type { Block, Call } from "./heap";
import { layOut } from "./layout";
import { blocksOf } from "./recording";
import type { Replayable } from "./replayer";
import type { SimdRecording, Store, TensorType } from "./store";
import { withStrips } from "./strips";
import { jobOf } from "./threads/jobs";

/** Carries one kind of value into a step and out of it. */
export interface Carrier<Value> {
  toTensor(value: Value): tf.Tensor;
  /** The result outlives the step's `tf.tidy`. */
  fromTensor(tensor: tf.Tensor): Value;
  write(address: number, value: Value): void;
  read(address: number, type: TensorType): Value;
}

/** A variable as it was when a recording began. */
export interface Pin {
  variable: tf.Variable;
  block: Block;
  /** Whether no other tensor had the block, so that every use of it was a use of the variable. */
  isAlone: boolean;
}

/** A recorded step, ready to run again. */
export class SimdPlan<Value> implements Replayable<Value> {
  /** The size of the arena that it needs. */
  private readonly bytes: number;
  readonly constantBytes: number;
  private readonly calls: Call[];
  private readonly inputs: Block[];
  private readonly outputs: { block: Block; type: TensorType }[];
  /** The variables that the step assigns, each with the block of its new values. */
  private readonly assigned: { variable: tf.Variable; block: Block }[];
  private readonly offsets: Map<Block, number>;
  private readonly constants: Block[];
  private readonly pins: Pin[];
  /** Blocks of tensors that the step found in a closure. */
  private readonly captured: Block[];
  private readonly updated: Set<Block>;
  /** Where each variable was when the calls were last bound. `assign` moves one. */
  private readonly homes = new Map<Block, Block>();
  private arena: Block | undefined;
  private hasLargeJob = false;
  private bound: (() => void)[] = [];

  constructor(
    private readonly store: Store,
    private readonly carrier: Carrier<Value>,
    private readonly arenaOf: (bytes: number) => Block,
    private readonly recording: SimdRecording,
    tensors: { inputs: tf.Tensor[]; outputs: tf.Tensor[] },
    pins: Pin[],
  ) {
    this.inputs = tensors.inputs.map((tensor) => store.blockOf(tensor));
    this.outputs = tensors.outputs.map((tensor) => ({
      block: store.blockOf(tensor),
      type: { shape: tensor.shape, dtype: tensor.dtype },
    }));
    this.assigned = pins
      .filter(({ variable, block }) => store.blockOf(variable) !== block)
      .map(({ variable }) => ({ variable, block: store.blockOf(variable) }));
    const results = [...this.outputs, ...this.assigned].map(({ block }) => block);
    this.calls = withStrips(recording.neededCalls(results), results, recording, store.heap);
    const given = [...this.inputs, ...recording.draws.map(({ block }) => block)];
    ({ offsets: this.offsets, bytes: this.bytes } = layOut(this.calls, recording.varying, given, results));

    const used = new Set([...this.calls.flatMap(blocksOf), ...results]);
    this.pins = pins.filter(({ block }) => used.has(block));
    for (const { block, isAlone } of this.pins) if (isAlone) this.homes.set(block, block);
    this.captured = [...used].filter((block) => recording.isExternal(block) && !this.homes.has(block));
    this.updated = new Set(this.calls.flatMap(({ writes }) => writes.filter((b) => recording.isExternal(b))));
    this.constants = [...used].filter((block) => recording.constants.has(block));
    for (const block of this.constants) block.holders++;
    this.constantBytes = this.constants.reduce((bytes, { size }) => bytes + 4 * size, 0);
  }

  /** Whether the memory outside the arena is still what the step would use. */
  isCurrent(): boolean {
    const isInPlace = ({ variable, block, isAlone }: Pin) => {
      if (variable.isDisposed || this.store.refCount(variable.dataId) === 0) return false;
      const now = this.store.blockOf(variable);
      return (isAlone || now === block) && (now.holders === 1 || !this.updated.has(block));
    };
    return this.captured.every((block) => block.holders > 0) && this.pins.every(isInPlace);
  }

  /** Equal for two plans that do the same to the same tensors. */
  signature(): string {
    const names = new Map(this.pins.map(({ block, variable }) => [block, `variable ${variable.name}`]));
    for (const block of this.captured) if (!names.has(block)) names.set(block, `tensor ${block.address}`);
    for (const block of this.constants) names.set(block, `constant ${this.store.heap.hash(block)}`);
    const nameOf = (block?: Block) => block && (names.get(block) ?? this.offsets.get(block));
    return [
      ...this.calls.map((call) => [call.name, ...blocksOf(call).map(nameOf), ...call.numbers]),
      ...[...this.outputs, ...this.assigned].map(({ block }) => nameOf(block)),
    ].join();
  }

  private readonly addressOf = (block?: Block): number => {
    if (!block) return 0;
    const offset = this.offsets.get(block);
    return offset === undefined
      ? (this.homes.get(block) ?? block).address
      : (this.arena as Block).address + offset;
  };

  /** Binds each call to its addresses, and again only if the arena or one of its variables has moved. */
  private link(arena: Block): void {
    const moved = new Set<Block | undefined>();
    for (const { variable, block, isAlone } of this.pins) {
      const now = this.store.blockOf(variable);
      if (!isAlone || now === this.homes.get(block)) continue;
      this.homes.set(block, now);
      moved.add(block);
    }
    const isNew = this.arena !== arena;
    if (!isNew && moved.size === 0) return;
    this.arena = arena;
    const hasMoved = (block?: Block) => moved.has(block);
    this.bound = this.calls.map((call, at) =>
      isNew || call.writes.some(hasMoved) || call.reads.some(hasMoved) ? this.bind(call) : this.bound[at],
    );
  }

  private bind(call: Call): () => void {
    const { team } = this.store.heap;
    const addresses = [...call.writes, ...call.reads].map(this.addressOf);
    const job = jobOf(call, addresses, team);
    this.hasLargeJob ||= job?.isLarge === true;
    return job ? () => team.run(job) : call.routine.bind(undefined, ...addresses, ...call.numbers);
  }

  replay(values: Value[]): Value[] {
    const { store, carrier, addressOf } = this;
    this.link(this.arenaOf(this.bytes));
    if (this.hasLargeJob) store.heap.team.wake();
    for (let at = 0; at < values.length; at++) carrier.write(addressOf(this.inputs[at]), values[at]);
    for (const { block, shape } of this.recording.draws) {
      // Drawing as dropout itself does keeps the masks those of an unrecorded step.
      const drawn = tf.randomUniform(shape);
      store.heap.copy(addressOf(block), store.blockOf(drawn).address, block.size);
      drawn.dispose();
    }
    for (const call of this.bound) call();
    const results = this.outputs.map(({ block, type }) => carrier.read(addressOf(block), type));
    // All are copied before any is assigned, since one's new values may be another's old ones.
    const copies = this.assigned.map(({ variable, block }) => store.copyOf(addressOf(block), variable));
    for (const [at, copy] of copies.entries()) {
      this.assigned[at].variable.assign(copy);
      copy.dispose();
    }
    return results;
  }

  dispose(): void {
    for (const block of this.constants) this.store.heap.release(block);
  }
}
