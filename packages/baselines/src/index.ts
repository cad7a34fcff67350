/**
 * {@include ../README.md}
 * @module @artrip/baselines
 */

export { type BertTripWidths, bertTrip } from "./neural/bert-trip";
export type { NeuralOptions } from "./neural/course";
export { type CtltrWidths, ctltr } from "./neural/ctltr";
export { type DeepTripWidths, deepTrip } from "./neural/deeptrip";
export { type SelfTripWidths, selfTrip } from "./neural/selftrip";
export * from "./plain";
