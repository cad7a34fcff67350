import { bitsPerIdOf } from "../curves";
import { hidesSource, type Writing } from "./costs";
import { type Allowance, cycleAtEnd } from "./cycles";

/** Twelve rows that differ in one place may be the months of a year. */
const ALLOWANCE: Allowance = { weight: 24, variants: 11 };
const HIDDEN_ALLOWANCE: Allowance = { ...ALLOWANCE, weight: 48 };
const COST_PER_EXCESS = 0.35;
/** What a block's third copy costs if the model hesitated over the second, and if nobody knows whether it did. */
const [THIRD_COPY, THIRD_COPY_UNSEEN] = [5, 2];
const SHORTEST_BLOCK_BITS = 60;

/** How many ids at the end are a block and its copy, if that looks unplanned. Otherwise it is 0. */
function doubledSpan({ ids, promptLength, vocabulary, doubts }: Writing, lengths: Int32Array): number {
  const count = ids.length - promptLength;
  for (let period = Math.ceil(SHORTEST_BLOCK_BITS / bitsPerIdOf(vocabulary)); 2 * period <= count; period++) {
    const copied = Math.min(lengths[ids.length - period] - 1, count - period);
    if (copied < period) continue;
    // A row of a grid, or a run of zeros, is made of a few ids.
    const isVaried = new Set(ids.subarray(-period)).size >= Math.max(4, Math.min(10, period / 2));
    const hesitated = doubts?.slice(count - copied, count).some((doubt) => doubt > 0.3) ?? true;
    return isVaried && hesitated ? copied + period : 0;
  }
  return 0;
}

/** What an id loses for going on with a loop, however sure the model is. It is 0 if no loop is under way. */
export function pressureOf(writing: Writing, lengths: Int32Array): number {
  const { ids, promptLength, doubts } = writing;
  const [prompt, answer] = [ids.subarray(0, promptLength), ids.subarray(promptLength)];
  const loop = cycleAtEnd(answer, lengths.subarray(promptLength), {
    allowanceOf: () => (hidesSource(writing) ? HIDDEN_ALLOWANCE : ALLOWANCE),
    isProgress: (_, at) => prompt.includes(answer[at]),
  });
  const doubled = hidesSource(writing) ? 0 : doubledSpan(writing, lengths);
  if (!loop && !doubled) return 0;

  const pressure =
    COST_PER_EXCESS * (loop?.excess ?? 0) + (doubled && (doubts ? THIRD_COPY : THIRD_COPY_UNSEEN));
  const span = Math.max(doubled, loop?.period ? answer.length - loop.start + loop.period : 0);
  // As many copies as the prompt has are a quotation.
  const quoted = lengths.subarray(0, promptLength).reduce((most, length) => Math.max(most, length - 1), 0);
  return pressure * Math.max(0, 1 - quoted / span);
}
