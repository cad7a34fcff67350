import { createRandom, type Ids, type RepeatOptions } from "@artrip/core";
import { type Candidates, conflict, drawFrom, memoryOf, REPEAT_OPTIONS } from "@artrip/core/internal";
import { candidatesAt } from "./candidates";
import type { Confidence } from "./confidence";
import { type NucleusOptions, settingsOf } from "./options";

/**
 * Options of adapting one position at a time. `exempt`, `window` and `promptLength` need `distinct`.
 * @expand
 */
export interface StepOptions extends NucleusOptions, RepeatOptions {
  /** The default is 1. If it has a value for each position, the position is the number of ids so far. */
  confidence?: Confidence;
  /** Bans the ids that were generated already. It suits lists of items, and ruins text. The default is false. */
  distinct?: boolean;
  /** Pass the same seed at every step: the draw also depends on the history. Without one, every call differs. */
  seed?: number;
}

export const STEP_OPTIONS = ["topP", "confidence", "distinct", "seed", ...REPEAT_OPTIONS] as const;

/** Adapting at the position after a history. */
export interface Next {
  candidates(scores: Float32Array, history: Ids): Candidates;
  /** Each `row` of a batch has random numbers of its own. */
  draw(scores: Float32Array, history: Ids, row: number): number;
}

/** FNV-1a over the ids. Their count would not do: it is the same for each step of a sliding window. */
function hashOf(history: Ids): number {
  let hash = history.length;
  for (let at = 0; at < history.length; at++)
    hash = Math.imul(hash ^ (hash >>> 15) ^ Number(history[at]), 16777619);
  return hash;
}

export function nextOf(caller: string, options: StepOptions): Next {
  const settings = settingsOf(caller, options.confidence ?? 1, options);
  const { exempt, recall } = memoryOf(caller, options);
  const idle = REPEAT_OPTIONS.find((name) => !options.distinct && options[name] !== undefined);
  if (idle) {
    throw conflict(`${caller}: promptLength, exempt and window do nothing without distinct: true.`, idle);
  }
  const candidates: Next["candidates"] = (scores, history) => {
    const position = history.length;
    const banned = options.distinct ? recall(history, scores.length).filter((id) => !exempt.has(id)) : [];
    return candidatesAt({ scores, position, where: `position ${position}` }, settings, banned);
  };
  return {
    candidates,
    draw(scores, history, row) {
      const random = createRandom(options.seed).split(row).split(hashOf(history));
      return drawFrom(candidates(scores, history), random.uniform());
    },
  };
}
