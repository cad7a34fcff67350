import { checkChoice, checkNumber } from "@artrip/core/internal";

/**
 * How two positions are compared, which pairs count, and how they are added up.
 * @expand
 */
export interface PairOptions {
  /**
   * `"collision"`, the default, is the chance that two positions draw the same id. `"paper"` is Equation 2's cosine of
   * their raw logits, which suits short trips and can cost other models much of their accuracy.
   */
  similarity?: "collision" | "paper";
  /**
   * `"mean"`, the default, divides each sequence's sum by its number of pairs, so that the term does not grow with the
   * length. `"sum"` is the paper's, and brings the paper's `similarity` with it unless you name another.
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

export const PAIR_OPTIONS = ["similarity", "reduction", "window"] as const;

/** Checks the options' values and fills in their defaults. */
export function checkedDrifting(caller: string, options: DriftingOptions) {
  const { alpha = 1, reduction = "mean", window } = options;
  const { similarity = reduction === "sum" ? "paper" : "collision" } = options;
  checkNumber(caller, "alpha", alpha, "a finite number from 0 up");
  checkChoice(caller, "similarity", similarity, ["collision", "paper"]);
  checkChoice(caller, "reduction", reduction, ["mean", "sum"]);
  if (window !== undefined) checkNumber(caller, "window", window, "a whole number from 1 up");
  return { alpha, pairs: { similarity, reduction, ...(window && { window }) } };
}
