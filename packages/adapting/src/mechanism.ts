import type { Mechanism } from "@artrip/core";
import { checkOptions, drawFrom, nucleus, positionCounts } from "@artrip/core/internal";
import { type Confidence, confidenceAt, readConfidence } from "./confidence";
import { checkDraw, checkedTopP, type NucleusOptions } from "./options";

/**
 * Options of {@link adapting}.
 * @expand
 */
export interface AdaptingOptions extends NucleusOptions {
  /** The default is 1. `"paper"` learns {@link positionConfidence} from the training trips. */
  confidence?: Confidence | "paper";
  /** Never draws a stop that the itinerary has already. The default is true. */
  distinct?: boolean;
}

/**
 * Adapting for a predictor: it draws each stop from {@link adaptingProbabilities}.
 * The paper's setting is `{ confidence: "paper", distinct: false }`; the defaults are more accurate and never repeat.
 * A confidence tensor is read at once and stays the caller's.
 *
 * @example
 * ```js
 * adapting({ confidence: "paper" }).fit({ trips: [[0, 1], [0, 2]], poiCount: 4 }); // => [0.75, 0.5]
 * ```
 */
export function adapting(options: AdaptingOptions = {}): Mechanism<number | number[]> {
  checkOptions("adapting", options, ["topP", "confidence", "distinct"]);
  checkDraw("adapting", options);
  const topP = checkedTopP("adapting", options);
  const { confidence: given = 1, distinct = true } = options;
  const confidence = given === "paper" ? given : readConfidence("adapting", given);
  return {
    name: "adapting",
    options: { topP, confidence, distinct },
    distinct,
    fit({ trips, poiCount }) {
      if (confidence !== "paper") return confidence;
      const shareUnseen = (counts: number[]) => counts.filter((count) => count === 0).length / poiCount;
      return positionCounts("adapting", trips, poiCount).map(shareUnseen);
    },
    pick: (scores, { stops, random }, fitted) =>
      drawFrom(nucleus(scores, { confidence: confidenceAt(fitted, stops.length), topP }), random.uniform()),
  };
}
