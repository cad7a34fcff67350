import {
  type Dataset,
  hasMiddle,
  InputError,
  MAX_STOPS,
  type Poi,
  type Predictor,
  type Random,
  type Trip,
} from "@artrip/core";
import { roundTripOf } from "@artrip/core/internal";
import * as tf from "@tensorflow/tfjs-core";
import type { Course, Network, Stage } from "./backbone";
import { meanCrossEntropy } from "./cross-entropy";
import type { Noise } from "./dropout";
import { reshapedLogits } from "./scoring";
import type { Tensors } from "./step";
import { type Training, train } from "./train";
import { tripInputs } from "./trip-inputs";
import type { Weights } from "./weights";

export function trainingTrips(dataset: Dataset): Trip[] {
  const trips = dataset.trips.flatMap((trip) => [trip, ...roundTripOf(trip)]).filter(hasMiddle);
  if (trips.length === 0) {
    throw new InputError(`fit: a network needs trips of 3 or more stops, and ${dataset.name} has none.`);
  }
  const tooLong = trips.find((trip) => trip.visits.length > MAX_STOPS);
  if (tooLong) {
    throw new InputError(
      `fit: trip ${tooLong.id} has ${tooLong.visits.length} stops, and the limit is ${MAX_STOPS}. Split it into shorter trips.`,
    );
  }
  return trips;
}

/** Forgets the hours of a trip's visits, with this chance. */
function withHiddenTimes(trip: Trip, chance: number, random: Random): Trip {
  return random.uniform() < chance ? { ...trip, visits: trip.visits.map(({ poi }) => ({ poi })) } : trip;
}

/** Equation 3: the mean cross-entropy of the real positions, plus the mechanisms' terms. */
export function standardStage(
  network: Network,
  weights: Weights,
  predictor: Predictor,
  course: Course,
): Stage<Trip> {
  function loss(inputs: Tensors, noise: Noise): tf.Scalar {
    const { targets, mask } = inputs as Record<string, tf.Tensor2D>;
    const logits = reshapedLogits(network.logits(inputs, noise), inputs, predictor);
    const terms = predictor.losses(logits, { targets, mask });
    return terms.reduce((total, term) => tf.add(total, term), meanCrossEntropy(logits, targets, mask));
  }
  return {
    examples: course.trips,
    assemble: (trips) => tripInputs(network, trips, course.batchSize),
    objectives: [{ variables: weights.variables, loss }],
  };
}

/** Runs every stage with one schedule. Only the last reports its epochs, and only it hides times. */
export function courseOf(
  trips: Trip[],
  pois: Poi[],
  {
    onEpoch,
    random,
    hideTimes,
    ...settings
  }: Omit<Training<Trip>, keyof Stage<Trip>> & { hideTimes: number },
): Course {
  const hiding = random.split("times");
  const shown = (batch: Trip[]) => batch.map((trip) => withHiddenTimes(trip, hideTimes, hiding));
  let stages = 0;
  return {
    trips,
    pois,
    batchSize: settings.batchSize,
    random: random.split("course"),
    pretrain: (stage) => train({ ...settings, ...stage, random: random.split(stages++) }),
    finish: (stage) =>
      train({
        ...settings,
        ...stage,
        assemble: (batch, own) => stage.assemble(shown(batch), own),
        random: random.split("training"),
        onEpoch,
      }),
  };
}
