import {
  type Dataset,
  hasMiddle,
  type Method,
  pairsF1,
  type Query,
  queryOf,
  stopsOf,
  type Trip,
} from "@artrip/core";
import type { Learning } from "@artrip/core/internal";
import { plainMethod } from "../plain-method";
import { learnMarkov, type MarkovModel, moveScores } from "./markov";
import { type NeighbourhoodOptions, neighbourhoodsOf } from "./neighbourhoods";
import { learnRank, type RankModel, rankScorer } from "./poirank";
import { profilesOf } from "./profiles";
import { bestWalk, type WalkScores, walkAnswers } from "./walks";

type Parts = { rank: RankModel; markov: MarkovModel };

/** Largest first, so that it wins a tie. */
const ALPHAS = [0.9, 0.7, 0.5, 0.3, 0.1];
/** Validation stops once its searches have weighed this many moves. */
const MOST_VALIDATION_MOVES = 2e7;

async function learnParts(
  dataset: Dataset,
  neighbourhoods: readonly number[],
  { pause }: Learning,
): Promise<Parts> {
  const profiles = profilesOf(dataset, neighbourhoods);
  return { rank: await learnRank(dataset, profiles, pause), markov: learnMarkov(dataset, profiles) };
}

/** The softmax over POIRank's scores subtracts the same from every walk, so it is left out. */
function blend({ rank, markov }: Parts, alpha: number): (query: Query) => WalkScores {
  const ranksOf = rankScorer(rank);
  const moves = moveScores(markov).map((row) => row.map((score) => (1 - alpha) * score));
  return (query) => ({ stops: ranksOf(query).map((score) => alpha * score * Math.LOG10E), moves });
}

/** Two-fold cross-validation inside the training trips, on pairs-F1. */
async function chooseAlpha(
  dataset: Dataset,
  neighbourhoods: readonly number[],
  learning: Learning,
): Promise<number> {
  const shuffled = learning.random.shuffled(dataset.trips.filter(hasMiddle));
  const totals = ALPHAS.map(() => 0);
  for (const half of [0, 1]) {
    const validation = new Set<Trip>();
    for (let index = half, moves = 0; index < shuffled.length && moves < MOST_VALIDATION_MOVES; index += 2) {
      validation.add(shuffled[index]);
      moves += (shuffled[index].visits.length - 2) * dataset.pois.length ** 2;
    }
    const parts = await learnParts(
      { ...dataset, trips: dataset.trips.filter((trip) => !validation.has(trip)) },
      neighbourhoods,
      learning,
    );
    for (const [index, alpha] of ALPHAS.entries()) {
      const scoresOf = blend(parts, alpha);
      for (const trip of validation) {
        await learning.pause();
        totals[index] += pairsF1(stopsOf(trip), bestWalk(scoresOf(queryOf(trip)), queryOf(trip)));
      }
    }
  }
  return ALPHAS[totals.indexOf(Math.max(...totals))];
}

/**
 * RankMarkov (Chen et al., 2016): the best walk under $\alpha$ times POIRank's log-probabilities plus $1 - \alpha$
 * times Markov's. $\alpha$ is chosen inside the training trips. It may repeat a stop.
 *
 * @param options - Neighbourhoods of your own.
 * @example
 * ```js
 * import { syntheticTown } from "@artrip/data";
 *
 * (await rankMarkov().fit(syntheticTown())).recommend([{ start: 0, end: 1, length: 4 }])[0].stops.length; // => 4
 * ```
 */
export function rankMarkov(options: NeighbourhoodOptions = {}): Method {
  return plainMethod<Parts & { alpha: number }>(
    async (dataset, learning) => {
      const neighbourhoods = await neighbourhoodsOf("rank-markov", dataset, options);
      const alpha = await chooseAlpha(dataset, neighbourhoods, learning);
      return { ...(await learnParts(dataset, neighbourhoods, learning)), alpha };
    },
    (model) => walkAnswers(model.markov.visited.length, blend(model, model.alpha)),
  );
}
