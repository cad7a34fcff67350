import type { Scalar, Tensor3D } from "@tensorflow/tfjs-core";
import type { Step } from "./decoding/decode";
import type { Decoder } from "./decoding/decoder";
import { lookAhead } from "./decoding/look-ahead";
import { noRepeat } from "./decoding/no-repeat";
import { type BatchLogits, scorersOf } from "./decoding/scorer";
import { assignment, distinct, greedy, topK, topP } from "./decoding/standard";
import { conflict, InputError } from "./errors";
import type { Mechanism, MechanismFactories, PlainData, Targets, TrainingTrips } from "./mechanism";
import type { Query } from "./query";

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
  /** Decodes a network whose reshaped logits `logitsFor` gives. `oneShot` is as in those logits. */
  decoderFor(
    logitsFor: (queries: readonly Query[]) => BatchLogits,
    oneShot: boolean,
  ): Omit<Decoder, "poiCount">;
  /** What {@link restorePredictor} takes. */
  toData(): MechanismData[];
}

/** Whether a mechanism changes what a network learns. */
export function affectsTraining(mechanism: Mechanism): boolean {
  return mechanism.reshape !== undefined || mechanism.loss !== undefined;
}

type Fitted = { mechanism: Mechanism; state: PlainData };

/** The picker of the one mechanism that picks, for a model that scores all positions at once or for one that does not. */
function pickingOf(fitted: Fitted[]): (oneShot: boolean) => Decoder["picker"] {
  const pickers = fitted.filter(({ mechanism }) => mechanism.pick ?? mechanism.pickAll);
  if (pickers.length > 1) {
    const names = pickers.map(({ mechanism }) => mechanism.name).join(" and ");
    throw conflict(`predictor: only one mechanism may pick stops, but ${names} do. Keep one of them.`);
  }
  const usual = fitted.find(({ mechanism }) => mechanism.usualPicker)?.mechanism.usualPicker ?? greedy();
  const { mechanism, state }: Fitted = pickers[0] ?? { mechanism: usual, state: null };
  const [pick, pickAll] = [mechanism.pick?.bind(mechanism), mechanism.pickAll?.bind(mechanism)];
  return (oneShot) =>
    pick && !(oneShot && pickAll)
      ? { name: mechanism.name, pick: (scores, step) => pick(scores, step, state) }
      : lookAhead(mechanism.name, (rows, banned) => pickAll?.(rows, banned, state) ?? []);
}

function predictorOf(fitted: Fitted[]): Predictor {
  const any = (part: keyof Mechanism) => fitted.some(({ mechanism }) => mechanism[part]);
  const pickerFor = pickingOf(fitted);
  const rescore = (scores: Float32Array, step: Step) =>
    fitted.reduce((row, { mechanism, state }) => mechanism.rescore?.(row, step, state) ?? row, scores);
  const decoderFor: Predictor["decoderFor"] = (logitsFor, oneShot) => ({
    scorersFor(questions) {
      const queries = questions.map(({ query }) => query);
      const scorers = scorersOf(logitsFor(queries), queries);
      if (!any("rescore")) return scorers;
      return questions.map(({ query, random }, at) => ({
        ...scorers[at],
        scoresAfter: (stops) => rescore(scorers[at].scoresAfter(stops), { query, stops, random }),
      }));
    },
    constraints: any("distinct") ? [noRepeat] : [],
    picker: pickerFor(oneShot),
  });
  return {
    replayable: fitted.every(({ mechanism }) => mechanism.replayable || !affectsTraining(mechanism)),
    reshapes: any("reshape"),
    reshape: (logits, offset = 0) =>
      fitted.reduce(
        (value, { mechanism, state }) => mechanism.reshape?.(value, offset, state) ?? value,
        logits,
      ),
    losses: (logits, batch) =>
      fitted.flatMap(({ mechanism, state }) => mechanism.loss?.(logits, batch, state) ?? []),
    decoderFor,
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
 * const decoder = predictor.decoderFor(() => logits, logits.oneShot);
 * answering({ poiCount: 4, ...decoder }).recommend([{ start: 0, end: 3, length: 4 }])[0].stops; // => [0, 2, 1, 3]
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
