import { checkNumber, checkOptions, idSetOf } from "@artrip/core/internal";
import { phraseLengths } from "./phrase-lengths";
import type { Penalty } from "./rule";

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

/** Chosen on stories. docs/text.md has the evidence. */
export const COST_PER_BIT = 0.04;
/** A token of a tiny vocabulary still counts for as much as a letter. */
const SMALLEST_VOCABULARY = 64;

/** Larger vocabularies have longer tokens, so a phrase is measured in bits and not in tokens. */
export const bitsPerIdOf = (vocabulary: number): number =>
  Math.log2(Math.max(vocabulary, SMALLEST_VOCABULARY));

/** The longest that a phrase can be, its next id included, if it may hold no breaker. */
export const sinceBreaker = (ids: Int32Array, breakers: Set<number>): number =>
  ids.length - (breakers.size > 0 ? ids.findLastIndex((id) => breakers.has(id)) : -1);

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

/** A penalty that depends on nothing but the length of the repeated phrase: DRY's curve, or else a straight line. */
export function byPhrases(
  caller: string,
  options: { dry?: DryOptions; breakers?: readonly (number | bigint)[] },
): Penalty {
  const breakers = idSetOf(caller, "breakers", options.breakers);
  const curve = options.dry === undefined ? straightLine : dryCurve(caller, options.dry);
  return (ids, vocabulary) => {
    const costs = new Float64Array(ids.length);
    const [lengths, longest, bitsPerId] = [
      phraseLengths(ids),
      sinceBreaker(ids, breakers),
      bitsPerIdOf(vocabulary),
    ];
    for (let at = 0; at < ids.length; at++) {
      if (breakers.size > 0 && breakers.has(ids[at])) continue;
      costs[at] = curve(Math.min(lengths[at], longest), bitsPerId);
    }
    return costs;
  };
}
