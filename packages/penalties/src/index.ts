/**
 * {@include ../README.md}
 * @module @artrip/penalties
 */

export { penalizeRepeats, type RepetitionPenaltyOptions, repetitionPenalty } from "./repetition-penalty";
export { unlikelihood, unlikelihoodLoss } from "./unlikelihood";
