import { checkChoice, checkNumber } from "@artrip/core/internal";

/**
 * Which pairs of positions count, and how they are added up.
 * @expand
 */
export interface PairOptions {
  /**
   * `"mean"`, the default, divides each sequence's sum by its number of pairs, so that the term stays near 1
   * at any length. `"sum"` is the paper's, and grows with the square of the length.
   */
  reduction?: "mean" | "sum";
  /** The largest distance between two positions of a pair. By default there is no limit. */
  window?: number;
}

/**
 * Options of drifting as one term of a larger loss.
 * @expand
 */
export interface DriftingOptions extends PairOptions {
  /** The term's weight beside the cross-entropy. The default is 1, and 0 turns it off. */
  alpha?: number;
}

export function checkDrifting(caller: string, { reduction, window, alpha }: DriftingOptions): void {
  if (reduction !== undefined) checkChoice(caller, "reduction", reduction, ["mean", "sum"]);
  if (window !== undefined) checkNumber(caller, "window", window, "a whole number from 1 up");
  if (alpha !== undefined) checkNumber(caller, "alpha", alpha, "a finite number from 0 up");
}
