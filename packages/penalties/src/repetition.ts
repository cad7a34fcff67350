import { checkChoice, checkOptions, conflict, type Rule } from "@artrip/core/internal";
import { byCounts, type CountOptions } from "./counts";
import { byNgrams } from "./ngrams";
import { byPhrases, PHRASE_OPTIONS, type PhraseOptions } from "./phrases";
import { byRepeats } from "./repeats";
import { type Penalty, ruleOf } from "./rule";

/**
 * Options of `repetitionProcessor`. The phrase penalty is on by default, and each other rule is added by naming it.
 * @expand
 */
export interface RepetitionOptions extends PhraseOptions, CountOptions {
  /** Multiplies every penalty. The default is 1, and 0 turns everything off, the n-gram ban included. */
  strength?: number;
  /** Whether the phrase penalty is on. The default is true. */
  phrases?: boolean;
  /** Adds the repetition penalty, which divides the odds of each earlier id by this. It is off by default. */
  penalty?: number;
  /** Adds a ban on repeating any run of this many ids. It is off by default. */
  ngram?: number;
}

/** The rules that the options name, as one. */
export function repetitionRule(caller: string, options: RepetitionOptions): Rule {
  checkOptions(caller, options, [...PHRASE_OPTIONS, "phrases", "frequency", "presence", "penalty", "ngram"]);
  const { phrases = true, dry, breakers, frequency, presence, penalty, ngram } = options;
  checkChoice(caller, "phrases", phrases, [true, false]);
  if (!phrases && (dry || breakers)) {
    throw conflict(`${caller}: dry and breakers do nothing with phrases: false.`, "phrases");
  }

  const penalties: Penalty[] = [];
  if (phrases) penalties.push(byPhrases(caller, options));
  if (frequency !== undefined || presence !== undefined) penalties.push(byCounts(caller, options));
  if (penalty !== undefined) penalties.push(byRepeats(caller, options));
  if (ngram !== undefined) penalties.push(byNgrams(caller, ngram));
  return ruleOf(caller, options, penalties);
}
