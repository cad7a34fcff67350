// How sure the model is. A token's lead is how far its logit is above the next best, in nats.

/** With a smaller lead than this, the model has a real choice. */
const CLEAR_LEAD = 1.5;
/** Reading more logits than this for each token would take longer than the rest of the penalty. */
const READ_PER_TOKEN = 65_536;

/** Whether none of the eight scores from `id` on is above `bar`. Written out, this halves the time of a pass. */
const areBelow = (scores: Float32Array, id: number, bar: number): boolean =>
  id + 7 < scores.length &&
  scores[id] <= bar &&
  scores[id + 1] <= bar &&
  scores[id + 2] <= bar &&
  scores[id + 3] <= bar &&
  scores[id + 4] <= bar &&
  scores[id + 5] <= bar &&
  scores[id + 6] <= bar &&
  scores[id + 7] <= bar;

/** The lead of the best score. */
export function leadOf(scores: Float32Array): number {
  let best = -Infinity;
  let second = -Infinity;
  for (let from = 0; from < scores.length; from += 8) {
    if (areBelow(scores, from, second)) continue;
    for (let id = from; id < Math.min(from + 8, scores.length); id++) {
      if (!(scores[id] > second)) continue;
      second = Math.min(best, scores[id]);
      best = Math.max(best, scores[id]);
    }
  }
  return second > -Infinity ? best - second : Infinity;
}

/** Adds this step's doubt: 1 for a tie, and 0 for a clear lead. A large vocabulary is read only every few steps. */
export function noteDoubt(doubts: number[], scores: Float32Array): void {
  const isRead = doubts.length % Math.ceil(scores.length / READ_PER_TOKEN) === 0;
  doubts.push(isRead ? Math.max(0, 1 - leadOf(scores) / CLEAR_LEAD) : doubts[doubts.length - 1]);
}

/**
 * How freely the model was writing, summed over the steps before each position. A step adds 0 while the model copies
 * or fills in a form, even after a doubt, and about 1 in a story, where one step in three is doubtful. Recent doubts
 * count only past `floor`.
 */
export function runningFreedom(doubts: readonly number[], count: number, floor: number): Float64Array {
  const sums = new Float64Array(count + 1);
  let lately = 0;
  for (let at = 0; at < count; at++) {
    lately = 0.93 * lately + 0.5 * doubts[at];
    sums[at + 1] = sums[at] + Math.max(0, Math.min(1.4, lately - floor));
  }
  return sums;
}
