import { checkChoice, checkNumber } from "@artrip/core/internal";

/**
 * How wide a draw is.
 * @expand
 */
export interface NucleusOptions {
  /** Only the fewest best ids whose probabilities add up to this are kept. The default is 0.8, and 1 keeps all. */
  topP?: number;
}

export function checkedTopP(caller: string, { topP = 0.8 }: NucleusOptions): number {
  checkNumber(caller, "topP", topP, "above 0 and at most 1");
  return topP;
}

export function checkDraw(caller: string, { seed, distinct }: { seed?: number; distinct?: boolean }): void {
  if (seed !== undefined) checkNumber(caller, "seed", seed, "a whole number");
  if (distinct !== undefined) checkChoice(caller, "distinct", distinct, [true, false]);
}
