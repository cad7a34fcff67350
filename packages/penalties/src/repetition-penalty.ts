import type { History, Mechanism, RepeatOptions } from "@artrip/core";
import { checkNumber, checkOptions, checkRepeatOptions, historyRows, repeatsIn } from "@artrip/core/internal";
import * as tf from "@tensorflow/tfjs-core";

/**
 * Options of the repetition penalty.
 * @expand
 */
export interface RepetitionPenaltyOptions extends RepeatOptions {
  /** What a repeat's odds are divided by. The default is 10, and 1 changes nothing. */
  penalty?: number;
}

function checkedPenalty(caller: string, options: RepetitionPenaltyOptions): number {
  checkOptions(caller, options, ["penalty", "exempt", "window"]);
  checkRepeatOptions(caller, options);
  const { penalty = 10 } = options;
  checkNumber(caller, "penalty", penalty, "a finite number from 1 up");
  return penalty;
}

/**
 * Makes ids that were generated already less likely: $\hat{h}_i = h_i - \log \theta$ for each of them.
 * Dividing the logit instead, as is common, would raise a negative one and depend on the logits' offset.
 *
 * @param logits - One position's `[batch, pois]` or `[pois]`.
 * @returns A new tensor of the logits' shape. The caller disposes it, and still owns the logits.
 * @example
 * ```js
 * penalizeRepeats(tf.tensor1d([-1, -1]), [0], { penalty: 2 }).arraySync(); // => [-1.6931, -1]
 * ```
 */
export function penalizeRepeats<Logits extends tf.Tensor>(
  logits: Logits,
  history: History,
  options: RepetitionPenaltyOptions = {},
): Logits {
  const cost = Math.log(checkedPenalty("penalizeRepeats", options));
  const rows = historyRows("penalizeRepeats", logits, history);
  const costs = new Float32Array(logits.size);
  rows.forEach((ids, row) => {
    for (const id of repeatsIn(ids, options)) costs[(row * logits.size) / rows.length + id] = cost;
  });
  return tf.tidy(() => tf.sub(logits, tf.tensor(costs, logits.shape)));
}

/**
 * {@link penalizeRepeats} for a predictor. It acts in decoding only, on the stops so far and the query's end.
 *
 * @example
 * ```js
 * const step = { stops: [0], query: { start: 0, end: 2, length: 3 } };
 * [...repetitionPenalty({ penalty: 2 }).rescore(Float32Array.of(0, 0, 0), step)]; // => [-0.6931, 0, -0.6931]
 * ```
 */
export function repetitionPenalty(options: RepetitionPenaltyOptions = {}): Mechanism {
  const penalty = checkedPenalty("repetitionPenalty", options);
  const { exempt = [], window } = options;
  return {
    name: "repetitionPenalty",
    options: { penalty, exempt: [...exempt], ...(window && { window }) },
    rescore(scores, { stops, query }) {
      const repeats = repeatsIn(stops, options);
      const endIsNear = query.length - 1 - stops.length <= (window ?? Infinity);
      if (endIsNear && !exempt.includes(query.end)) repeats.add(query.end);
      const penalized = scores.slice();
      for (const id of repeats) penalized[id] -= Math.log(penalty);
      return penalized;
    },
  };
}
