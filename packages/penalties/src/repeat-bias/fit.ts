import { InputError } from "@artrip/core";
import { checkId, checkOptions, checkScores, refuseProbabilities, reject } from "@artrip/core/internal";
import type { Tensor } from "@tensorflow/tfjs-core";
import { biasFromSteps, checkPadId, pastOf, type RepeatBias } from "./bias";
import { type Choice, choiceOf, likeliestSteps } from "./estimate";
import {
  checkIds,
  checkLogitsTensor,
  historiesFor,
  type InputIds,
  isTensor,
  type PlainLogits,
  plainLater,
  type Rows,
  rowsOf,
} from "./positions";
import { chancesOf } from "./totals";

const CALLER = "fitRepeatBias";
/** A log lift below this is a ban, be it written as -Infinity or as -1e4. */
const BANNED = -1000;

/** A model's scores on some real histories, and what came next. Each part may be a tensor or plain arrays. */
export interface RepeatBiasBatch {
  /** `[batch, ids]` or `[batch, length, ids]`: the scores before a softmax, or log-probabilities. */
  logits: Tensor | PlainLogits;
  /** The ids so far. With `[batch, ids]` logits each may have any length, and more ids than the model read. */
  histories: InputIds;
  /** The id that really came next, for each row of the logits, or one-hot rows. -1 is padding. */
  targets: InputIds;
  /** 1 for each real target and 0 for padding. By default all targets are real. */
  mask?: InputIds;
}

/**
 * Options of {@link fitRepeatBias}.
 * @expand
 */
export interface FitRepeatBiasOptions extends Pick<RepeatBiasBatch, "mask"> {
  /** An id that pads the histories and the targets. */
  padId?: number;
}

const flatOf = ({ rows }: Rows): number[] => rows.flatMap((row) => Array.from(row));

/** One id for each row of the logits, with -1 for a one-hot row of zeros. */
function targetIds(given: unknown, { shape, rows }: Rows): number[] {
  const targets = rowsOf(CALLER, "targets", given);
  if (shape[shape.length - 1] > 1 && targets.shape.join() === shape.join())
    return targets.rows.map((row) => (row as number[]).indexOf(1));
  const ids = flatOf(targets);
  checkIds(CALLER, "targets", ids);
  if (ids.length !== rows.length)
    reject(CALLER, "targets", `ids of shape [${shape.slice(0, -1).join(", ")}], or one-hot`, given);
  return ids.map(Number);
}

async function choicesIn(batch: RepeatBiasBatch, padId: number | undefined): Promise<Choice[]> {
  if (isTensor(batch.logits)) checkLogitsTensor(CALLER, batch.logits);
  const [scores, histories, targets, mask] = await Promise.all(
    [batch.logits, batch.histories, batch.targets, batch.mask].map(plainLater),
  );
  const logits = rowsOf(CALLER, "logits", scores);
  const historyOf = historiesFor(CALLER, logits, histories);
  const next = targetIds(targets, logits);
  const isReal = mask === undefined ? undefined : flatOf(rowsOf(CALLER, "mask", mask));
  if (isReal && isReal.length !== next.length)
    reject(CALLER, "mask", `of shape [${logits.shape.slice(0, -1).join(", ")}]`, batch.mask);

  const real = [...next.keys()].filter(
    (row) => next[row] !== -1 && next[row] !== padId && (!isReal || isReal[row]),
  );
  refuseProbabilities(
    CALLER,
    real.map((row) => logits.rows[row]),
  );
  return real.flatMap((row) => {
    const scores = logits.rows[row];
    checkId(CALLER, "each target", next[row], scores.length);
    const past = pastOf(historyOf(row), scores.length, padId);
    const chances = chancesOf(scores, past, true);
    if (!chances) checkScores(CALLER, scores, `row ${row}`);
    // No bias can give a chance to a target that the model has banned.
    if (!chances || chances.logLiftOf(next[row]) < BANNED) return [];
    return choiceOf(past, next[row], scores.length, chances.logLiftOf, chances.unseen);
  });
}

async function fitted(batches: unknown, padId: number | undefined): Promise<RepeatBias> {
  checkPadId(CALLER, padId);
  const choices: Choice[] = [];
  for await (const batch of batches as AsyncIterable<RepeatBiasBatch>) {
    if (typeof batch !== "object" || !("logits" in Object(batch)))
      reject(
        CALLER,
        "each batch",
        "{ logits, histories, targets }, unless those three are the arguments",
        batch,
      );
    checkOptions(CALLER, batch, ["logits", "histories", "targets", "mask"]);
    for (const choice of await choicesIn(batch, padId)) choices.push(choice);
  }
  if (choices.length === 0)
    throw new InputError(`${CALLER}: there is nothing to learn from, since no target is real.`, {
      field: "targets",
    });
  return biasFromSteps(likeliestSteps(choices), padId);
}

/**
 * Learns a {@link RepeatBias} for a model that is trained already: the one that makes the real next ids likeliest.
 * Give it a few thousand positions or more that the model was not trained on. Use the result with {@link applyRepeatBias}.
 *
 * It keeps 12 bytes for each different id of each history, and nothing else of a batch. So a generator may dispose or reuse
 * a batch once it is asked for the next.
 *
 * @param batches - An array, a generator or an async generator.
 * @param options - What is padding.
 * @returns Plain data.
 * @example
 * ```js
 * // The model is uniform, but in the data no id follows itself.
 * const batches = [0, 1, 2].map((id) => ({ logits: [[0, 0, 0]], histories: [[id]], targets: [(id + 1) % 3] }));
 * (await fitRepeatBias(batches)).recency[0] < -1; // => true
 * ```
 */
export function fitRepeatBias(
  batches: Iterable<RepeatBiasBatch> | AsyncIterable<RepeatBiasBatch>,
  options?: Omit<FitRepeatBiasOptions, "mask">,
): Promise<RepeatBias>;
/**
 * The same, for one batch. The caller still owns the arguments.
 *
 * @param logits - As in a {@link RepeatBiasBatch}.
 * @param histories - The ids so far.
 * @param targets - The ids that really came next.
 * @param options - What is padding.
 * @example
 * ```js
 * (await fitRepeatBias(tf.zeros([3, 3]), [[0], [1], [2]], [1, 2, 0])).recency[0] < -1; // => true
 * ```
 */
export function fitRepeatBias(
  logits: Tensor | PlainLogits,
  histories: InputIds,
  targets: InputIds,
  options?: FitRepeatBiasOptions,
): Promise<RepeatBias>;
export async function fitRepeatBias(
  first: unknown,
  second?: unknown,
  targets?: InputIds,
  options: FitRepeatBiasOptions = {},
): Promise<RepeatBias> {
  if (targets !== undefined) {
    checkOptions(CALLER, options, ["padId", "mask"]);
    return fitted([{ logits: first, histories: second, targets, mask: options.mask }], options.padId);
  }
  if (!(Symbol.iterator in Object(first) || Symbol.asyncIterator in Object(first)))
    reject(CALLER, "batches", "an array or a generator of { logits, histories, targets }", first);
  const settings = (second ?? {}) as FitRepeatBiasOptions;
  checkOptions(CALLER, settings, ["padId"]);
  return fitted(first, settings.padId);
}
