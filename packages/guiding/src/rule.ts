import { checkId, checkNumber, checkOptions, type Rule, reject } from "@artrip/core/internal";
import { sharesByPosition } from "./shares";

/**
 * Options of guiding inside another library's generator.
 * @expand
 */
export interface GuidingProcessorOptions {
  /** The default is 1, and 0 changes nothing. */
  strength?: number;
}

/** Raises each id by the share of its occurrences that were at the next position. */
export function guidingRule(
  caller: string,
  sequences: readonly (readonly number[])[],
  options: GuidingProcessorOptions,
): Rule {
  checkOptions(caller, options, ["strength"]);
  const { strength = 1 } = options;
  checkNumber(caller, "strength", strength, "a finite number from 0 up");
  if (!Array.isArray(sequences) || !sequences.every(Array.isArray))
    reject(caller, "sequences", "an array of arrays of ids", sequences);

  // The size of the vocabulary is known only once there are logits.
  const shares = sharesByPosition(caller, sequences, Number.MAX_SAFE_INTEGER);
  return (scores, history) => {
    for (const [id, share] of shares[history.length] ?? []) {
      checkId(caller, "each token of sequences", id, scores.length);
      scores[id] += strength * Math.log1p(share);
    }
  };
}
