/**
 * Decoding rules on plain arrays, and the search for their strength. They need no TensorFlow.js.
 * @module @artrip/penalties/plain
 */

export { type CalibrateOptions, type Calibration, calibrate } from "./calibrate";
export { type CountOptions, penalizeCounts } from "./counts";
export { banNgrams, type NgramOptions } from "./ngrams";
export { type DryOptions, type PhraseOptions, penalizePhrases } from "./phrases";
export { penalizeRepeats, type RepetitionPenaltyOptions } from "./repeats";
