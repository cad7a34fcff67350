/**
 * {@include ../README.md}
 * @module @artrip/bench
 */

export { runBench } from "./bench";
export type { Source } from "./datasets";
export { EXPERIMENT_NAMES } from "./experiments";
export { exportSplits } from "./export";
export type { Protocol, Settings } from "./job";
export type { BenchOptions, DataOptions } from "./options";
export type { Plugin } from "./plugins";
export type { Published } from "./published";
export { runWorker, type WorkerOptions } from "./queue/worker";
export type { Cycles, RepeatRate } from "./repeats";
export { formatResults } from "./report/markdown";
export type { ExperimentResults, Results } from "./results";
export { scorePredictions } from "./score";
export type { Comparison, Metric, Row } from "./scores";
export { runSpeed, type SpeedOptions } from "./speed/speed";
export { pmr, sparsity, type TransitionMatrices } from "./transitions";
