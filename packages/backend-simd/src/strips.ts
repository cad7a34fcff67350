// A loss on large logits is dozens of passes over tensors that no cache holds. Run on one strip of rows after
// another, the same passes keep what lies between them in the cache, and give the very same numbers.

import type { Block, Call, Heap } from "./heap";
import { layOut } from "./layout";
import { blocksOf } from "./recording";
import { type Split, splitOf } from "./splits";
import type { SimdRecording } from "./store";
import type { Argument, Job, UnitCall } from "./threads/team";

/** Tensors with fewer elements than this stay in the second-level cache as they are. */
const LARGE = 2 ** 17;
/** The elements in one strip of the largest tensor, if its rows allow. */
const STRIP = 2 ** 12;
const FEWEST_STRIPS = 8;

const gcd = (a: number, b: number): number => (b === 0 ? a : gcd(b, a % b));
const largestOf = (call: Call): number => Math.max(...partedBlocks(call).map(({ size }) => size));
const partsOf = (call: Call): number => call.numbers[splitOf(call)?.countAt ?? -1] ?? 1;
const isLarge = (call: Call): boolean => partsOf(call) >= FEWEST_STRIPS && largestOf(call) >= LARGE;

function partedBlocks(call: Call): Block[] {
  const { shared } = splitOf(call) as Split;
  return blocksOf({ ...call, reads: call.reads.filter((_, at) => !shared.includes(at)) });
}

/** Calls in order, with the blocks that they touch. */
class Sequence {
  readonly calls: Call[] = [];
  readonly written = new Set<Block | undefined>();
  readonly touched = new Set<Block>();

  add(call: Call): void {
    this.calls.push(call);
    for (const block of call.writes) this.written.add(block);
    for (const block of blocksOf(call)) this.touched.add(block);
  }

  mustPrecede({ reads, writes }: Call): boolean {
    return reads.some((block) => this.written.has(block)) || writes.some((block) => this.touched.has(block));
  }
}

/** Sorts calls into those that can run in strips with the first, and those that must come before or after them. */
function gatherGroup([first, ...rest]: Call[]) {
  const [before, group, after] = [[] as Call[], new Sequence(), new Sequence()];
  let parts = partsOf(first);
  group.add(first);
  for (const call of rest) {
    const isTied = group.mustPrecede(call);
    const fits =
      gcd(parts, partsOf(call)) >= FEWEST_STRIPS &&
      !splitOf(call)?.shared.some((at) => group.written.has(call.reads[at]));
    if (after.mustPrecede(call) || (isTied && !fits)) after.add(call);
    else if (fits && (isTied || isLarge(call))) {
      group.add(call);
      parts = gcd(parts, partsOf(call));
    } else before.push(call);
  }
  return { before, group: group.calls, after: after.calls, parts };
}

/** One call that runs a group strip by strip. Blocks that only the group uses shrink to a strip for each thread. */
function inStrips(
  group: Call[],
  parts: number,
  usedLater: Set<Block>,
  recording: SimdRecording,
  heap: Heap,
): Call {
  const largest = Math.max(...group.map(largestOf));
  let strips = Math.min(parts, Math.ceil(largest / STRIP));
  while (parts % strips !== 0) strips--;

  const written = group.flatMap(({ writes }) => writes);
  const shrunk = new Map(
    written
      .filter((block) => !usedLater.has(block))
      .map((block) => [block, { ...block, size: block.size / strips }]),
  );
  const shrink = (block: Block) => shrunk.get(block) ?? block;
  const narrow = group.map((call) => ({
    ...call,
    writes: call.writes.map(shrink),
    reads: call.reads.map((block) => block && shrink(block)),
  }));
  const { offsets, bytes } = layOut(narrow, new Set(shrunk.values()), [], []);
  const { size: threads } = heap.team;
  const scratch: Block = { address: 0, size: (threads * bytes) / 4, holders: 0 };
  recording.varying.add(scratch);

  /** Gradients use whole tensors of ones or zeros, and one strip of such a tensor serves for all. */
  function oneStripOf(block: Block): Block | undefined {
    const isParted = (call: Call) => !splitOf(call)?.shared.some((at) => call.reads[at] === block);
    if (!recording.constants.has(block) || !group.every(isParted) || !heap.isUniform(block)) return undefined;
    const strip = heap.allocate(block.size / strips);
    heap.copy(strip.address, block.address, strip.size);
    recording.constants.add(strip);
    return strip;
  }

  const writes = [scratch, ...written.filter((block) => !shrunk.has(block))];
  const outside = [...new Set(group.flatMap(blocksOf))].filter((block) => !written.includes(block));
  const reads = outside.map((block) => oneStripOf(block) ?? block);
  const given = [...writes, ...outside];
  const stepsAt = (addresses: number[]): UnitCall[] =>
    narrow.map((call) => {
      const { countAt, shared } = splitOf(call) as Split;
      const operands = [...call.writes, ...call.reads].map((block, at): Argument => {
        if (!block) return { first: 0 };
        const offset = offsets.get(block);
        if (offset !== undefined) return { first: addresses[0] + offset, perThread: bytes };
        const isStill =
          shared.includes(at - call.writes.length) || (!reads.includes(block) && !writes.includes(block));
        return { first: addresses[given.indexOf(block)], perUnit: isStill ? 0 : (4 * block.size) / strips };
      });
      const numbers = call.numbers.with(countAt, call.numbers[countAt] / strips);
      return { name: call.name, args: [...operands, ...numbers.map((first) => ({ first }))] };
    });

  let bound: { key: string; job: Job } | undefined;
  function routine(...addresses: number[]): void {
    const key = addresses.join();
    if (bound?.key !== key)
      bound = { key, job: heap.team.jobFor(stepsAt(addresses), strips, { threads, isLarge: true }) };
    heap.team.run(bound.job);
  }
  const name = JSON.stringify(stepsAt(given.map((_, at) => at)));
  return { name, routine, writes, reads, numbers: [] };
}

/** The same work as `calls`, with each chain of passes over large tensors made one call. */
export function withStrips(calls: Call[], results: Block[], recording: SimdRecording, heap: Heap): Call[] {
  const done: Call[] = [];
  let left = calls;
  for (let start = left.findIndex(isLarge); start >= 0; start = left.findIndex(isLarge)) {
    const { before, group, after, parts } = gatherGroup(left.slice(start));
    const usedLater = new Set([...results, ...after.flatMap(blocksOf)]);
    const joined = group.length > 1 ? inStrips(group, parts, usedLater, recording, heap) : group[0];
    for (const call of [...left.slice(0, start), ...before, joined]) done.push(call);
    left = after;
  }
  return done.concat(left);
}
