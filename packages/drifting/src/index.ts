/**
 * {@include ../README.md}
 * @module @artrip/drifting
 */

export { type DriftingLossOptions, driftingLoss } from "./loss";
export { drifting } from "./mechanism";
export type { DriftingOptions, PairOptions } from "./options";
