// The repeat bias in tensor operations, so that its numbers get a gradient and a training step can be recorded.
// `s` numbers the places of the input, and `t` the places that have scores: all of them, or only the last.

import type { ScoreKind } from "@artrip/core/internal";
import * as tf from "@tensorflow/tfjs-core";
import { biasedAt, scatter, take } from "./at-ids";
import { COUNTS, DISTANCES, SLOPES } from "./bias";

/** How the id at each place stands. Each tensor broadcasts to `[batch, t, s]`. */
interface Standings {
  /** Each id's shares add up to 1 over its places up to `t`, so that it gets its bias once. */
  shares: tf.Tensor;
  /** These two need be right only where there is a share, and a distance only as to its band. */
  distance: tf.Tensor;
  count: tf.Tensor;
  /** The real ids up to `t`. */
  length: tf.Tensor;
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

/** An id's share is at its latest place. `ids` and `real` are `[batch, 1, s]`. */
function standingsAtEveryPlace(ids: tf.Tensor, real: tf.Tensor): Standings {
  const [batch, , length] = ids.shape;
  const asColumn = (values: tf.Tensor) => tf.reshape(values, [batch, length, 1]);
  const asRow = (values: tf.Tensor) => tf.reshape(values, [batch, 1, length]);
  const s = tf.range(0, length);
  const isUpToT = asFloat(tf.lessEqual(s, tf.expandDims(s, 1)));

  // Here both axes are places of the input. An id's count at its latest place is its count by `t`.
  const isSameId = asFloat(tf.equal(asColumn(ids), ids));
  const count = asRow(tf.sum(tf.mul(isSameId, isUpToT), 2));
  const placesLeft = tf.mul(tf.sub(1, isUpToT), tf.sub(length, s));
  const nextPlace = tf.sub(length, asRow(tf.max(tf.mul(isSameId, placesLeft), 2)));
  const shares = tf.mul(asFloat(tf.less(tf.expandDims(s, 1), tf.mul(nextPlace, real))), isUpToT);

  const soFar = totalsSoFar(real);
  return { shares, distance: tf.sub(tf.add(asColumn(soFar), 1), soFar), count, length: asColumn(soFar) };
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
  const sumById = (values: tf.Tensor) => take(scatter(tf.mul(values, real), ids, idCount), ids);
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
  return { shares: tf.div(real, count), distance, count, length };
}

/** For each of `values`, the sum of the `[bands]` steps whose start it reaches. */
function sumOfSteps(values: tf.Tensor, starts: number[], steps: tf.Tensor): tf.Tensor {
  const last = starts[starts.length - 1];
  const reached = asFloat(tf.greaterEqual(tf.expandDims(tf.range(0, last + 1), 1), starts));
  const table = tf.reshape(tf.matMul(reached, tf.expandDims(steps, 1)), [1, 1, -1]);
  const places = tf.cast(tf.clipByValue(tf.reshape(values, [1, 1, -1]), 0, last), "int32");
  return tf.reshape(take(table, places), values.shape);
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
  const ids = tf.cast(tf.mul(given, real), "int32");
  const { shares, distance, count, length } =
    scores.rank === 2 ? standingsAtLastPlace(ids, real, idCount) : standingsAtEveryPlace(given, real);
  const distinct = tf.maximum(tf.sum(shares, 2, true), 1);

  const [recency, frequency, slopes] = tf.split(steps, [DISTANCES.length, COUNTS.length, SLOPES.length]);
  const [liftSlope, countSlope, distinctSlope, repeatsSlope] = tf.unstack(slopes);
  const byPlace = tf.add(sumOfSteps(count, COUNTS, frequency), tf.mul(tf.log(count), countSlope));
  const byTime = tf.add(
    tf.mul(tf.log(distinct), distinctSlope),
    tf.mul(tf.log1p(tf.relu(tf.sub(length, distinct))), repeatsSlope),
  );
  const offsets = tf.add(tf.add(sumOfSteps(distance, DISTANCES, recency), byPlace), byTime);
  const rows = tf.reshape(scores, [batch, times, idCount]);
  return tf.reshape(biasedAt(rows, from, { ids, shares, offsets, slope: liftSlope }), scores.shape);
}
