/**
 * {@include ../README.md}
 * @module @artrip/guiding
 */

export { type GuideLogProbsOptions, type GuideOptions, guide, guideLogProbs } from "./guide";
export { guidanceMatrix } from "./matrix";
export { guiding } from "./mechanism";
