import type { History, Ids } from "@artrip/core";
import { historyRows } from "@artrip/core/internal";
import * as tf from "@tensorflow/tfjs-core";
import { penalizeRepeats as penalizePlain, type RepetitionPenaltyOptions, repeatsRule } from "./repeats";

/**
 * Makes each id of the history less likely: $\hat{h}_i = h_i - \log \theta$, where $h_i$ is its logit and $\theta$ the
 * `penalty`. Dividing the logit instead, as is common, would raise a negative one and depend on the logits' offset.
 *
 * @param logits - One position's `[batch, pois]` or `[pois]`: a tensor, or else a Float32Array.
 * @param history - The ids so far, in a list for each row of a batch. Negative ids are passed over.
 * @param options - The penalty, and which ids count.
 * @returns New logits of the same kind and shape. The caller disposes a tensor, and still owns the one passed in.
 * @example
 * ```js
 * import { penalizeRepeats } from "@artrip/penalties";
 *
 * penalizeRepeats(tf.tensor1d([-1, -1]), [0], { penalty: 2 }).arraySync(); // => [-1.6931, -1]
 * ```
 */
export function penalizeRepeats<Logits extends tf.Tensor | Float32Array>(
  logits: Logits,
  history: History,
  options: RepetitionPenaltyOptions = {},
): Logits {
  if (logits instanceof Float32Array) return penalizePlain(logits, history as Ids, options) as Logits;
  const rule = repeatsRule("penalizeRepeats", options);
  const rows = historyRows("penalizeRepeats", logits, history);
  // The rule acts on zeros, so the logits stay on their backend and keep their gradient.
  const changes = new Float32Array(logits.size);
  const pois = logits.size / rows.length;
  for (const [row, ids] of rows.entries()) rule(changes.subarray(row * pois, (row + 1) * pois), ids, row);
  return tf.tidy(() => tf.add(logits, tf.tensor(changes, logits.shape))) as Logits;
}
