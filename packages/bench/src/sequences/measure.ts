import { groupedBy, pauser } from "@artrip/core/internal";
import { type Estimate, estimate } from "../statistics";
import type { Prediction } from "./network";

export const TOP = 10;

/** What a mechanism adds to the log-probability of each id of the history. `counts` says how often each has occurred. */
export type Offsets = (prediction: Prediction, counts: Map<number, number>) => (id: number) => number;

const SCORES = ["ndcg", "hits", "loss", "topRepeats", "sampled"] as const;
/** Each score at each target. */
export type Scores = Record<(typeof SCORES)[number], Float32Array>;

/** Whose each target is, and whether it is a repeat. */
export interface Targets {
  users: Int32Array;
  areRepeats: Uint8Array;
}

export const noScores = (count: number): Scores =>
  Object.fromEntries(SCORES.map((name) => [name, new Float32Array(count)])) as Scores;

function countsIn(history: number[]): Map<number, number> {
  const counts = new Map<number, number>();
  for (const id of history) counts.set(id, (counts.get(id) ?? 0) + 1);
  return counts;
}

/** The best scores of the new ids other than the target, best first. No mechanism changes them, so all share one pass. */
function bestRivals({ logChances, target }: Prediction, counts: Map<number, number>): Float32Array {
  const best = new Float32Array(TOP).fill(-Infinity);
  for (let id = 0, least = -Infinity; id < logChances.length; id++) {
    if (!(logChances[id] > least) || id === target || counts.has(id)) continue;
    let at = TOP - 1;
    for (; at > 0 && best[at - 1] < logChances[id]; at--) best[at] = best[at - 1];
    best[at] = logChances[id];
    least = best[TOP - 1];
  }
  return best;
}

/** The scores of one prediction, over all ids. A tie counts against the target. */
export function scoresOf(
  prediction: Prediction,
  offsets: Offsets,
  counts = countsIn(prediction.history),
  rivals: Float32Array = new Float32Array(),
): Record<keyof Scores, number> {
  const { logChances, target } = prediction;
  const offsetOf = offsets(prediction, counts);
  const own = logChances[target] + (counts.has(target) ? offsetOf(target) : 0);
  let [ahead, bestSeen, seenOdds, newChance] = [0, -Infinity, 0, 1];
  for (const id of counts.keys()) {
    const score = logChances[id] + offsetOf(id);
    if (id !== target && score >= own) ahead++;
    bestSeen = Math.max(bestSeen, score);
    seenOdds += Math.exp(score);
    newChance -= Math.exp(logChances[id]);
  }
  for (const score of rivals) if (score >= own) ahead++;
  const total = seenOdds + Math.max(newChance, 1e-7);
  return {
    ndcg: ahead < TOP ? 1 / Math.log2(ahead + 2) : 0,
    hits: +(ahead < TOP),
    loss: Math.log(total) - own,
    topRepeats: +(bestSeen > Math.max(rivals[0], counts.has(target) ? -Infinity : own)),
    sampled: total === Infinity ? 1 : seenOdds / total,
  };
}

/** Adds `weight` times each mechanism's scores at each target to its `totals`, and fills in `targets`. */
export async function measure(
  predictions: Iterable<Prediction>,
  mechanisms: { offsets: Offsets; totals: Scores }[],
  weight: number,
  targets: Targets,
  onTarget?: (done: number) => void,
): Promise<void> {
  const pause = pauser();
  let at = 0;
  for (const prediction of predictions) {
    const counts = countsIn(prediction.history);
    const rivals = bestRivals(prediction, counts);
    for (const { offsets, totals } of mechanisms) {
      const scores = scoresOf(prediction, offsets, counts, rivals);
      for (const name of SCORES) totals[name][at] += weight * scores[name];
    }
    targets.users[at] = prediction.user;
    targets.areRepeats[at] = +counts.has(prediction.target);
    if (++at % 256 !== 0) continue;
    onTarget?.(at);
    await pause();
  }
}

/** The mean over all targets, or over those that are repeats or are not, with its error clustered by user. */
export function meanOver(
  values: ArrayLike<number>,
  { users, areRepeats }: Targets,
  isRepeat?: boolean,
): Estimate | undefined {
  const chosen = [...users.keys()].filter((at) => isRepeat === undefined || areRepeats[at] === +isRepeat);
  if (chosen.length === 0) return undefined;
  return estimate(groupedBy(chosen, (at) => users[at]).map((own) => own.map((at) => values[at])));
}
