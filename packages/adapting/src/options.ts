import { checkChoice, checkNumber } from "@artrip/core/internal";
import type { Settings } from "./candidates";
import { type Confidence, readConfidence } from "./confidence";

/**
 * How wide a draw is.
 * @expand
 */
export interface NucleusOptions {
  /** Only the fewest best ids whose probabilities add up to this are kept. The default is 0.8, and 1 keeps all. */
  topP?: number;
}

/** Checks the options that the package's functions share. */
export function settingsOf(
  caller: string,
  confidence: Confidence,
  { topP = 0.8, seed, distinct }: NucleusOptions & { seed?: number; distinct?: boolean },
): Settings {
  checkNumber(caller, "topP", topP, "above 0 and at most 1");
  if (seed !== undefined) checkNumber(caller, "seed", seed, "a whole number");
  if (distinct !== undefined) checkChoice(caller, "distinct", distinct, [true, false]);
  return { caller, confidence: readConfidence(caller, confidence), topP };
}
