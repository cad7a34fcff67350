import { type Candidates, checkScores, nucleus, withBans } from "@artrip/core/internal";
import { confidenceAt } from "./confidence";

/** Checked options. */
export interface Settings {
  /** The function that errors name. */
  caller: string;
  confidence: number | number[];
  topP: number;
}

/** One position's `[pois]` scores. */
export interface Slot {
  scores: Float32Array;
  position: number;
  /** How an error names it. */
  where: string;
}

/** Adapting's equation, `top_p(softmax(C_j * h_j))`, over the ids that are not banned. */
export function candidatesAt(
  { scores, position, where }: Slot,
  { caller, confidence, topP }: Settings,
  banned: ArrayLike<number> & Iterable<number> = [],
): Candidates {
  const allowed = banned.length > 0 ? withBans(scores, banned) : scores;
  const candidates = nucleus(allowed, { confidence: confidenceAt(confidence, position), topP });
  // Only faulty scores give no candidate, so good ones are spared a pass over the vocabulary.
  if (candidates.ids.length === 0) checkScores(caller, allowed, where);
  return candidates;
}
