// The repeat bias in tensor operations, so that its numbers get a gradient and a training step can be recorded.
// `s` numbers the places of the input, and `t` the places that have scores: all of them, or only the last.

import type { ScoreKind } from "@artrip/core/internal";
import * as tf from "@tensorflow/tfjs-core";
import { biasedAt, entriesOf, type Places, scatter, take } from "./at-ids";
import { COUNTS, DISTANCES, SLOPES } from "./bias";

/** How the id at each place stands while that place acts. Each id's shares add up to 1, so that it gets its bias once. */
interface Standings extends Omit<Places, "ids"> {
  /** `[batch, 1, s]`: how often the id has occurred. */
  count: tf.Tensor;
  /** `[batch, t, 1]`: the real ids so far, and the different ones. Less a place's `mark`, the first is in its id's band of recency. */
  length: tf.Tensor;
  distinct: tf.Tensor;
}

const asFloat = (condition: tf.Tensor): tf.Tensor => tf.cast(condition, "float32");

/** The running totals of `[batch, 1, s]`, by doubling. `tf.cumsum` is slow on some backends. */
function totalsSoFar(values: tf.Tensor): tf.Tensor {
  const length = values.shape[2] as number;
  let totals = values;
  for (let shift = 1; shift < length; shift *= 2) {
    const earlier = tf.slice(totals, 0, [-1, -1, length - shift]);
    totals = tf.add(
      totals,
      tf.pad(earlier, [
        [0, 0],
        [0, 0],
        [shift, 0],
      ]),
    );
  }
  return totals;
}

/** A place acts until its id stands again. `ids` and `real` are `[batch, 1, s]`. */
function standingsAtEveryPlace(ids: tf.Tensor, real: tf.Tensor): Standings {
  const [batch, , length] = ids.shape;
  const asColumn = (values: tf.Tensor) => tf.reshape(values, [batch, length, 1]);
  const s = tf.range(0, length);
  // These are [batch, s, another place], and the tidy frees them at once.
  const [count, last] = tf.tidy(() => {
    const isSameId = asFloat(tf.equal(asColumn(ids), ids));
    const isLater = asFloat(tf.greater(s, tf.expandDims(s, 1)));
    const placesLeft = tf.max(tf.mul(isSameId, tf.mul(isLater, tf.sub(length, s))), 2);
    return [tf.sum(tf.mul(isSameId, tf.sub(1, isLater)), 2), tf.sub(length - 1, placesLeft)].map((values) =>
      tf.reshape(values, ids.shape),
    );
  });
  const soFar = totalsSoFar(real);
  return {
    share: real,
    first: tf.broadcastTo(s, ids.shape),
    last,
    mark: tf.sub(soFar, 1),
    count,
    length: asColumn(soFar),
    distinct: asColumn(totalsSoFar(tf.mul(real, asFloat(tf.equal(count, 1))))),
  };
}

/** How many places each band of recency but the farthest spans. */
const WIDTHS = DISTANCES.slice(1).map((end, band) => end - DISTANCES[band]);

/** For each band but the farthest, a weight that is more than all the places of the farther bands have together. */
function bandWeights(): number[] {
  const weights: number[] = [];
  for (let band = WIDTHS.length - 1, farther = 0; band >= 0; band--) {
    weights.unshift(farther + 1);
    farther += weights[0] * WIDTHS[band];
  }
  return weights;
}

/**
 * The same for the last place alone, without comparing every two places. Each place of an id has an equal share. Tensors
 * can be summed by id but have no minimum by id, so an id's nearest band is read off the sum of its places' weights.
 */
function standingsAtLastPlace(ids: tf.Tensor, real: tf.Tensor, idCount: number): Standings {
  const whole = tf.cast(ids, "int32");
  const sumById = (values: tf.Tensor) => take(scatter(tf.mul(values, real), whole, idCount), whole);
  const length = tf.sum(real, 2, true);
  const ownDistance = tf.sub(tf.add(length, 1), totalsSoFar(real));
  const weights = bandWeights();
  const drops = weights.map((weight, band) => weight - (weights[band + 1] ?? 0));
  const nearness = sumById(
    tf.sum(tf.mul(asFloat(tf.less(tf.expandDims(ownDistance, 3), DISTANCES.slice(1))), drops), 3),
  );
  const distance = tf.add(
    tf.sum(tf.mul(asFloat(tf.less(tf.expandDims(nearness, 3), weights)), WIDTHS), 3),
    1,
  );
  const count = tf.maximum(sumById(real), 1);
  const [share, always] = [tf.div(real, count), tf.zerosLike(real)];
  const distinct = tf.sum(share, 2, true);
  return { share, first: always, last: always, mark: tf.sub(length, distance), count, length, distinct };
}

/** For each whole number up to the last of `starts`, the sum of the `[bands]` steps whose start it reaches. */
function tableOf(steps: tf.Tensor, starts: number[]): tf.Tensor {
  const values = tf.expandDims(tf.range(0, starts[starts.length - 1] + 1), 1);
  return tf.sum(tf.mul(asFloat(tf.greaterEqual(values, starts)), steps), 1);
}

/**
 * Biases `[batch, length, ids]` or `[batch, ids]` scores. Call it inside `tf.tidy`.
 *
 * @param steps - What `biasFromSteps` takes, with slopes.
 */
export function biasedScores(
  scores: tf.Tensor,
  from: ScoreKind,
  inputIds: tf.Tensor,
  steps: tf.Tensor,
  padId = -1,
): tf.Tensor {
  const [batch, places] = inputIds.shape;
  const [times, idCount] = scores.rank === 2 ? [1, scores.shape[1] as number] : scores.shape.slice(1);
  const given = tf.reshape(asFloat(inputIds), [batch, 1, places]);
  const hasScore = tf.logicalAnd(tf.greaterEqual(given, 0), tf.less(given, idCount));
  const real = asFloat(tf.logicalAnd(hasScore, tf.notEqual(given, padId)));
  const ids = tf.mul(given, real);
  const { count, length, distinct, ...when } =
    scores.rank === 2 ? standingsAtLastPlace(ids, real, idCount) : standingsAtEveryPlace(given, real);

  const [recency, frequency, slopes] = tf.split(steps, [DISTANCES.length, COUNTS.length, SLOPES.length]);
  const [liftSlope, countSlope, distinctSlope, repeatsSlope] = tf.unstack(slopes);
  const terms = {
    table: tableOf(recency, DISTANCES),
    now: length,
    byPlace: tf.add(entriesOf(tableOf(frequency, COUNTS), count), tf.mul(tf.log(count), countSlope)),
    byTime: tf.add(
      tf.mul(tf.log(tf.maximum(distinct, 1)), distinctSlope),
      tf.mul(tf.log1p(tf.sub(length, distinct)), repeatsSlope),
    ),
    slope: liftSlope,
  };
  const rows = tf.reshape(scores, [batch, times, idCount]);
  return tf.reshape(biasedAt(rows, from, { ids, ...when }, terms), scores.shape);
}
