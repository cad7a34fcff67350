import type { Ids, RepeatOptions } from "@artrip/core";
import { applyRule, checkNumber, checkOptions, idSetOf, REPEAT_OPTIONS } from "@artrip/core/internal";
import { phraseLengths } from "./phrase-lengths";
import { type Penalty, ruleOf } from "./rule";

/**
 * The curve of the DRY ("don't repeat yourself") sampler, with llama.cpp's meanings. An id that follows a repeat of $m$
 * ids loses $\text{multiplier} \cdot \text{base}^{m - \text{allowed}}$, once $m$ is at least `allowed`.
 * @expand
 */
export interface DryOptions {
  /** The default is 0.8. */
  multiplier?: number;
  /** The default is 1.75. */
  base?: number;
  /** The default is 2. */
  allowed?: number;
}

/**
 * Options of the phrase penalty.
 * @expand
 */
export interface PhraseOptions extends RepeatOptions {
  /** Multiplies what an id loses. The default is 1, and 0 changes nothing. */
  strength?: number;
  /** Ids that end a phrase, such as a new line. They are never penalised. There are none by default. */
  breakers?: readonly (number | bigint)[];
  /** Uses DRY's exponential curve in place of the straight line. `{}` takes its usual values. */
  dry?: DryOptions;
}

export const PHRASE_OPTIONS = ["strength", "breakers", "dry", ...REPEAT_OPTIONS] as const;

/** Chosen on stories. docs/text.md has the evidence. */
const COST_PER_BIT = 0.04;
/** A token of a tiny vocabulary still counts for as much as a letter. */
const SMALLEST_VOCABULARY = 64;

/** What an id loses if it would repeat a phrase of `length` ids, itself included. */
type Curve = (length: number, bitsPerId: number) => number;

const straightLine: Curve = (length, bitsPerId) => COST_PER_BIT * bitsPerId * length;

function dryCurve(caller: string, options: DryOptions): Curve {
  checkOptions(`${caller}: dry`, options, ["multiplier", "base", "allowed"]);
  const { multiplier = 0.8, base = 1.75, allowed = 2 } = options;
  checkNumber(caller, "dry.multiplier", multiplier, "a finite number above 0");
  checkNumber(caller, "dry.base", base, "a finite number from 1 up");
  checkNumber(caller, "dry.allowed", allowed, "a whole number from 1 up");
  return (length) => (length - 1 < allowed ? 0 : multiplier * base ** (length - 1 - allowed));
}

export function byPhrases(caller: string, options: PhraseOptions): Penalty {
  const { dry } = options;
  const breakers = idSetOf(caller, "breakers", options.breakers);
  const curve = dry === undefined ? straightLine : dryCurve(caller, dry);
  return (ids, vocabulary) => {
    const costs = new Float64Array(ids.length);
    // Larger vocabularies have longer tokens, so a phrase is measured in bits and not in tokens.
    const bitsPerId = Math.log2(Math.max(vocabulary, SMALLEST_VOCABULARY));
    const lengths = phraseLengths(ids);
    const lastBreaker = breakers.size > 0 ? ids.findLastIndex((id) => breakers.has(id)) : -1;
    for (let at = 0; at < ids.length; at++) {
      if (at <= lastBreaker && breakers.has(ids[at])) continue;
      costs[at] = curve(Math.min(lengths[at], ids.length - lastBreaker), bitsPerId);
    }
    return costs;
  };
}

/**
 * Stops loops in text. An id loses more, the longer the phrase that it would repeat:
 * $\hat{h}_i = h_i - 0.04 \, s \, L_i \log_2 V$.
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
  return applyRule(caller, ruleOf(caller, options, [byPhrases(caller, options)]), logits, history);
}
