import * as tf from "@tensorflow/tfjs-core";

/** What one call of a kernel touches. A block is whatever holds a tensor's values on the backend. */
export interface Touches<Block> {
  writes: Block[];
  reads: (Block | undefined)[];
}

export const blocksOf = <Block>({ writes, reads }: Touches<Block>): Block[] => [
  ...writes,
  ...reads.filter((block) => block !== undefined),
];

/** Keeps a block's memory from being freed, and lets it go again. */
export interface Holder<Block> {
  hold(block: Block): void;
  release(block: Block): void;
}

/** The ops that are running, outermost first. TensorFlow.js opens a scope in the name of each. */
const runningOps = (): string[] =>
  tf
    .engine()
    .state.scopeStack.filter(({ name }) => name.endsWith(tf.OP_SCOPE_SUFFIX))
    .map(({ name }) => name.slice(0, -tf.OP_SCOPE_SUFFIX.length));

/** The function that called into TensorFlow.js to read values, as a stack trace names it. */
function reader(): string {
  const frames = new Error().stack?.split("\n") ?? [];
  const caller = frames[frames.findLastIndex((frame) => /\b(data|array|buffer)(Sync)?[ @]/.test(frame)) + 1];
  return runningOps()[0] ?? `the code ${caller?.trim() ?? "in it"}`;
}

/**
 * Watches one run of a step. A block made during the run is a constant until it is found to depend on an
 * input or on a block from outside, such as a variable; from then on it is varying.
 */
export class Recording<Block, Call extends Touches<Block>> {
  readonly calls: Call[] = [];
  /** The recording holds these, so that a plan can keep their values. */
  readonly constants = new Set<Block>();
  readonly varying = new Set<Block>();
  /** The uniform numbers behind each dropout mask that has no seed. */
  readonly draws: { block: Block; shape: number[] }[] = [];
  /** The kernels that ran on the cpu backend, on values that vary. */
  readonly cpuOps = new Set<string>();
  /** The first thing that the step did which a replay could not do again. */
  obstacle: string | undefined;
  private isDrawing = false;

  constructor(private readonly holder: Holder<Block>) {}

  /** Runs the step, and sees whether it draws random numbers. */
  watch<Result>(step: () => Result): Result {
    const { random } = Math;
    Math.random = () => {
      this.noteRandom();
      return random();
    };
    try {
      return step();
    } finally {
      Math.random = random;
    }
  }

  noteAllocation(block: Block): void {
    this.holder.hold(block);
    this.constants.add(block);
  }

  noteVarying(block: Block): void {
    if (!this.constants.delete(block)) return;
    this.varying.add(block);
    this.holder.release(block);
  }

  noteCall(call: Call): void {
    this.calls.push(call);
    if (blocksOf(call).every((block) => this.constants.has(block))) return;
    for (const block of call.writes) this.noteVarying(block);
  }

  noteRead(block: Block): void {
    if (!this.constants.has(block)) this.obstacle ??= `${reader()} reads a tensor's values into JavaScript.`;
  }

  /** A random op that has no seed takes one from `Math.random`. Only dropout's can be drawn again. */
  private noteRandom(): void {
    const [outer, op] = ["", "", ...runningOps()].slice(-2);
    if (outer === "dropout") this.isDrawing = true;
    else this.obstacle ??= `${op || "A call of Math.random"} draws random numbers in JavaScript.`;
  }

  /** Random ops have no kernel: they draw in JavaScript, and all that a backend sees is the write. */
  noteWrite(block: Block, shape: number[]): void {
    if (!this.isDrawing) return;
    this.isDrawing = false;
    this.noteVarying(block);
    this.draws.push({ block, shape });
  }

  isExternal(block: Block): boolean {
    return !this.constants.has(block) && !this.varying.has(block);
  }

  /** The calls that `outputs` and the external blocks depend on, less those that only make constants. */
  neededCalls(outputs: Block[]): Call[] {
    const needed = new Set(outputs);
    const isNeeded = (block: Block) =>
      !this.constants.has(block) && (needed.has(block) || this.isExternal(block));
    return this.calls
      .toReversed()
      .filter((call) => {
        if (!call.writes.some(isNeeded)) return false;
        for (const block of call.reads) if (block) needed.add(block);
        return true;
      })
      .reverse();
  }

  dispose(): void {
    for (const block of this.constants) this.holder.release(block);
  }
}
