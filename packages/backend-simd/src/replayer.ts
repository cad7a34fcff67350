import type * as tf from "@tensorflow/tfjs-core";

export type Step = (inputs: tf.Tensor[]) => tf.Tensor[];

/** A recorded step, ready to run again. */
export interface Replayable<Value> {
  /** The memory that it alone holds. */
  constantBytes: number;
  /** Whether the tensors from outside the step are still the ones that it would use. */
  isCurrent(): boolean;
  /** Equal for two plans that do the same to the same tensors. */
  signature(): string;
  replay(values: Value[]): Value[];
  dispose(): void;
}

/** What a real run of a step gave. It has a plan if running that would do the same. */
export interface Recorded<Value> {
  results: Value[];
  plan?: Replayable<Value>;
  recording: { obstacle?: string; cpuOps: Set<string> };
}

/** A backend's way of recording. */
export interface Recorder<Value> {
  /** It has a `recording` while a step is being recorded. */
  backend: { recording?: { obstacle?: string } };
  record(values: Value[], step: Step): Recorded<Value>;
  runPlainly(values: Value[], step: Step): Value[];
  /** Frees what its plans shared. */
  dispose(): void;
}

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
interface Entry<Value> {
  status: ReplayStatus;
  plan?: Replayable<Value>;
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

/** Keeps a plan of one step for each key. */
export class Replayer<Value> {
  status: ReplayStatus = { replayed: false, reason: "No step has run yet.", cpuOps: [] };
  private readonly entries = new Map<string, Entry<Value>>();
  private readonly isPure: boolean;
  private mayHaveChanged = false;

  /** `isPure` is the caller's promise that no JavaScript value in the step changes. Without it, that is checked. */
  constructor(
    readonly recorder: Recorder<Value>,
    options: { isPure: boolean },
  ) {
    this.isPure = options.isPure;
  }

  run(key: string, values: Value[], step: Step): Value[] {
    if (this.recorder.backend.recording) throw new Error("A recorded step cannot be run inside another.");
    const entry = this.entries.get(key) ?? this.add(key);
    try {
      const isDue = ++entry.runs >= entry.nextCheck || entry.isOutdated || this.mayHaveChanged;
      if (!isDue && entry.status.replayed && entry.plan?.isCurrent()) {
        entry.attempts = 0;
        return entry.plan.replay(values);
      }
      return entry.attempts < MOST_ATTEMPTS
        ? this.learn(entry, values, step)
        : this.recorder.runPlainly(values, step);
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
    this.recorder.dispose();
  }

  private add(key: string): Entry<Value> {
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

  /** Records the step, and decides whether to trust the plan. */
  private learn(entry: Entry<Value>, values: Value[], step: Step): Value[] {
    const wasInUse = entry.status.replayed && entry.plan?.isCurrent();
    const { results, plan, recording } = this.recorder.record(values, step);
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
      console.warn(`A step has changed since it was recorded, and is no longer replayed. ${CHANGING}`);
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
}
