import { bitsPerIdOf, COST_PER_BIT, sinceBreaker } from "../curves";
import { runningFreedom } from "./doubt";

/** A prompt, and the answer to it so far. */
export interface Writing {
  /** The prompt's ids, then the answer's. */
  ids: Int32Array;
  promptLength: number;
  vocabulary: number;
  /** The model's doubt at each id of the answer. It is absent where no earlier logits can be seen. */
  doubts?: readonly number[];
  /** A model that was pushed out of a loop slips back in after one changed id, so it is trusted no more. */
  wasPushed?: boolean;
}

// The numbers in this folder were chosen on real models. docs/text.md has the evidence.

/**
 * Whether the model answers something that the ids do not show, as behind an encoder, where they start with up to four
 * special ones. That may truly repeat, so the answer is given more room. Whisper hesitates even over a true repeat.
 */
export function hidesSource({ ids, promptLength, doubts }: Writing): boolean {
  // The first id, however often it comes, is the start token or a batch's padding.
  return doubts !== undefined && ids.subarray(0, Math.max(0, promptLength - 3)).every((id) => id === ids[0]);
}

/** The most that an id loses for a phrase's second coming, and for any later one. */
export const [SURE, VERY_SURE] = [3, 7];
/** With no record of doubts, a form that is being filled in looks like prose, so the limit is lower. */
const SURE_UNSEEN = 2;
/** A shorter phrase comes again by chance. */
const PHRASE_BITS = 45;

/**
 * For each position of the answer, what the id there loses for the phrase that it would repeat: more for a longer
 * phrase, for one that the model wrote freely, and for one that has come often. `lengths` are the ids' `phraseLengths`.
 */
export function phraseCosts(writing: Writing, lengths: Int32Array, breakers: Set<number>): Float64Array {
  const { ids, promptLength, doubts, wasPushed } = writing;
  const answer = ids.subarray(promptLength);
  const bitsPerId = bitsPerIdOf(writing.vocabulary);
  const long = PHRASE_BITS / bitsPerId;
  const freedom =
    doubts && !wasPushed && runningFreedom(doubts, answer.length, hidesSource(writing) ? 1 : 0.4);
  const longest = sinceBreaker(answer, breakers);
  const limit = doubts ? SURE : SURE_UNSEEN;
  const hasBreakers = breakers.size > 0;

  const costs = new Float64Array(answer.length);
  /** By the id that ends a long phrase: its cost, and how much more often the answer has it than the prompt. */
  const phrases = new Map<number, { cost: number; surplus: number }>();
  function count(id: number, cost: number, change: number): void {
    const phrase = phrases.get(id) ?? { cost, surplus: 0 };
    phrases.set(id, { cost: Math.max(cost, phrase.cost), surplus: phrase.surplus + change });
  }
  for (let at = 0; at < answer.length; at++) {
    if (hasBreakers && breakers.has(answer[at])) continue;
    const length = Math.min(lengths[promptLength + at], at + 1, longest);
    const weight = freedom ? freedom[at + 1] - freedom[at + 1 - length] : length;
    costs[at] = Math.min(limit, COST_PER_BIT * bitsPerId * weight);
    if (length >= long) count(answer[at], costs[at], 1);
  }
  for (let at = 0; at < promptLength; at++) if (lengths[at] >= long) count(ids[at], 0, -1);

  for (let at = 0; phrases.size > 0 && at < answer.length; at++) {
    const phrase = phrases.get(answer[at]);
    if (!phrase) continue;
    if (phrase.surplus < 0) costs[at] = 0;
    else if (doubts && phrase.surplus > 1) costs[at] = Math.min(VERY_SURE, phrase.surplus * phrase.cost);
  }
  return costs;
}
