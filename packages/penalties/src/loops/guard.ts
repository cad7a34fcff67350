import type { RepeatOptions } from "@artrip/core";
import { idSetOf } from "@artrip/core/internal";
import { phraseLengths } from "../phrase-lengths";
import { loweringOf } from "../rule";
import type { Answer } from "./answers";
import { phraseCosts, SURE, VERY_SURE } from "./costs";
import { leadOf } from "./doubt";
import { pressureOf } from "./pressure";
import { babbleAtEnd } from "./stale";

const COST_PER_BABBLE = 0.05;
/** A loop's pressure falls fully on an id once this many before it are a repeat. */
const ON_TRACK = 3;

/** The last `written` of the `ids` are the answer, and `record` is what was seen as the model wrote them. */
export type Guard = (scores: Float32Array, ids: Int32Array, written: number, record?: Answer) => void;

/** The answer's likeliest id, its cost, and its lead over the answer's other ids. */
function favouriteOf(scores: Float32Array, answer: Int32Array, costs: Float64Array) {
  let id = answer[0];
  let best = scores[id];
  let second = -Infinity;
  let cost = 0;
  for (let at = 0; at < answer.length; at++) {
    const score = scores[answer[at]];
    if (score <= second) continue;
    if (answer[at] === id) cost = Math.max(cost, costs[at]);
    else if (score <= best) second = score;
    else [id, cost, second, best] = [answer[at], costs[at], best, score];
  }
  return { cost, lead: best - second };
}

/** The default rule for text, which ends loops and leaves what the model is sure of. */
export function guardOf(
  caller: string,
  options: RepeatOptions & { strength?: number; breakers?: readonly (number | bigint)[] },
): Guard {
  const { window = Infinity, strength = 1 } = options;
  const breakers = idSetOf(caller, "breakers", options.breakers);
  const lower = loweringOf(caller, options);
  return (scores, allIds, written, record) => {
    const count = Math.min(written, window);
    if (count === 0) return;
    const ids = count < written ? allIds.subarray(-count) : allIds;
    const doubts = count < written ? record?.doubts.slice(written - count) : record?.doubts;
    const promptLength = ids.length - count;
    const answer = ids.subarray(promptLength);
    const writing = { ids, promptLength, vocabulary: scores.length, doubts, wasPushed: record?.wasPushed };
    const lengths = phraseLengths(ids);
    const costs = phraseCosts(writing, lengths, breakers);
    const pressure = pressureOf(writing, lengths);
    const babble = babbleAtEnd(answer);

    if (pressure > 0) {
      for (let at = 0; at < count; at++) {
        if (!breakers.has(answer[at]))
          costs[at] += pressure * Math.min(1, (lengths[promptLength + at] - 1) / ON_TRACK);
      }
      if (record) record.wasPushed ||= strength * favouriteOf(scores, answer, costs).cost > leadOf(scores);
    } else {
      // A sampler would feel even a penalty that leaves the best token best, so a sure step is not touched at all.
      const favourite = favouriteOf(scores, answer, costs);
      const margin = Math.max(SURE, strength * favourite.cost);
      if ((babble || favourite.cost > 0) && favourite.lead >= margin && leadOf(scores) >= margin) return;
      if (babble) {
        // With no record of doubts, it may be a long number that the model is sure of.
        const cost = Math.min(doubts ? Infinity : VERY_SURE - 2, COST_PER_BABBLE * babble.excess);
        for (let at = babble.start; at < count; at++) costs[at] += cost;
      }
    }
    lower(scores, answer, costs);
  };
}
