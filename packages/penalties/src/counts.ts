import { type Ids, InputError, type RepeatOptions } from "@artrip/core";
import { applyRule, checkNumber, checkOptions, REPEAT_OPTIONS } from "@artrip/core/internal";
import { type Penalty, ruleOf } from "./rule";

/**
 * Options of the frequency and presence penalties.
 * @expand
 */
export interface CountOptions extends RepeatOptions {
  /** What an id loses for each time that it has occurred. The default is 0. */
  frequency?: number;
  /** What an id loses once, if it has occurred at all. The default is 0. */
  presence?: number;
}

export function byCounts(caller: string, options: CountOptions): Penalty {
  if (options.frequency === undefined && options.presence === undefined) {
    throw new InputError(`${caller}: give frequency, presence or both, such as { frequency: 0.5 }.`, {
      field: "frequency",
    });
  }
  const { frequency = 0, presence = 0 } = options;
  checkNumber(caller, "frequency", frequency, "a finite number from 0 up");
  checkNumber(caller, "presence", presence, "a finite number from 0 up");
  return (ids) => {
    const costs = new Float64Array(ids.length).fill(presence);
    if (frequency === 0) return costs;
    const counts = new Map<number, number>();
    for (let at = 0; at < ids.length; at++) {
      const count = (counts.get(ids[at]) ?? 0) + 1;
      counts.set(ids[at], count);
      costs[at] += frequency * count;
    }
    return costs;
  };
}

/**
 * The frequency and presence penalties: $\hat{h}_i = h_i - f c_i - p \, [c_i > 0]$.
 * $h_i$ is the logit of id $i$, $c_i$ its count in the history, $f$ the `frequency` and $p$ the `presence`.
 *
 * @param logits - The next position's `[ids]` logits. Probabilities are refused.
 * @param history - The ids so far. Those outside the vocabulary are passed over.
 * @param options - At least one of the two weights, and which ids count.
 * @returns A changed copy of the logits.
 * @example
 * ```js
 * import { penalizeCounts } from "@artrip/penalties/plain";
 *
 * [...penalizeCounts(new Float32Array(3), [0, 0, 1], { frequency: 1, presence: 0.5 })]; // => [-2.5, -1.5, 0]
 * ```
 */
export function penalizeCounts(logits: Float32Array, history: Ids, options: CountOptions): Float32Array {
  const caller = "penalizeCounts";
  checkOptions(caller, options, ["frequency", "presence", ...REPEAT_OPTIONS]);
  return applyRule(caller, ruleOf(caller, options, [byCounts(caller, options)]), logits, history);
}
