import { isList, refuseProbabilities, reject } from "@artrip/core/internal";
import { checkBias, offsetsFor, pastOf, type RepeatBias } from "./bias";
import {
  checkIds,
  historiesFor,
  type InputIds,
  isShaped,
  isTensor,
  type PlainLogits,
  plainNow,
  rowsOf,
  type ShapedArray,
} from "./positions";
import { chancesOf } from "./totals";

const CALLER = "applyRepeatBias";

/** The form of the logits that were given. A {@link ShapedArray} comes back as a bare `{ data, dims }`. */
export type Biased<Logits> = Logits extends ShapedArray ? { data: Float32Array; dims: number[] } : Logits;

/** Adds the bias's offsets for `logits` to `sums`, which has their form. Neither may be a tensor. */
export function addOffsets(sums: PlainLogits, logits: unknown, histories: InputIds, bias: RepeatBias): void {
  const given = rowsOf(CALLER, "logits", logits);
  const historyOf = historiesFor(CALLER, given, plainNow(CALLER, "histories", histories));
  checkBias(CALLER, bias);
  refuseProbabilities(CALLER, given.rows);
  const rows = rowsOf(CALLER, "logits", sums).rows as Float32Array[];
  for (const [row, scores] of given.rows.entries()) {
    const past = pastOf(historyOf(row), scores.length, bias.padId);
    const logLiftOf = bias.slopes && chancesOf(scores, past)?.logLiftOf;
    for (const [id, offset] of offsetsFor(past, bias, logLiftOf)) rows[row][id] += offset;
  }
}

function copyOf(value: unknown): unknown {
  if (isShaped(value)) return { data: new Float32Array(value.data), dims: [...value.dims] };
  if (!isList(value)) return value;
  const list = value as unknown[];
  return isList(list[0]) ? list.map(copyOf) : list.slice();
}

/**
 * Adds a fitted {@link RepeatBias} to a model's logits: to the next step's, or to those of every position.
 * It copies the logits and sums their softmax. {@link repeatOffsets} does neither.
 *
 * @param logits - `[batch, ids]` for the id after each history, or `[batch, length, ids]` for the id after each position.
 * One history may lack the batch axis. They are the scores before a softmax, or log-probabilities.
 * @param histories - `[batch, length]` or `[length]`: the ids so far. Ids that have no logit, such as -1, are passed over.
 * @param bias - From {@link fitRepeatBias}.
 * @returns New logits in the same form.
 * @example
 * ```js
 * import { applyRepeatBias } from "@artrip/penalties/plain";
 *
 * const bias = { recency: [-3, -2, -1, 0, 0, 0, 0, 0], frequency: [0.5, 0.5, 0.5, 0.5] };
 * applyRepeatBias([0, 0, 0], [0, 0, 1], bias); // => [-1.5, -3, 0]
 * ```
 */
export function applyRepeatBias<Logits extends PlainLogits>(
  logits: Logits,
  histories: InputIds,
  bias: RepeatBias,
): Biased<Logits> {
  if (isTensor(logits))
    reject(CALLER, "logits", 'plain arrays, unless you import it from "@artrip/penalties"', logits);
  const biased = copyOf(logits) as Logits;
  addOffsets(biased, logits, histories, bias);
  return biased as Biased<Logits>;
}

/**
 * What a {@link RepeatBias} adds to the score of each id of one history. It reads only those ids' scores, so its time
 * does not depend on the number of ids.
 *
 * @param logProbabilities - The model's, for every id. Logits will not do: subtract their log-sum-exp first.
 * @param history - The ids so far.
 * @param bias - From {@link fitRepeatBias}.
 * @example
 * ```js
 * const bias = { recency: [-3, -2, -1, 0, 0, 0, 0, 0], frequency: [0.5, 0.5, 0.5, 0.5] };
 * [...repeatOffsets([0.2, 0.3, 0.5].map(Math.log), [0, 0, 1], bias)]; // => [[1, -3], [0, -1.5]]
 * ```
 */
export function repeatOffsets(
  logProbabilities: ArrayLike<number>,
  history: ArrayLike<number | bigint>,
  bias: RepeatBias,
): Map<number, number> {
  const caller = "repeatOffsets";
  for (const [argument, list] of Object.entries({ logProbabilities, history }))
    if (!isList(list)) reject(caller, argument, "an array or a typed array", list);
  checkIds(caller, "history", history);
  checkBias(caller, bias);
  const { length } = logProbabilities;
  const past = pastOf(history, length, bias.padId);
  // Logits and probabilities mostly give themselves away by chances that add up to more than 1.
  const chance = past.standings.reduce((sum, { id }) => sum + Math.exp(logProbabilities[id]), 0);
  if (!(chance <= 1.01))
    reject(caller, "the chances that logProbabilities gives the history's ids", "at most 1 in all", chance);
  return offsetsFor(past, bias, (id) => logProbabilities[id] + Math.log(length));
}
