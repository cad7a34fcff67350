import type { Ids, RepeatOptions } from "@artrip/core";
import { applyRule, checkOptions, memoryOf, REPEAT_OPTIONS, type Rule } from "@artrip/core/internal";
import { byPhrases, type DryOptions } from "./curves";
import { guardOf } from "./loops/guard";
import { ruleOf } from "./rule";

export type { DryOptions };

/**
 * Options of the phrase penalty.
 * @expand
 */
export interface PhraseOptions extends RepeatOptions {
  /** Multiplies what an id loses. The default is 1, and 0 changes nothing. */
  strength?: number;
  /** Ids that end a phrase, such as a new line. They are never penalised. There are none by default. */
  breakers?: readonly (number | bigint)[];
  /** Uses DRY's rule in place of ours. `{}` takes its usual values. */
  dry?: DryOptions;
}

export const PHRASE_OPTIONS = ["strength", "breakers", "dry", ...REPEAT_OPTIONS] as const;

function phrasesRule(caller: string, options: PhraseOptions): Rule {
  if (options.dry) return ruleOf(caller, options, [byPhrases(caller, options)]);
  const [guard, { recall }] = [guardOf(caller, options), memoryOf(caller, {})];
  return (scores, history) => {
    const ids = recall(history, scores.length);
    guard(scores, ids, Math.min(ids.length, Math.max(0, history.length - (options.promptLength ?? 0))));
  };
}

/**
 * Stops loops in text, one step at a time. An id loses more, the longer the phrase that it would repeat, up to 2 nats:
 * $\hat{h}_i = h_i - s \min(2, 0.04 \, L_i \log_2 V)$. Only in a loop does it lose more, and then more with each copy.
 *
 * $h_i$ is the logit of id $i$, and $s$ the strength. $L_i$ is the length in ids of the longest phrase of the history
 * that $i$ would repeat, $i$ included; it is 0 for a new id. $V$ is the number of ids, or 64 if there are fewer.
 *
 * @param logits - The next position's `[ids]` logits. Probabilities are refused.
 * @param history - The ids so far. Those outside the vocabulary are passed over.
 * @param options - The strength, and which ids count.
 * @returns A changed copy of the logits.
 * @example
 * ```js
 * import { penalizePhrases } from "@artrip/penalties/plain";
 *
 * // Id 2 would repeat the phrase 0 1 2. Ids 0 and 1 would repeat only themselves.
 * [...penalizePhrases(new Float32Array(4), [0, 1, 2, 0, 1])]; // => [-0.24, -0.24, -0.72, 0]
 * ```
 */
export function penalizePhrases(
  logits: Float32Array,
  history: Ids,
  options: PhraseOptions = {},
): Float32Array {
  const caller = "penalizePhrases";
  checkOptions(caller, options, PHRASE_OPTIONS);
  return applyRule(caller, phrasesRule(caller, options), logits, history);
}
