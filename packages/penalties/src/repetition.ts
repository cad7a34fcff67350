import { checkChoice, checkOptions, conflict, type Rule } from "@artrip/core/internal";
import { byCounts, type CountOptions } from "./counts";
import { byPhrases } from "./curves";
import { answerTracker } from "./loops/answers";
import { noteDoubt } from "./loops/doubt";
import { guardOf } from "./loops/guard";
import { byNgrams } from "./ngrams";
import { PHRASE_OPTIONS, type PhraseOptions } from "./phrases";
import { byRepeats } from "./repeats";
import { loweringOf, type Penalty } from "./rule";

/**
 * Options of `repetitionProcessor`. The phrase penalty is on by default, and each other rule is added by naming it.
 * @expand
 */
export interface RepetitionOptions extends PhraseOptions, CountOptions {
  /** Multiplies every penalty. The default is 1, and 0 turns everything off, the n-gram ban included. */
  strength?: number;
  /**
   * The most ids that count as the prompt. The phrase penalty finds the prompt's end without it. The other rules count
   * the prompt as history unless it is given.
   */
  promptLength?: number;
  /** Whether the phrase penalty is on. The default is true. */
  phrases?: boolean;
  /** Adds the repetition penalty, which divides the odds of each earlier id by this. It is off by default. */
  penalty?: number;
  /** Adds a ban on repeating any run of this many ids. It is off by default. */
  ngram?: number;
}

export const REPETITION_OPTIONS = [
  ...PHRASE_OPTIONS,
  "phrases",
  "frequency",
  "presence",
  "penalty",
  "ngram",
] as const;

/** The rules that the options name, as one. */
export function repetitionRule(caller: string, options: RepetitionOptions): Rule {
  checkOptions(caller, options, REPETITION_OPTIONS);
  const { phrases = true, dry, breakers, frequency, presence, penalty, ngram } = options;
  checkChoice(caller, "phrases", phrases, [true, false]);
  if (!phrases && (dry || breakers)) {
    throw conflict(`${caller}: dry and breakers do nothing with phrases: false.`, "phrases");
  }

  const penalties: Penalty[] = [];
  if (dry) penalties.push(byPhrases(caller, options));
  if (frequency !== undefined || presence !== undefined) penalties.push(byCounts(caller, options));
  if (penalty !== undefined) penalties.push(byRepeats(caller, options));
  if (ngram !== undefined) penalties.push(byNgrams(caller, ngram));

  const { promptLength, window = Infinity } = options;
  const guard = phrases && !dry ? guardOf(caller, options) : undefined;
  const [lower, track] = [loweringOf(caller, options), answerTracker(caller)];
  return (scores, history) => {
    const { ids, answer } = track(history, scores.length);
    // Behind an encoder the ids hold no prompt, however long the caller says that it is.
    const written = Math.min(
      ids.length,
      Math.max(answer.written, history.length - (promptLength ?? Infinity)),
    );
    if (guard) {
      noteDoubt(answer.doubts, scores);
      // An answer whose first steps were not seen has no whole record.
      guard(scores, ids, written, written === answer.written ? answer : undefined);
    }
    const counted = ids.subarray(
      ids.length - Math.min(window, promptLength === undefined ? ids.length : written),
    );
    for (const penalty of penalties) lower(scores, counted, penalty(counted, scores.length));
  };
}
