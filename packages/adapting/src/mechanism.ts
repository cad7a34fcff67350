import type { Mechanism } from "@artrip/core";
import { checkChoice, checkOptions, countsByPosition, drawFrom, nucleus } from "@artrip/core/internal";
import { type Confidence, confidenceAt, shareUnseen } from "./confidence";
import { type NucleusOptions, settingsOf } from "./options";
import { releasedCandidates } from "./released";

/**
 * Options of {@link adapting}.
 * @expand
 */
export interface AdaptingOptions extends NucleusOptions {
  /** The default is 1. `"paper"` learns {@link positionConfidence} from the training trips. */
  confidence?: Confidence | "paper";
  /** Never draws a stop that the itinerary has already. The default is true. */
  distinct?: boolean;
  /**
   * The default, `"nucleus"`, is the sampler that the paper describes. `"released"` is the one in its authors' code.
   * That one caps the confidence at 0.5 and keeps only as many of the best stops as the trip is long. It then cuts them
   * to `topP`, and draws from a second softmax of their probabilities.
   */
  sampler?: "nucleus" | "released";
}

/**
 * Adapting for a predictor: it draws each stop from {@link adaptingProbabilities}.
 * The paper's setting is `{ confidence: "paper", distinct: false }`; the defaults are more accurate and never repeat.
 *
 * @param options - How to draw. A confidence tensor is read at once and stays the caller's.
 * @example
 * ```js
 * adapting({ confidence: "paper" }).fit({ trips: [[0, 1], [0, 2]], poiCount: 4 }); // => [0.75, 0.5]
 * ```
 */
export function adapting(options: AdaptingOptions = {}): Mechanism<number | number[]> {
  checkOptions("adapting", options, ["topP", "confidence", "distinct", "sampler"]);
  const { confidence: given = 1, distinct = true, sampler = "nucleus" } = options;
  checkChoice("adapting", "sampler", sampler, ["nucleus", "released"]);
  const { topP, confidence: fixed } = settingsOf("adapting", given === "paper" ? 1 : given, options);
  const setting = given === "paper" ? given : fixed;
  return {
    name: "adapting",
    options: { topP, confidence: setting, distinct, ...(sampler === "released" && { sampler }) },
    distinct,
    fit: ({ trips, poiCount }) =>
      setting === "paper"
        ? countsByPosition("adapting", trips, poiCount).map(({ size }) => shareUnseen(size, poiCount))
        : setting,
    pick(scores, { query, stops, random }, fitted) {
      const confidence = confidenceAt(fitted, stops.length);
      const candidates =
        sampler === "released"
          ? releasedCandidates(scores, { confidence, topP, length: query.length })
          : nucleus(scores, { confidence, topP });
      return drawFrom(candidates, random.uniform());
    },
  };
}
