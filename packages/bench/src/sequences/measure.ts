import { createRandom } from "@artrip/core";
import { drawFrom, logSumExp, nucleus } from "@artrip/core/internal";
import * as tf from "@tensorflow/tfjs-core";
import { longestOf, padded } from "./network";
import { PROMPT_LENGTH } from "./windows";

/** Gives `[batch, length, ids]` logits for int32 `[batch, length]` ids. It is called inside `tf.tidy`. */
export type Predict = (ids: tf.Tensor2D) => tf.Tensor;

/** Changes the `[ids]` scores of the item after `history`. */
export type Rescore = (scores: Float32Array, history: number[]) => Float32Array;

export const TOP = 10;
const BATCH_SIZE = 64;
/** Generating takes a pass of the network for each item, so it is done for about this many items at most. */
const MOST_GENERATED = 10_000;

/** The share of the items after each prompt that the list already held. */
export function repeatsAfterPrompt(lists: readonly number[][]): number {
  const areRepeats = lists.flatMap((list) =>
    list.map((id, at) => list.indexOf(id) < at).slice(PROMPT_LENGTH),
  );
  return areRepeats.filter(Boolean).length / areRepeats.length;
}

/** Evenly spaced windows, `most` of them at most. */
export function spread(windows: readonly number[][], most: number): number[][] {
  const count = Math.min(most, windows.length);
  return Array.from({ length: count }, (_, index) => windows[Math.floor((index * windows.length) / count)]);
}

/** The held-out windows on which repeats are counted. */
export const toContinue = (heldOut: readonly number[][]): number[][] =>
  spread(heldOut, Math.ceil(MOST_GENERATED / (longestOf(heldOut) - 1)));

/** Calls `visit` with each list, and a function that gives the scores after its first so many items. */
function eachScored(
  lists: readonly number[][],
  predict: Predict,
  rescore: Rescore,
  visit: (list: number[], scoresAfter: (count: number) => Float32Array) => void,
): void {
  for (let first = 0; first < lists.length; first += BATCH_SIZE) {
    const batch = lists.slice(first, first + BATCH_SIZE);
    const length = longestOf(batch);
    const output = tf.tidy(() => predict(padded(batch, length, 0)));
    const logits = output.dataSync<"float32">();
    output.dispose();
    const idCount = logits.length / (batch.length * length);
    batch.forEach((list, row) => {
      visit(list, (count) => {
        const end = (row * length + count) * idCount;
        return rescore(logits.subarray(end - idCount, end), list.slice(0, count));
      });
    });
  }
}

/** The mean cross-entropy of each real next item, and how often it is among the ten best. */
function accuracyOn(
  windows: readonly number[][],
  predict: Predict,
  rescore: Rescore,
): { loss: number; hits: number } {
  let [loss, hits, count] = [0, 0, 0];
  eachScored(windows, predict, rescore, (window, scoresAfter) => {
    for (let at = 1; at < window.length; at++, count++) {
      const scores = scoresAfter(at);
      const real = scores[window[at]];
      let better = 0;
      for (let id = 0; id < scores.length; id++) if (scores[id] > real) better++;
      loss += logSumExp(scores) - real;
      if (better < TOP) hits++;
    }
  });
  return { loss: loss / count, hits: hits / count };
}

/** Each window's prompt, continued to the window's length. */
function continued(
  windows: readonly number[][],
  predict: Predict,
  rescore: Rescore,
  pick: (scores: Float32Array) => number,
): number[][] {
  const lists = windows.map((window) => window.slice(0, PROMPT_LENGTH));
  for (let length = PROMPT_LENGTH, longest = longestOf(windows); length < longest; length++) {
    const unfinished = lists.filter((_, index) => windows[index].length > length);
    eachScored(unfinished, predict, rescore, (list, scoresAfter) => list.push(pick(scoresAfter(length))));
  }
  return lists;
}

/** A model's accuracy on held-out windows, and its repeats when it continues them greedily and by sampling. */
export function measure(heldOut: readonly number[][], predict: Predict, rescore: Rescore, seed: number) {
  const random = createRandom(seed).split("draws");
  const repeatsWith = (pick: (scores: Float32Array) => number) =>
    repeatsAfterPrompt(continued(toContinue(heldOut), predict, rescore, pick));
  return {
    ...accuracyOn(heldOut, predict, rescore),
    greedy: repeatsWith((scores) => nucleus(scores, { topK: 1 }).ids[0]),
    sampled: repeatsWith((scores) => drawFrom(nucleus(scores, {}), random.uniform())),
  };
}
