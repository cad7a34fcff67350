// What the four neural baselines have in common.

import type { Random, Trip } from "@artrip/core";
import {
  type HostTensor,
  type HostTensors,
  meanCrossEntropy,
  paddedIds,
  slotIds,
  type Weights,
} from "@artrip/nn";
import * as tf from "@tensorflow/tfjs-core";

/** Builds a part of a network, and lists the variables that it made. */
export function withVariables<Part>(weights: Weights, build: () => Part): [Part, tf.Variable[]] {
  const before = weights.variables.length;
  const part = build();
  return [part, weights.variables.slice(before)];
}

export const lengthsOf = (sequences: number[][]): number[] => sequences.map(({ length }) => length);

/** Each list of sequences under its name, in the slots of `packing`, and where they end under `${name}Ends`. */
export function sequenceInputs(lists: Record<string, number[][]>, packing: HostTensors): HostTensors {
  const [batch, slots] = packing.mask.shape;
  const inputs: HostTensors = {};
  for (const [name, sequences] of Object.entries(lists)) {
    const ends = sequences.map(({ length }, index) => index * slots + length - 1);
    inputs[name] = slotIds(sequences, packing);
    inputs[`${name}Ends`] = paddedIds(ends, batch);
  }
  return inputs;
}

/** `[batch]`, 1 for each of the first `count` rows. */
export function realRows(count: number, batch: number): HostTensor {
  return { values: new Float32Array(batch).fill(1, 0, count), shape: [batch] };
}

/** InfoNCE: each row of `a` must pick its own row of `b` from the batch. Both are `[batch, width]`. */
export function contrastiveLoss(a: tf.Tensor, b: tf.Tensor, real: tf.Tensor): tf.Scalar {
  const scores = tf.add(tf.matMul(a, b, false, true), tf.mul(tf.sub(real, 1), 1e9));
  return meanCrossEntropy(scores, tf.range(0, real.size, 1, "int32"), real);
}

export function unitRows(x: tf.Tensor): tf.Tensor {
  return tf.div(x, tf.sqrt(tf.add(tf.sum(tf.square(x), -1, true), 1e-12)));
}

/** Three or more of a trip's visits, in their order. Each length is as likely. */
export function subsequence(trip: Trip, random: Random): Trip {
  const kept = random.shuffled([...trip.visits.keys()]).slice(0, 3 + random.integer(trip.visits.length - 2));
  return { ...trip, visits: trip.visits.filter((_, at) => kept.includes(at)) };
}
