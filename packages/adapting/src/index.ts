export { type Confidence, positionConfidence } from "./confidence";
export { type AdaptingOptions, adapting } from "./mechanism";
export type { NucleusOptions } from "./options";
export { type AdaptingProbabilitiesOptions, adaptingProbabilities } from "./probabilities";
export { type AdaptingSampleOptions, adaptingSample } from "./sample";
