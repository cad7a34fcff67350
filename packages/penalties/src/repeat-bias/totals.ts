// The softmax's total over the ids that a history lacks. It is the only work that grows with the number of ids.

import type { Past } from "./bias";

/** Scores this far below the reference add nothing that a float32 could hold. */
const DEPTH = 40;
/** A new reference is set this far above the score that passed the old one, so that few pass it. */
const HEADROOM = 8;
const STEPS_PER_UNIT = 128;
const TABLE_SIZE = DEPTH * STEPS_PER_UNIT;
/** How far `exp` falls in one step. A line between two entries is within 1e-5 of it. */
const FALL = -Math.expm1(-1 / STEPS_PER_UNIT);
let table: Float64Array | undefined;

/** A model's chances at one position. */
export interface Chances {
  /** The logarithm of an id's chance, times the number of ids. */
  logLiftOf(id: number): number;
  /** The chance of all the ids that the history lacks. */
  unseen: number;
}

/**
 * The log of the sum of `exp(scores)`, leaving out the ids in `gaps`, which are sorted and end in the number of ids.
 * It is NaN if a score is NaN or Infinity. A table is several times faster than `Math.exp`.
 */
function logTotalBetween(scores: ArrayLike<number>, gaps: Int32Array): number {
  table ??= Float64Array.from({ length: TABLE_SIZE }, (_, at) => Math.exp(-at / STEPS_PER_UNIT));
  // A bundler may turn the constants into variables, which the loop would then look up each time.
  const [powers, scale, size, fall] = [table, STEPS_PER_UNIT, TABLE_SIZE, FALL];
  let reference = -Number.MAX_VALUE;
  let total = 0;
  for (let gap = 0, id = 0; gap < gaps.length; gap++, id++) {
    for (const end = gaps[gap]; id < end; id++) {
      const depth = (reference - scores[id]) * scale;
      if (depth >= 0 && depth < size) {
        const step = depth | 0;
        total += powers[step] * (1 - (depth - step) * fall);
      } else if (!(depth > 0)) {
        if (!(scores[id] < Infinity)) return Number.NaN;
        const raised = scores[id] + HEADROOM;
        total = total * Math.exp(reference - raised) + Math.exp(scores[id] - raised);
        reference = raised;
      }
    }
  }
  return reference + Math.log(total);
}

/** With fewer ids than this, a rough total saves no time worth having. */
const MANY_IDS = 1000;
/** Further from 0 than this, a float's leading bits say too little. */
const ROUGH_RANGE = 30;
let byLeadingBits: Float32Array | undefined;

/** The same within 2%, and three times as fast: each power is looked up by its score's first 18 bits. */
function roughLogTotalBetween(scores: ArrayLike<number>, gaps: Int32Array): number {
  if (!(scores instanceof Float32Array) || scores.length < MANY_IDS) return logTotalBetween(scores, gaps);
  if (!byLeadingBits) {
    const middles = Uint32Array.from({ length: 2 ** 18 }, (_, leading) => (leading << 14) + 2 ** 13);
    byLeadingBits = new Float32Array(middles.buffer).map(Math.exp);
    byLeadingBits[new Uint32Array(Float32Array.of(-Infinity).buffer)[0] >>> 14] = 0;
  }
  const [powers, bits] = [byLeadingBits, new Int32Array(scores.buffer, scores.byteOffset, scores.length)];
  let even = 0;
  let odd = 0;
  for (let gap = 0, id = 0; gap < gaps.length; gap++, id++) {
    const end = gaps[gap];
    for (; id + 1 < end; id += 2) {
      even += powers[bits[id] >>> 14];
      odd += powers[bits[id + 1] >>> 14];
    }
    if (id < end) even += powers[bits[id++] >>> 14];
  }
  const logTotal = Math.log(even + odd);
  return Math.abs(logTotal) < ROUGH_RANGE ? logTotal : logTotalBetween(scores, gaps);
}

/**
 * Gives nothing for scores that have no softmax, such as NaN at padding or a ban on every id.
 * `isRough` suits a fit, in which small errors average out.
 */
export function chancesOf(
  scores: ArrayLike<number>,
  { standings }: Past,
  isRough = false,
): Chances | undefined {
  const gaps = new Int32Array(standings.length + 1).fill(scores.length);
  standings.forEach(({ id }, at) => {
    gaps[at] = id;
  });
  const logUnseen = (isRough ? roughLogTotalBetween : logTotalBetween)(scores, gaps.sort());
  const best = standings.reduce((most, { id }) => Math.max(most, scores[id]), logUnseen);
  const total = standings.reduce(
    (sum, { id }) => sum + Math.exp(scores[id] - best),
    Math.exp(logUnseen - best),
  );
  const logTotal = best + Math.log(total);
  if (!Number.isFinite(logTotal)) return undefined;
  const logAverage = logTotal - Math.log(scores.length);
  return { logLiftOf: (id) => scores[id] - logAverage, unseen: Math.exp(logUnseen - logTotal) };
}
