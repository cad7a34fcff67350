/**
 * {@include ../README.md}
 * @module @artrip/adapting
 */

export type { Confidence } from "./confidence";
export { type AdaptingOptions, adapting } from "./mechanism";
export type { StepOptions } from "./next";
export type { NucleusOptions } from "./options";
export { positionConfidence } from "./position-confidence";
export { type AdaptingProbabilitiesOptions, adaptingProbabilities } from "./probabilities";
export { type AdaptingSampleOptions, adaptingSample } from "./sample";
export { adaptingStep } from "./step";
