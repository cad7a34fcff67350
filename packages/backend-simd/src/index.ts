/**
 * {@include ../README.md}
 * @module @artrip/backend-simd
 */

export { recordTraining, type TrainingRecording } from "./layers";
export { type SimdInfo, useSimdBackend } from "./register";
export type { ReplayStatus } from "./replayer";
