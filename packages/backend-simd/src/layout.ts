import { type Block, bytesFor, type Call } from "./heap";
import { blocksOf } from "./recording";

/** Where each varying block lies in the arena, in bytes. */
interface Layout {
  offsets: Map<Block, number>;
  bytes: number;
}

/** Gives blocks that are never alive together the same memory, which keeps a step in the cache. */
export function layOut(calls: Call[], varying: Set<Block>, inputs: Block[], outputs: Block[]): Layout {
  const lastUse = new Map<Block, number>();
  calls.forEach((call, index) => {
    for (const block of blocksOf(call)) lastUse.set(block, index);
  });
  for (const block of outputs) lastUse.set(block, Infinity);

  const offsets = new Map<Block, number>();
  let alive: { block: Block; start: number; end: number }[] = [];
  let bytes = 0;
  function placeInFirstGap(block: Block): void {
    if (offsets.has(block) || !varying.has(block)) return;
    const needed = bytesFor(block.size);
    let [start, index] = [0, 0];
    for (; index < alive.length && alive[index].start < start + needed; index++) start = alive[index].end;
    alive.splice(index, 0, { block, start, end: start + needed });
    offsets.set(block, start);
    bytes = Math.max(bytes, start + needed);
  }

  inputs.forEach(placeInFirstGap);
  calls.forEach((call, index) => {
    call.writes.forEach(placeInFirstGap);
    alive = alive.filter(({ block }) => (lastUse.get(block) ?? 0) > index);
  });
  return { offsets, bytes };
}
