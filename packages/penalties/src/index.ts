/**
 * {@include ../README.md}
 * @module @artrip/penalties
 */

export { type CalibrateOptions, type Calibration, calibrate } from "./calibrate";
export { type CountOptions, penalizeCounts } from "./counts";
export { countPenalty, ngramBan, phrasePenalty, repetitionPenalty } from "./mechanisms";
export { banNgrams, type NgramOptions } from "./ngrams";
export { type DryOptions, type PhraseOptions, penalizePhrases } from "./phrases";
export { type Biased, repeatOffsets } from "./repeat-bias/apply";
export { applyRepeatBias } from "./repeat-bias/apply-tensor";
export type { RepeatBias } from "./repeat-bias/bias";
export { type FitRepeatBiasOptions, fitRepeatBias, type RepeatBiasBatch } from "./repeat-bias/fit";
export { repeatBias } from "./repeat-bias/mechanism";
export type { InputIds, PlainLogits, ShapedArray } from "./repeat-bias/positions";
export type { RepetitionPenaltyOptions } from "./repeats";
export { penalizeRepeats } from "./repeats-tensor";
export { unlikelihood, unlikelihoodLoss } from "./unlikelihood";
