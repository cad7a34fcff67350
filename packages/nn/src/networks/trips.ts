import {
  type Dataset,
  hasMiddle,
  InputError,
  MAX_STOPS,
  type Predictor,
  queryOf,
  type Random,
  stopsOf,
  type Trip,
} from "@artrip/core";
import { roundTripOf, tooLarge } from "@artrip/core/internal";
import * as tf from "@tensorflow/tfjs-core";
import { meanCrossEntropy } from "../layers/cross-entropy";
import { packingOf, slotIds } from "../layers/packing";
import type { HostTensors, Tensors } from "../training/step";
import type { Network } from "./backbone";
import { reshapedLogits } from "./scoring";

export function trainingTrips(dataset: Dataset): Trip[] {
  const trips = dataset.trips.flatMap((trip) => [trip, ...roundTripOf(trip)]).filter(hasMiddle);
  if (trips.length === 0) {
    throw new InputError(`fit: a network needs trips of 3 or more stops, and ${dataset.name} has none.`, {
      field: "dataset",
    });
  }
  const tooLong = trips.find((trip) => trip.visits.length > MAX_STOPS);
  if (tooLong) {
    throw tooLarge(
      `fit: trip ${tooLong.id} has ${tooLong.visits.length} stops, and the limit is ${MAX_STOPS}. Split it into shorter trips.`,
      "dataset",
    );
  }
  return trips;
}

/** Forgets the hours of a trip's visits, with this chance. */
export function withHiddenTimes(trip: Trip, chance: number, random: Random): Trip {
  return random.uniform() < chance ? { ...trip, visits: trip.visits.map(({ poi }) => ({ poi })) } : trip;
}

/**
 * A training batch: the packing, the network's own inputs, and the real stops as `[batch, length]` `targets`.
 *
 * @param network - Says what inputs it needs.
 * @param trips - At most `batch` of them.
 * @param batch - The number of trips to make room for.
 * @example
 * ```js
 * const trip = { id: "t", visits: [{ poi: 4 }, { poi: 2 }] };
 * [...tripInputs({ inputs: () => ({}) }, [trip], 1).targets.values]; // => [4, 2]
 * ```
 */
export function tripInputs(
  network: Pick<Network, "inputs">,
  trips: readonly Trip[],
  batch: number,
): HostTensors {
  const stops = trips.map(stopsOf);
  const packing = packingOf(
    stops.map((trip) => trip.length),
    batch,
  );
  return {
    ...packing,
    ...network.inputs(trips.map(queryOf), packing, stops),
    targets: slotIds(stops, packing),
  };
}

/** The paper's Equation 3; see `Course.loss`. */
export function tripLoss(
  rows: tf.Tensor,
  inputs: Tensors,
  predictor: Predictor,
  counted = inputs.mask,
): tf.Scalar {
  const { targets, mask } = inputs as Record<string, tf.Tensor2D>;
  const logits = reshapedLogits(rows, inputs, predictor);
  const terms = predictor.losses(logits, { targets, mask });
  return terms.reduce((total, term) => tf.add(total, term), meanCrossEntropy(logits, targets, counted));
}
