import type { Ids, RepeatOptions } from "@artrip/core";
import { applyRule, checkNumber, checkOptions, REPEAT_OPTIONS, type Rule } from "@artrip/core/internal";
import { byCounts } from "./counts";
import { type Penalty, ruleOf } from "./rule";

/**
 * Options of the repetition penalty.
 * @expand
 */
export interface RepetitionPenaltyOptions extends RepeatOptions {
  /** What a repeat's odds are divided by. The default is 10, which suits lists of items, and 1 changes nothing. */
  penalty?: number;
}

export const DEFAULT_PENALTY = 10;

/** Dividing the odds is a presence penalty of the divisor's logarithm. */
export function byRepeats(caller: string, { penalty = DEFAULT_PENALTY }: RepetitionPenaltyOptions): Penalty {
  checkNumber(caller, "penalty", penalty, "a finite number from 1 up");
  return byCounts(caller, { presence: Math.log(penalty) });
}

export function repeatsRule(caller: string, options: RepetitionPenaltyOptions): Rule {
  checkOptions(caller, options, ["penalty", ...REPEAT_OPTIONS]);
  return ruleOf(caller, options, [byRepeats(caller, options)]);
}

/**
 * Makes each id of the history less likely: $\hat{h}_i = h_i - \log \theta$, where $h_i$ is its logit and $\theta$ the
 * `penalty`. Dividing the logit instead, as is common, would raise a negative one and depend on the logits' offset.
 *
 * @param logits - The next position's `[ids]` logits. Probabilities are refused.
 * @param history - The ids so far. Those outside the vocabulary are passed over.
 * @param options - The penalty, and which ids count.
 * @returns A changed copy of the logits.
 * @example
 * ```js
 * import { penalizeRepeats } from "@artrip/penalties/plain";
 *
 * [...penalizeRepeats(Float32Array.of(-1, -1), [0], { penalty: 2 })]; // => [-1.6931, -1]
 * ```
 */
export function penalizeRepeats(
  logits: Float32Array,
  history: Ids,
  options: RepetitionPenaltyOptions = {},
): Float32Array {
  return applyRule("penalizeRepeats", repeatsRule("penalizeRepeats", options), logits, history);
}
