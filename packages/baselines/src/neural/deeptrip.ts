import { distanceKm, type Method, stopsOf, type Trip } from "@artrip/core";
import {
  type Backbone,
  type Course,
  decoderNetwork,
  dense,
  dropout,
  embedding,
  finalState,
  lookup,
  meanCrossEntropy,
  type NetworkOptions,
  type Noise,
  networkMethod,
  recurrentCell,
  slotIds,
  type Tensors,
  tripInputs,
  UNKNOWN_HOUR,
} from "@artrip/nn";
import * as tf from "@tensorflow/tfjs-core";
import { realRows, sequenceInputs, stopLoss, unitRows, withVariables } from "./parts";

const [POI, HOUR, DISTANCE, HIDDEN] = [32, 8, 8, 48];
const DROPOUT = 0.5;

/** Kilometres east and north of the first located POI, in units of the largest distance within one trip. */
function scaledPlaces({ pois, trips }: Course): number[][] {
  const origin = pois.find((poi) => poi.lat !== undefined) ?? pois[0];
  let largest = 1e-3;
  for (const stops of trips.map(stopsOf)) {
    for (const a of stops)
      for (const b of stops) largest = Math.max(largest, distanceKm(pois[a], pois[b]) || 0);
  }
  return pois.map((poi) =>
    (["lon", "lat"] as const).map((axis) => {
      const km = distanceKm(origin, { ...origin, [axis]: poi[axis] });
      return (Math.sign((poi[axis] as number) - (origin[axis] as number)) * km) / largest || 0;
    }),
  );
}

const build: Backbone["build"] = (weights, sizes) => {
  const places = weights.add("places", [sizes.poiCount, 2], () => 0);
  const [{ poi, hour, distance, encoder, cell, head }, autoencoderVariables] = withVariables(weights, () => ({
    poi: embedding(weights, "poi", sizes.poiCount + 1, POI),
    hour: embedding(weights, "hour", UNKNOWN_HOUR + 1, HOUR),
    distance: dense(weights, "distance", 2, DISTANCE),
    encoder: recurrentCell(weights, "encoder", "lstm", POI + HOUR + DISTANCE, HIDDEN),
    cell: recurrentCell(weights, "decoder", "lstm", POI, HIDDEN),
    head: dense(weights, "head", 2 * HIDDEN, sizes.poiCount),
  }));
  const [generator, generatorVariables] = withVariables(weights, () =>
    recurrentCell(weights, "generator", "lstm", POI + HOUR + DISTANCE, HIDDEN),
  );
  const [criticLayers, criticVariables] = withVariables(weights, () =>
    [
      [HIDDEN, 32],
      [32, 16],
      [16, 2],
    ].map(([inputs, outputs], layer) => dense(weights, `critic${layer}`, inputs, outputs)),
  );

  /** `[batch, length, ·]`: each visit's POI, its hour, and its distances to the query's two ends. */
  function visits(pois: tf.Tensor, hours: tf.Tensor, { endPois }: Tensors): tf.Tensor {
    const offsets = tf.sub(tf.expandDims(lookup(places, pois), 2), tf.expandDims(lookup(places, endPois), 1));
    const distances = tf.reshape(tf.sqrt(tf.sum(tf.square(offsets), 3)), [-1, 2]);
    return tf.concat([poi(pois), hour(hours), tf.reshape(distance(distances), [...pois.shape, DISTANCE])], 2);
  }
  const encoded = (inputs: Tensors) =>
    finalState(encoder, visits(inputs.trips, inputs.hours, inputs), inputs.tripsEnds);
  const generated = (inputs: Tensors) =>
    finalState(generator, visits(inputs.endPois, inputs.endHours, inputs));
  const codeOf = (state: tf.Tensor) => unitRows(cell.output(state));

  // The decoder's state is its LSTM's, followed by the code.
  const withCode = (state: tf.Tensor) => tf.concat([state, codeOf(state)], 1);
  const parts = (state: tf.Tensor) => tf.split(state, [cell.stateWidth, HIDDEN], 1);
  function logitsOf(states: tf.Tensor, noise?: Noise): tf.Tensor {
    const [own, code] = parts(states);
    return head(tf.concat([dropout(cell.output(own), DROPOUT, noise), code], 1));
  }
  const decoder = decoderNetwork(sizes, {
    begin: (inputs) => withCode(generated(inputs)),
    read: ({ previous }) => cell.project(poi(previous)),
    step(read, state) {
      const [own, code] = parts(state);
      return tf.concat([cell.step(read, own), code], 1);
    },
    head: logitsOf,
  });

  const decodingLoss = (state: tf.Tensor, inputs: Tensors, noise: Noise) =>
    stopLoss(logitsOf(decoder.statesFrom(withCode(state), inputs), noise), inputs);
  /** The critic's cross-entropy if these states' codes are called real (1) or generated (0). */
  function criticLoss(state: tf.Tensor, label: 0 | 1, { real }: Tensors): tf.Scalar {
    const logits = criticLayers.reduce((x, layer, depth) => layer(depth > 0 ? tf.relu(x) : x), codeOf(state));
    return meanCrossEntropy(logits, tf.fill(real.shape, label, "int32"), real);
  }
  function generatorLoss(inputs: Tensors, noise: Noise): tf.Scalar {
    const state = generated(inputs);
    return tf.add(decodingLoss(state, inputs, noise), criticLoss(state, 1, inputs));
  }

  function train(course: Course): Promise<void> {
    tf.tidy(() => places.assign(tf.tensor(scaledPlaces(course))));
    function assemble(trips: Trip[]) {
      const inputs = tripInputs(decoder, trips, course.batchSize);
      const hours = slotIds(
        trips.map((trip) => trip.visits.map((visit) => visit.hour ?? UNKNOWN_HOUR)),
        inputs,
      );
      return {
        ...inputs,
        ...sequenceInputs("trips", trips.map(stopsOf), inputs),
        hours,
        real: realRows(trips.length, course.batchSize),
      };
    }
    return course.finish({
      examples: course.trips,
      assemble,
      objectives: [
        { variables: generatorVariables, loss: generatorLoss },
        {
          variables: autoencoderVariables,
          loss: (inputs, noise) => decodingLoss(encoded(inputs), inputs, noise),
        },
        {
          variables: criticVariables,
          loss: (inputs) =>
            tf.add(criticLoss(encoded(inputs), 1, inputs), criticLoss(generated(inputs), 0, inputs)),
        },
      ],
    });
  }
  return { train, stepper: decoder.stepper };
};

/**
 * DeepTrip (Gao et al., 2021): an LSTM autoencoder of whole trips, and a generator that learns against a critic to
 * give a trip's code from its query. The defaults are 20 epochs and a learning rate of 0.005.
 *
 * @example
 * ```js
 * import { syntheticTown } from "@artrip/data";
 *
 * const recommender = await deepTrip({ epochs: 1 }).fit(syntheticTown());
 * recommender.recommend([{ start: 0, end: 1, length: 4 }])[0].stops.length; // => 4
 * ```
 */
export function deepTrip({ epochs = 20, learningRate = 0.005, ...options }: NetworkOptions = {}): Method {
  return networkMethod({ name: "deeptrip", options: {}, build }, [], { epochs, learningRate, ...options });
}
