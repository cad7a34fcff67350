import type { Ids, RepeatOptions } from "@artrip/core";
import { applyRule, checkNumber, checkOptions, REPEAT_OPTIONS } from "@artrip/core/internal";
import { phraseLengths } from "./phrase-lengths";
import { type Penalty, ruleOf } from "./rule";

/**
 * Options of the n-gram ban.
 * @expand
 */
export interface NgramOptions extends RepeatOptions {
  /** No run of this many ids may occur twice. */
  ngram: number;
}

export function byNgrams(caller: string, ngram: number): Penalty {
  checkNumber(caller, "ngram", ngram, "a whole number from 1 up");
  return (ids) => {
    const lengths = phraseLengths(ids);
    const costs = new Float64Array(ids.length);
    for (let at = 0; at < ids.length; at++) if (lengths[at] >= ngram) costs[at] = Infinity;
    return costs;
  };
}

/**
 * Bans each id that would repeat a run of `ngram` ids, by setting its logit to -Infinity.
 * If that would leave no id to pick, it bans none.
 *
 * @param logits - The next position's `[ids]` logits. Probabilities are refused.
 * @param history - The ids so far. Those outside the vocabulary are passed over.
 * @param options - The length of a run, and which ids count.
 * @returns A changed copy of the logits.
 * @example
 * ```js
 * import { banNgrams } from "@artrip/penalties/plain";
 *
 * [...banNgrams(new Float32Array(3), [0, 1, 2, 0], { ngram: 2 })]; // => [0, -Infinity, 0]
 * ```
 */
export function banNgrams(logits: Float32Array, history: Ids, options: NgramOptions): Float32Array {
  const caller = "banNgrams";
  checkOptions(caller, options, ["ngram", ...REPEAT_OPTIONS]);
  return applyRule(caller, ruleOf(caller, options, [byNgrams(caller, options.ngram)]), logits, history);
}
