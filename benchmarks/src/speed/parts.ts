import { adaptingSample } from "@artrip/adapting";
import { createRandom } from "@artrip/core";
import { syntheticTown } from "@artrip/data";
import { driftingLoss } from "@artrip/drifting";
import { guide } from "@artrip/guiding";
import { loadMethod } from "@artrip/recommenders";
import * as tf from "@tensorflow/tfjs-core";
import { millisecondsOf } from "./timing";

// The names and sizes are those of peers/torch_parts.py.
export const POI_COUNTS = [30, 1000, 50_000];
const [BATCH, LENGTH, POIS, QUERIES, STOPS] = [4, 8, 27, 1024, 5];

/** Milliseconds for each query, from the query to its itinerary with no repeat. */
export async function timeInference(): Promise<Record<string, number>> {
  const times: Record<string, number> = {};
  // Every pair of ends comes up once before any comes again.
  const queries = Array.from({ length: QUERIES }, (_, index) => ({
    start: index % POIS,
    end: (index + 1 + (Math.floor(index / POIS) % (POIS - 1))) % POIS,
    length: STOPS,
  }));
  for (const backbone of ["transformer", "rnn"]) {
    const recommender = await (await loadMethod(`${backbone}+distinct`, { epochs: 1 })).fit(
      syntheticTown({ pois: POIS, trips: 40 }),
    );
    times[`${backbone}, one query`] = await millisecondsOf(() => recommender.recommend([queries[0]]));
    times[`${backbone}, each of ${QUERIES} queries`] =
      (await millisecondsOf(() => recommender.recommend(queries))) / QUERIES;
    recommender.dispose();
  }
  return times;
}

/** Milliseconds for one call on `[4, 8, pois]` logits, unrecorded, as in someone's own code. */
export async function timeMechanisms(): Promise<Record<string, number>> {
  const times: Record<string, number> = {};
  const random = createRandom(0);
  for (const pois of POI_COUNTS) {
    const logits = tf.tensor(Float32Array.from({ length: BATCH * LENGTH * pois }, random.normal), [
      BATCH,
      LENGTH,
      pois,
    ]);
    const matrix = tf.tensor(Float32Array.from({ length: pois * LENGTH }, random.uniform), [pois, LENGTH]);
    const calls = {
      guide: () => guide(logits, matrix),
      "driftingLoss and gradient": () => tf.grad((x) => driftingLoss(x, { similarity: "paper" }))(logits),
      adaptingSample: () => adaptingSample(logits, 1, { seed: 0 }),
    };
    for (const [name, call] of Object.entries(calls))
      times[`${name}, ${pois} POIs`] = await millisecondsOf(() => call().dispose());
    tf.dispose([logits, matrix]);
  }
  return times;
}
