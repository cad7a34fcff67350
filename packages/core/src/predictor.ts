import type { Scalar, Tensor3D } from "@tensorflow/tfjs-core";
import { type Decoder, decode, type StopScorer } from "./decode";
import { argmax, distinct, greedy, topK, topP } from "./decoders";
import { InputError } from "./errors";
import type { Mechanism, MechanismFactories, PlainData, Step, Targets, TrainingTrips } from "./mechanism";
import type { Itinerary, Query } from "./query";
import type { Random } from "./random";

/** A fitted mechanism as plain data. */
export type MechanismData = {
  /** The mechanism's name. */
  name: string;
  /** What its factory was given. */
  options: Record<string, PlainData>;
  /** What it learned. */
  state: PlainData;
};

/** A list of fitted mechanisms: the paper's cycle-aware predictor. It owns no tensors. */
export interface Predictor {
  /** Whether every mechanism that touches tensors has declared itself replayable. */
  replayable: boolean;
  /** Reshapes `[batch, length, pois]` logits that start at position `offset`. Call it inside `tf.tidy`. */
  reshape(logits: Tensor3D, offset?: number): Tensor3D;
  /** The terms to add to the loss, from reshaped logits. Call it inside `tf.tidy`. */
  losses(logits: Tensor3D, batch: Targets): Scalar[];
  /** Turns reshaped scores into itineraries. `randoms` has a generator for each query. */
  decode(scorer: StopScorer, queries: readonly Query[], randoms: readonly Random[]): Itinerary[];
  /** Applies the mechanisms that change scores in decoding only. */
  rescore(scores: Float32Array, step: Step): Float32Array;
  /** What {@link restorePredictor} takes. */
  toData(): MechanismData[];
}

/** Whether a mechanism changes what a network learns. */
export function affectsTraining(mechanism: Mechanism): boolean {
  return mechanism.reshape !== undefined || mechanism.loss !== undefined;
}

type Fitted = { mechanism: Mechanism; state: PlainData };

function decoderOf(fitted: Fitted[]): Decoder {
  const pickers = fitted.filter(({ mechanism }) => mechanism.pick ?? mechanism.pickAll);
  if (pickers.length > 1) {
    const names = pickers.map(({ mechanism }) => mechanism.name).join(" and ");
    throw new InputError(`predictor: only one mechanism may pick stops, but ${names} do. Keep one of them.`);
  }
  const { mechanism: picker, state } = pickers[0] ?? { mechanism: greedy(), state: null };
  const rescorers = fitted.filter(({ mechanism }) => mechanism.rescore);
  const pickAll = rescorers.length === 0 ? picker.pickAll?.bind(picker) : undefined;
  return {
    distinct: fitted.some(({ mechanism }) => mechanism.distinct),
    rescore: (scores, step) =>
      rescorers.reduce((row, { mechanism, state }) => mechanism.rescore?.(row, step, state) ?? row, scores),
    pick: (scores, step) => (picker.pick ? picker.pick(scores, step, state) : argmax(scores)),
    pickAll: pickAll && ((rows, banned) => pickAll(rows, banned, state)),
  };
}

function predictorOf(fitted: Fitted[]): Predictor {
  const decoder = decoderOf(fitted);
  return {
    replayable: fitted.every(({ mechanism }) => mechanism.replayable || !affectsTraining(mechanism)),
    reshape: (logits, offset = 0) =>
      fitted.reduce(
        (value, { mechanism, state }) => mechanism.reshape?.(value, offset, state) ?? value,
        logits,
      ),
    losses: (logits, batch) =>
      fitted.flatMap(({ mechanism, state }) => mechanism.loss?.(logits, batch, state) ?? []),
    rescore: decoder.rescore,
    decode: (scorer, queries, randoms) => decode(decoder, scorer, queries, randoms),
    toData: () =>
      structuredClone(
        fitted.map(({ mechanism: { name, options = {} }, state }) => ({ name, options, state })),
      ),
  };
}

/**
 * Fits each mechanism to the training trips and chains them in order. At most one may pick stops.
 *
 * @example
 * ```js
 * const predictor = fitPredictor([distinct()], { trips: [[0, 1, 3]], poiCount: 4 });
 * const scorer = { oneShot: false, scoresAt: () => [Float32Array.of(9, 1, 2, 9)] };
 * const [itinerary] = predictor.decode(scorer, [{ start: 0, end: 3, length: 4 }], [createRandom(0)]);
 * itinerary.stops; // => [0, 2, 1, 3]
 * ```
 */
export function fitPredictor(mechanisms: readonly Mechanism[], training: TrainingTrips): Predictor {
  return predictorOf(
    mechanisms.map((mechanism) => ({ mechanism, state: mechanism.fit?.(training) ?? null })),
  );
}

/**
 * Rebuilds a predictor from {@link Predictor.toData}. The data never supplies code.
 *
 * @param factories - A factory for each saved mechanism other than the standard decoders.
 * @example
 * ```js
 * const data = fitPredictor([topK({ k: 3 })], { trips: [], poiCount: 4 }).toData();
 * restorePredictor(data).toData()[0].options.k; // => 3
 * ```
 */
export function restorePredictor(
  data: readonly MechanismData[],
  factories: MechanismFactories = {},
): Predictor {
  const known: MechanismFactories = { greedy, topK, topP, distinct, ...factories };
  return predictorOf(
    data.map(({ name, options, state }) => {
      if (!Object.hasOwn(known, name)) {
        throw new InputError(
          `restorePredictor: no factory for the mechanism "${name}". Pass one under that name.`,
        );
      }
      return { mechanism: known[name](options as never), state };
    }),
  );
}
