/**
 * {@include ../README.md}
 * @module @artrip/bench
 */

export { runBench } from "./bench";
export type { Comparison, Contrast, NetworkTest, PairedTest } from "./comparisons";
export type { Source } from "./datasets";
export { exportSplits } from "./exchange/export";
export { type ScoreOptions, scorePredictions } from "./exchange/score";
export { EXPERIMENT_NAMES, type Outline } from "./experiments";
export type { Protocol, Settings } from "./job";
export type { BenchOptions, DataOptions } from "./options";
export type { Plugin } from "./plugins";
export type { Published } from "./published";
export { runWorker, type WorkerOptions } from "./queue/worker";
export type { Cycles, RepeatRate } from "./repeats";
export { type FormatOptions, formatResults } from "./report/markdown";
export type { ExperimentResults, Results } from "./results";
export type { Metric, Row } from "./scores";
export type { NetworkName } from "./sequences/backbones";
export type { Split } from "./sequences/log";
export { runSequences, type SequencesOptions } from "./sequences/sequences";
export type { Measure, Study, StudyPoint } from "./sequences/study";
export { runText, type TextOptions } from "./sequences/text";
/** @internal */
export { foldsOf } from "./splits";
export type { TrainingRecord } from "./training";
export { pmr, sparsity, type TransitionMatrices } from "./transitions";
