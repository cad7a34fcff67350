import type { Mechanism, RepeatOptions, Step } from "@artrip/core";
import { checkOptions, memoryOf } from "@artrip/core/internal";
import { byCounts, type CountOptions } from "./counts";
import { byPhrases } from "./curves";
import { byNgrams, type NgramOptions } from "./ngrams";
import type { PhraseOptions } from "./phrases";
import { byRepeats, DEFAULT_PENALTY, type RepetitionPenaltyOptions } from "./repeats";
import { type Penalty, ruleOf } from "./rule";

/** A trip has no prompt. @inline */
type ForTrips<Options> = Omit<Options, "promptLength">;

/** The stops that count as repeats. */
type Recall = (step: Step, window: number) => number[];

const stopsSoFar: Recall = ({ stops }, window) => stops.slice(-window);

/** The end is still to come, so a visit to it now would be repeated then. */
const stopsAndEnd: Recall = (step, window) => {
  const endIsNear = step.query.length - 1 - step.stops.length <= window;
  return [...stopsSoFar(step, window), ...(endIsNear ? [step.query.end] : [])];
};

/** `settings` are the options of the penalty itself, which a saved model needs to make it again. */
function mechanismOf(
  name: string,
  { exempt, window, ...settings }: ForTrips<RepeatOptions> & Record<string, unknown>,
  penalty: Penalty,
  recall: Recall,
): Mechanism {
  const exemptIds = [...memoryOf(name, { exempt, window }).exempt];
  const rule = ruleOf(name, { ...settings, exempt }, [penalty]);
  return {
    name,
    options: { ...(settings as Record<string, number>), exempt: exemptIds, ...(window && { window }) },
    rescore(scores, step) {
      const penalized = scores.slice();
      rule(penalized, recall(step, window ?? Infinity), 0);
      return penalized;
    },
  };
}

/**
 * {@link penalizeRepeats} for a predictor. It acts in decoding only, on the stops so far and the query's end.
 *
 * @param options - The penalty, and which stops count.
 * @example
 * ```js
 * const step = { stops: [0], query: { start: 0, end: 2, length: 3 } };
 * [...repetitionPenalty({ penalty: 2 }).rescore(Float32Array.of(0, 0, 0), step)]; // => [-0.6931, 0, -0.6931]
 * ```
 */
export function repetitionPenalty(options: ForTrips<RepetitionPenaltyOptions> = {}): Mechanism {
  const name = "repetitionPenalty";
  checkOptions(name, options, ["penalty", "exempt", "window"]);
  const { penalty = DEFAULT_PENALTY } = options;
  return mechanismOf(name, { ...options, penalty }, byRepeats(name, options), stopsAndEnd);
}

/**
 * {@link penalizeCounts} for a predictor. It acts in decoding only, on the stops so far and the query's end.
 *
 * @param options - At least one of the two weights, and which stops count.
 * @example
 * ```js
 * const step = { stops: [0, 0], query: { start: 0, end: 2, length: 4 } };
 * [...countPenalty({ frequency: 1 }).rescore(Float32Array.of(0, 0, 0), step)]; // => [-2, 0, -1]
 * ```
 */
export function countPenalty(options: ForTrips<CountOptions>): Mechanism {
  const name = "countPenalty";
  checkOptions(name, options, ["frequency", "presence", "exempt", "window"]);
  const { frequency = 0, presence = 0 } = options;
  return mechanismOf(name, { ...options, frequency, presence }, byCounts(name, options), stopsAndEnd);
}

/**
 * Lowers a stop that would go over part of the route so far again, by the straight line of {@link penalizePhrases} with
 * no upper limit.
 *
 * @param options - The strength, and which stops count.
 * @example
 * ```js
 * [...phrasePenalty().rescore(Float32Array.of(0, 0, 0), { stops: [0, 1, 0] })]; // => [-0.24, -0.48, 0]
 * ```
 */
export function phrasePenalty(
  options: Pick<PhraseOptions, "strength" | "exempt" | "window"> = {},
): Mechanism {
  const name = "phrasePenalty";
  checkOptions(name, options, ["strength", "exempt", "window"]);
  const { strength = 1 } = options;
  return mechanismOf(name, { ...options, strength }, byPhrases(name, {}), stopsSoFar);
}

/**
 * {@link banNgrams} for a predictor. With an `ngram` of 2 a route may return to a place, but not leave it the same way.
 * The query's end is not picked, so the last leg may still be a repeat.
 *
 * @param options - The length of a run, and which stops count.
 * @example
 * ```js
 * [...ngramBan({ ngram: 2 }).rescore(Float32Array.of(0, 0, 0), { stops: [0, 1, 0] })]; // => [0, -Infinity, 0]
 * ```
 */
export function ngramBan(options: ForTrips<NgramOptions>): Mechanism {
  const name = "ngramBan";
  checkOptions(name, options, ["ngram", "exempt", "window"]);
  return mechanismOf(name, options, byNgrams(name, options.ngram), stopsSoFar);
}
