import { distanceKm, type Method, stopsOf, type Trip } from "@artrip/core";
import {
  type Course,
  decoderNetwork,
  dense,
  dropout,
  embedding,
  finalState,
  lookup,
  meanCrossEntropy,
  type Noise,
  recurrentCell,
  type Stage,
  slotIds,
  type Tensors,
  tripInputs,
  UNKNOWN_HOUR,
} from "@artrip/nn";
import * as tf from "@tensorflow/tfjs-core";
import { type Design, type NeuralOptions, neuralMethod } from "./course";
import { realRows, sequenceInputs, unitRows, withVariables } from "./parts";

/**
 * DeepTrip's widths.
 * @expand
 */
export type DeepTripWidths = {
  /** Of a POI's vector. The default is 32, and the original 256. */
  embedding: number;
  /** Of the vectors of an hour and of a distance. The default is 8, and the original 32. */
  hourEmbedding: number;
  /** Of each LSTM. The default is 48, and the original 512. */
  hidden: number;
  /** Of the critic's first layer; its second is half as wide. The default is 32, and the original 100. */
  critic: number;
};

const DROPOUT = 0.5;

/** Kilometres east and north of the first located POI, in units of the largest distance within one trip. */
function scaledPlaces({ pois, examples: trips }: Course): number[][] {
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

const build: Design<DeepTripWidths>["build"] = (widths, weights, sizes) => {
  const { embedding: width, hourEmbedding: hourWidth, hidden, critic } = widths;
  const places = weights.add("places", [sizes.poiCount, 2], () => 0);
  const [{ poi, hour, distance, encoder, cell, head }, autoencoderVariables] = withVariables(weights, () => ({
    poi: embedding(weights, "poi", sizes.poiCount + 1, width),
    hour: embedding(weights, "hour", UNKNOWN_HOUR + 1, hourWidth),
    distance: dense(weights, "distance", 2, hourWidth),
    encoder: recurrentCell(weights, "encoder", "lstm", width + 2 * hourWidth, hidden),
    cell: recurrentCell(weights, "decoder", "lstm", width, hidden),
    head: dense(weights, "head", 2 * hidden, sizes.poiCount),
  }));
  const [generator, generatorVariables] = withVariables(weights, () =>
    recurrentCell(weights, "generator", "lstm", width + 2 * hourWidth, hidden),
  );
  const [criticLayers, criticVariables] = withVariables(weights, () =>
    [
      [hidden, critic],
      [critic, Math.ceil(critic / 2)],
      [Math.ceil(critic / 2), 2],
    ].map(([inputs, outputs], layer) => dense(weights, `critic${layer}`, inputs, outputs)),
  );

  /** `[batch, length, ·]`: each visit's POI, its hour, and its distances to the query's two ends. */
  function visits(pois: tf.Tensor, hours: tf.Tensor, { endPois }: Tensors): tf.Tensor {
    const offsets = tf.sub(tf.expandDims(lookup(places, pois), 2), tf.expandDims(lookup(places, endPois), 1));
    const distances = tf.reshape(tf.sqrt(tf.sum(tf.square(offsets), 3)), [-1, 2]);
    return tf.concat(
      [poi(pois), hour(hours), tf.reshape(distance(distances), [...pois.shape, hourWidth])],
      2,
    );
  }
  const encoded = (inputs: Tensors) =>
    finalState(encoder, visits(inputs.trips, inputs.hours, inputs), inputs.tripsEnds);
  const generated = (inputs: Tensors) =>
    finalState(generator, visits(inputs.endPois, inputs.endHours, inputs));
  const codeOf = (state: tf.Tensor) => unitRows(cell.output(state));

  // The decoder's state is its LSTM's, followed by the code.
  const withCode = (state: tf.Tensor) => tf.concat([state, codeOf(state)], 1);
  const parts = (state: tf.Tensor) => tf.split(state, [cell.stateWidth, hidden], 1);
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

  /** The critic's cross-entropy if these states' codes are called real (1) or generated (0). */
  function criticLoss(state: tf.Tensor, label: 0 | 1, { real }: Tensors): tf.Scalar {
    const logits = criticLayers.reduce((x, layer, depth) => layer(depth > 0 ? tf.relu(x) : x), codeOf(state));
    return meanCrossEntropy(logits, tf.fill(real.shape, label, "int32"), real);
  }

  function lastStage(course: Course): Stage<Trip> {
    tf.tidy(() => places.assign(tf.tensor(scaledPlaces(course))));
    const decodingLoss = (state: tf.Tensor, inputs: Tensors, noise: Noise) =>
      course.loss(logitsOf(decoder.statesFrom(withCode(state), inputs), noise), inputs);
    function generatorLoss(inputs: Tensors, noise: Noise): tf.Scalar {
      const state = generated(inputs);
      return tf.add(decodingLoss(state, inputs, noise), criticLoss(state, 1, inputs));
    }
    function assemble(trips: Trip[]) {
      const inputs = tripInputs(decoder, trips, course.batchSize);
      const hours = trips.map(({ visits }) => visits.map(({ hour = UNKNOWN_HOUR }) => hour));
      return {
        ...inputs,
        ...sequenceInputs({ trips: trips.map(stopsOf) }, inputs),
        hours: slotIds(hours, inputs),
        real: realRows(trips.length, course.batchSize),
      };
    }
    return {
      examples: course.examples,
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
    };
  }
  return { lastStage, stepper: decoder.stepper };
};

/**
 * DeepTrip (Gao et al., 2021): an LSTM autoencoder of whole trips, and a generator that learns against a critic to
 * give a trip's code from its query. The defaults are 20 epochs and a learning rate of 0.005.
 *
 * @param options - Its widths, schedule and mechanisms.
 * @example
 * ```js
 * import { useSimdBackend } from "@artrip/backend-simd";
 * import { syntheticTown } from "@artrip/data";
 *
 * await useSimdBackend();
 * const recommender = await deepTrip({ epochs: 1 }).fit(syntheticTown());
 * recommender.recommend([{ start: 0, end: 1, length: 4 }])[0].stops.length; // => 4
 * ```
 */
export function deepTrip(options: NeuralOptions & Partial<DeepTripWidths> = {}): Method {
  const schedule = { epochs: 20, learningRate: 0.005 };
  const small = { widths: { embedding: 32, hourEmbedding: 8, hidden: 48, critic: 32 }, ...schedule };
  const original = { widths: { embedding: 256, hourEmbedding: 32, hidden: 512, critic: 100 }, ...schedule };
  return neuralMethod({ name: "deeptrip", sizes: { small, original }, build }, options);
}
