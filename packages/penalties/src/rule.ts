import type { RepeatOptions } from "@artrip/core";
import { checkNumber, memoryOf, type Rule } from "@artrip/core/internal";

/**
 * A penalty gives a cost for each position of the history. An id loses the greatest cost among the positions that hold
 * it, so the work grows with the history and not with the vocabulary. A cost of Infinity is a ban.
 */
export type Penalty = (ids: Int32Array, vocabulary: number) => Float64Array;

/** Applies the penalties in turn, each multiplied by the strength. One that would leave no id to pick is skipped. */
export function ruleOf(
  caller: string,
  options: RepeatOptions & { strength?: number },
  penalties: readonly Penalty[],
): Rule {
  const { exempt, recall } = memoryOf(caller, options);
  const { strength = 1 } = options;
  checkNumber(caller, "strength", strength, "a finite number from 0 up");
  if (strength === 0) return () => {};
  return (scores, history) => {
    const ids = recall(history, scores.length);
    const before = new Float32Array(ids.length);
    for (const penalty of penalties) {
      const costs = penalty(ids, scores.length);
      for (let at = 0; at < ids.length; at++) before[at] = scores[ids[at]];
      for (let at = 0; at < ids.length; at++) {
        if (exempt.size > 0 && exempt.has(ids[at])) continue;
        scores[ids[at]] = Math.min(scores[ids[at]], before[at] - strength * costs[at]);
      }
      if (scores.every((score) => score === -Infinity)) {
        for (let at = 0; at < ids.length; at++) scores[ids[at]] = before[at];
      }
    }
  };
}
