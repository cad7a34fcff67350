import type { Block, Heap, Routine } from "./heap";

/** One call of a WebAssembly routine. */
export interface Call {
  routine: Routine;
  writes: Block[];
  reads: (Block | undefined)[];
  numbers: number[];
}

export const blocksOf = ({ writes, reads }: Call): Block[] => [
  ...writes,
  ...reads.filter((block) => block !== undefined),
];

/**
 * Watches one run of a step. A block made during the run is a constant until it is found to depend on an
 * input or on a block from outside, such as a variable; from then on it is varying.
 */
export class Recording {
  readonly calls: Call[] = [];
  /** The recording holds these, so that a plan can keep their values. */
  readonly constants = new Set<Block>();
  readonly varying = new Set<Block>();
  /** False once JavaScript has read a value that may be another next time. */
  isReplayable = true;

  constructor(private readonly heap: Heap) {}

  noteAllocation(block: Block): void {
    block.holders++;
    this.constants.add(block);
  }

  noteVarying(block: Block): void {
    if (!this.constants.delete(block)) return;
    this.varying.add(block);
    this.heap.release(block);
  }

  noteCall(call: Call): void {
    this.calls.push(call);
    if (blocksOf(call).every((block) => this.constants.has(block))) return;
    for (const block of call.writes) this.noteVarying(block);
  }

  noteRead(block: Block): void {
    if (!this.constants.has(block)) this.isReplayable = false;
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
    for (const block of this.constants) this.heap.release(block);
  }
}
