/**
 * {@include ../README.md}
 * @module @artrip/penalties
 */

export { applyRepeatBias } from "./repeat-bias/apply";
export type { RepeatBias } from "./repeat-bias/bias";
export { type FitRepeatBiasOptions, fitRepeatBias } from "./repeat-bias/fit";
export type { InputIds } from "./repeat-bias/histories";
export { repeatBias } from "./repeat-bias/mechanism";
export { penalizeRepeats, type RepetitionPenaltyOptions, repetitionPenalty } from "./repetition-penalty";
export { unlikelihood, unlikelihoodLoss } from "./unlikelihood";
