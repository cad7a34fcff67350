import * as tf from "@tensorflow/tfjs-core";
import type { Block } from "./heap";
import type { Carrier, Plan } from "./plan";
import { record, type Step } from "./record";
import type { Store } from "./store";

/** How the latest step ran. */
export interface ReplayStatus {
  /** Whether steps of its shape are replayed from a recording. */
  replayed: boolean;
  /** Why they are not, with the op or the line of code at fault. */
  reason?: string;
  /** The kernels in it that run on TensorFlow.js's cpu backend. They are replayed too, but slowly. */
  cpuOps: string[];
}

/** What is known about the step at one set of input shapes. */
interface Entry {
  status: ReplayStatus;
  plan?: Plan;
  signature?: string;
  /** Whether the step is known to have changed since it was recorded at these shapes. */
  isOutdated?: boolean;
  runs: number;
  /** The run at which a trusted plan is next compared with a fresh recording. */
  nextCheck: number;
  /** Recordings since the last replay, less those that a change called for. */
  attempts: number;
}

/** A first call often does more than the later ones, so a step gets a few chances to settle. */
const MOST_ATTEMPTS = 5;
const FIRST_CHECK = 128;
const CHECK_EVERY = 1024;
/** Past this, the oldest plans are dropped. */
const MOST_CONSTANT_BYTES = 2 ** 29;

const UNCONFIRMED = "A step is replayed once two recordings of it agree, and so far they have not.";
const CHANGING =
  "It differs from one call to the next: a loss or layer uses a JavaScript value that changes, or keeps " +
  "state as a stateful RNN does. Keep such a value in a tf.variable.";

/** Keeps a plan of one step for each key. All of them share one arena. */
export class Replayer<Value> {
  status: ReplayStatus = { replayed: false, reason: "No step has run yet.", cpuOps: [] };
  private readonly entries = new Map<string, Entry>();
  private arena: Block | undefined;
  private readonly isPure: boolean;
  private mayHaveChanged = false;

  /** `isPure` is the caller's promise that no JavaScript value in the step changes. Without it, that is checked. */
  constructor(
    private readonly store: Store,
    private readonly carrier: Carrier<Value>,
    options: { isPure: boolean },
  ) {
    this.isPure = options.isPure;
  }

  run(key: string, values: Value[], step: Step): Value[] {
    if (this.store.recording) throw new Error("simd backend: a recorded step cannot be run inside another.");
    const entry = this.entries.get(key) ?? this.add(key);
    try {
      const isDue = ++entry.runs >= entry.nextCheck || entry.isOutdated || this.mayHaveChanged;
      if (!isDue && entry.status.replayed && entry.plan?.isCurrent()) {
        entry.attempts = 0;
        return entry.plan.replay(this.arenaFor(entry.plan), this.carrier, values);
      }
      return entry.attempts < MOST_ATTEMPTS ? this.learn(entry, values, step) : this.runPlainly(values, step);
    } finally {
      this.status = entry.status;
    }
  }

  /** Has the next step recorded afresh. If it has changed, it is learned again at every shape. */
  expectChange(): void {
    this.mayHaveChanged = true;
  }

  dispose(): void {
    for (const { plan } of this.entries.values()) plan?.dispose();
    this.entries.clear();
    this.releaseArena();
  }

  private add(key: string): Entry {
    let bytes = 0;
    for (const [other, { plan }] of [...this.entries].reverse()) {
      bytes += plan?.constantBytes ?? 0;
      if (bytes <= MOST_CONSTANT_BYTES) continue;
      plan?.dispose();
      this.entries.delete(other);
    }
    const status = { replayed: false, reason: UNCONFIRMED, cpuOps: [] };
    const entry = { status, runs: 0, nextCheck: 0, attempts: 0 };
    this.entries.set(key, entry);
    return entry;
  }

  private runPlainly(values: Value[], step: Step): Value[] {
    let results: Value[] = [];
    tf.tidy(() => {
      results = step(values.map(this.carrier.toTensor)).map(this.carrier.fromTensor);
    });
    return results;
  }

  /** Records the step, and decides whether to trust the plan. */
  private learn(entry: Entry, values: Value[], step: Step): Value[] {
    const wasInUse = entry.status.replayed && entry.plan?.isCurrent();
    const { results, plan, recording } = record(this.store, this.carrier, values, step);
    const signature = this.isPure ? undefined : plan?.signature();
    const agrees = this.isPure || (signature !== undefined && signature === entry.signature);
    const isChangeExpected = this.mayHaveChanged || entry.isOutdated;
    if (this.mayHaveChanged && (!agrees || entry.isOutdated))
      for (const other of this.entries.values()) other.isOutdated = true;
    this.mayHaveChanged = false;
    entry.plan?.dispose();
    Object.assign(entry, { plan, signature, isOutdated: false });
    if (!isChangeExpected) entry.attempts++;
    entry.nextCheck = this.isPure
      ? Infinity
      : entry.runs + (entry.runs < FIRST_CHECK ? FIRST_CHECK : CHECK_EVERY);

    if (!agrees && wasInUse && !isChangeExpected) {
      // Some replays were out of date, which nothing else would tell the user.
      console.warn(
        `simd backend: a step has changed since it was recorded, and is no longer replayed. ${CHANGING}`,
      );
      entry.attempts = MOST_ATTEMPTS;
      for (const other of this.entries.values()) other.isOutdated = true;
    }
    let reason = recording.obstacle;
    if (!agrees) reason ??= entry.attempts < MOST_ATTEMPTS ? UNCONFIRMED : CHANGING;
    if (entry.attempts >= MOST_ATTEMPTS) {
      reason ??= "Each call finds that a tensor which the last one used is gone.";
      plan?.dispose();
      entry.plan = undefined;
    }
    entry.status = { replayed: !reason, ...(reason && { reason }), cpuOps: [...recording.cpuOps] };
    return results;
  }

  private arenaFor({ bytes }: Plan): Block {
    if (this.arena && 4 * this.arena.size < bytes) this.releaseArena();
    this.arena ??= this.store.heap.allocate(bytes / 4);
    return this.arena;
  }

  private releaseArena(): void {
    if (this.arena) this.store.heap.release(this.arena);
    this.arena = undefined;
  }
}
