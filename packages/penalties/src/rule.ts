import type { RepeatOptions } from "@artrip/core";
import { checkNumber, isMasked, memoryOf, type Rule } from "@artrip/core/internal";

/**
 * A penalty gives a cost for each position of the history. An id loses the greatest cost among the positions that hold
 * it, so the work grows with the history and not with the vocabulary. A cost of Infinity is a ban.
 */
export type Penalty = (ids: Int32Array, vocabulary: number) => Float64Array;

/** Returns what takes the costs of `ids`, times the strength, off the scores, unless that would leave no id to pick. */
export function loweringOf(caller: string, options: RepeatOptions & { strength?: number }) {
  const { exempt } = memoryOf(caller, options);
  const { strength = 1 } = options;
  checkNumber(caller, "strength", strength, "a finite number from 0 up");
  return (scores: Float32Array, ids: Int32Array, costs: Float64Array): void => {
    if (strength === 0) return;
    const before = new Float32Array(ids.length);
    for (let at = 0; at < ids.length; at++) before[at] = scores[ids[at]];
    for (let at = 0; at < ids.length; at++) {
      const lowered = before[at] - strength * costs[at];
      if (lowered < scores[ids[at]] && !(exempt.size > 0 && exempt.has(ids[at]))) scores[ids[at]] = lowered;
    }
    if (scores.every(isMasked)) for (let at = 0; at < ids.length; at++) scores[ids[at]] = before[at];
  };
}

/** Applies the penalties in turn. */
export function ruleOf(
  caller: string,
  options: RepeatOptions & { strength?: number },
  penalties: readonly Penalty[],
): Rule {
  const { recall } = memoryOf(caller, options);
  const lower = loweringOf(caller, options);
  return (scores, history) => {
    const ids = recall(history, scores.length);
    for (const penalty of penalties) lower(scores, ids, penalty(ids, scores.length));
  };
}
