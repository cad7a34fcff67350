import type { Scalar, Tensor3D } from "@tensorflow/tfjs-core";
import type { Constraint } from "./decoding/constraint";
import { decode, type Picker, type Step } from "./decoding/decode";
import { lookAhead } from "./decoding/look-ahead";
import { noRepeat } from "./decoding/no-repeat";
import { type BatchLogits, type Scorer, scorersOf } from "./decoding/scorer";
import { assignment, distinct, greedy, topK, topP } from "./decoding/standard";
import { InputError } from "./errors";
import type { Mechanism, MechanismFactories, PlainData, Targets, TrainingTrips } from "./mechanism";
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
  /** Whether any mechanism changes the logits. */
  reshapes: boolean;
  /** Reshapes `[batch, length, pois]` logits that start at position `offset`. Call it inside `tf.tidy`. */
  reshape(logits: Tensor3D, offset?: number): Tensor3D;
  /** The terms to add to the loss, from reshaped logits. Call it inside `tf.tidy`. */
  losses(logits: Tensor3D, batch: Targets): Scalar[];
  /** A scorer for each query, from reshaped logits, with every `rescore` applied. `randoms` has their generators. */
  scorersFor(logits: BatchLogits, queries: readonly Query[], randoms: readonly Random[]): Scorer[];
  /** `noRepeat` if a mechanism asks for it, and otherwise none. */
  constraints: readonly Constraint[];
  /** The picker for a model that scores all positions at once, or for one that does not. */
  pickerFor(oneShot: boolean): Picker;
  /** Turns reshaped logits into itineraries, with those scorers, constraints and picker. */
  decode(logits: BatchLogits, queries: readonly Query[], randoms: readonly Random[]): Itinerary[];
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

/** The one mechanism that picks. */
function pickingOf(fitted: Fitted[]): Fitted {
  const pickers = fitted.filter(({ mechanism }) => mechanism.pick ?? mechanism.pickAll);
  if (pickers.length > 1) {
    const names = pickers.map(({ mechanism }) => mechanism.name).join(" and ");
    throw new InputError(`predictor: only one mechanism may pick stops, but ${names} do. Keep one of them.`, {
      code: "conflict",
    });
  }
  const hasDistinct = fitted.some(({ mechanism }) => mechanism.name === "distinct");
  return pickers[0] ?? { mechanism: hasDistinct ? assignment() : greedy(), state: null };
}

function pickerOf({ mechanism, state }: Fitted, oneShot: boolean): Picker {
  const [pick, pickAll] = [mechanism.pick?.bind(mechanism), mechanism.pickAll?.bind(mechanism)];
  const { name } = mechanism;
  if (pick && !(oneShot && pickAll)) return { name, next: (scores, step) => pick(scores, step, state) };
  return lookAhead(name, (rows, banned) => pickAll?.(rows, banned, state) ?? []);
}

function predictorOf(fitted: Fitted[]): Predictor {
  const picking = pickingOf(fitted);
  const constraints = fitted.some(({ mechanism }) => mechanism.distinct) ? [noRepeat] : [];
  const rescore: Predictor["rescore"] = (scores, step) =>
    fitted.reduce((row, { mechanism, state }) => mechanism.rescore?.(row, step, state) ?? row, scores);
  const rescores = fitted.some(({ mechanism }) => mechanism.rescore);
  const scorersFor: Predictor["scorersFor"] = (logits, queries, randoms) => {
    const scorers = scorersOf(logits, queries);
    if (!rescores) return scorers;
    return scorers.map((scorer, index) => ({
      ...scorer,
      scoresAfter: (stops) =>
        rescore(scorer.scoresAfter(stops), { query: queries[index], stops, random: randoms[index] }),
    }));
  };
  return {
    replayable: fitted.every(({ mechanism }) => mechanism.replayable || !affectsTraining(mechanism)),
    reshapes: fitted.some(({ mechanism }) => mechanism.reshape),
    reshape: (logits, offset = 0) =>
      fitted.reduce(
        (value, { mechanism, state }) => mechanism.reshape?.(value, offset, state) ?? value,
        logits,
      ),
    losses: (logits, batch) =>
      fitted.flatMap(({ mechanism, state }) => mechanism.loss?.(logits, batch, state) ?? []),
    rescore,
    scorersFor,
    constraints,
    pickerFor: (oneShot) => pickerOf(picking, oneShot),
    decode(logits, queries, randoms) {
      const decodings = scorersFor(logits, queries, randoms).map((scorer, index) => ({
        query: queries[index],
        scorer,
        constraints,
        random: randoms[index],
      }));
      return decode(pickerOf(picking, logits.oneShot), decodings).map((stops) => ({ stops }));
    },
    toData: () =>
      structuredClone(
        fitted.map(({ mechanism: { name, options = {} }, state }) => ({ name, options, state })),
      ),
  };
}

/**
 * Fits each mechanism to the training trips and chains them in order. At most one may pick stops.
 *
 * @param mechanisms - In the order in which they act.
 * @param training - What they may learn from.
 * @example
 * ```js
 * const predictor = fitPredictor([distinct()], { trips: [[0, 1, 3]], poiCount: 4 });
 * const logits = { oneShot: false, scoresAt: () => [Float32Array.of(9, 1, 2, 9)] };
 * const [itinerary] = predictor.decode(logits, [{ start: 0, end: 3, length: 4 }], [createRandom(0)]);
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
 * @param data - The saved mechanisms, in order.
 * @param factories - A factory for each saved mechanism other than this package's own.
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
  const known: MechanismFactories = { greedy, topK, topP, distinct, assignment, ...factories };
  return predictorOf(
    data.map(({ name, options, state }) => {
      if (!Object.hasOwn(known, name)) {
        throw new InputError(
          `restorePredictor: no factory for the mechanism "${name}". Pass one under that name.`,
          { code: "unknown-name", field: "factories" },
        );
      }
      return { mechanism: known[name](options as never), state };
    }),
  );
}
