/**
 * The repeat bias and the decoding rules on plain arrays, and the search for a rule's strength. They need no TensorFlow.js.
 * @module @artrip/penalties/plain
 */

export { type CalibrateOptions, type Calibration, calibrate } from "./calibrate";
export { type CountOptions, penalizeCounts } from "./counts";
export { banNgrams, type NgramOptions } from "./ngrams";
export { type DryOptions, type PhraseOptions, penalizePhrases } from "./phrases";
export { applyRepeatBias, type Biased, repeatOffsets } from "./repeat-bias/apply";
export type { RepeatBias } from "./repeat-bias/bias";
export { type FitRepeatBiasOptions, fitRepeatBias, type RepeatBiasBatch } from "./repeat-bias/fit";
export type { InputIds, PlainLogits, ShapedArray } from "./repeat-bias/positions";
export { penalizeRepeats, type RepetitionPenaltyOptions } from "./repeats";
