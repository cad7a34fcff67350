import { InputError, type RepeatOptions } from "@artrip/core";
import {
  type Candidates,
  checkRepeatOptions,
  checkScores,
  nucleus,
  repeatsIn,
  withBans,
} from "@artrip/core/internal";
import { type Confidence, confidenceAt, readConfidence } from "./confidence";
import { checkDraw, checkedTopP, type NucleusOptions } from "./options";

/**
 * Options of adapting one position at a time. `exempt` and `window` need `distinct`.
 * @expand
 */
export interface StepOptions extends NucleusOptions, RepeatOptions {
  /** The default is 1. If it has a value for each position, the position is the number of ids so far. */
  confidence?: Confidence;
  /** Bans the ids that were generated already. The default is false. */
  distinct?: boolean;
}

export const STEP_OPTIONS = ["topP", "confidence", "distinct", "exempt", "window"] as const;

/** Checks the options, and returns what gives the candidates that may follow a history. */
export function candidatesAfter(
  caller: string,
  options: StepOptions,
): (scores: Float32Array, history: readonly number[]) => Candidates {
  checkDraw(caller, options);
  checkRepeatOptions(caller, options);
  const { distinct, exempt, window } = options;
  if (!distinct && (exempt || window))
    throw new InputError(`${caller}: exempt and window do nothing without distinct: true.`);
  const topP = checkedTopP(caller, options);
  const confidence = readConfidence(caller, options.confidence ?? 1);
  return (scores, history) => {
    const allowed = distinct ? withBans(scores, repeatsIn(history, options)) : scores;
    checkScores(caller, allowed, `position ${history.length}`);
    return nucleus(allowed, { confidence: confidenceAt(confidence, history.length), topP });
  };
}
