export { withBans } from "./bans";
export {
  checkChoice,
  checkId,
  checkLogits,
  checkNumber,
  checkOptions,
  checkScores,
  checkTensor,
  reject,
  suggest,
} from "./checks";
export { type Dataset, hasMiddle, type Poi, stopsOf, type Trip, type Visit } from "./dataset";
export type { StopScorer } from "./decode";
export { distinct, greedy, topK, topP } from "./decoders";
export { InputError } from "./errors";
export { checkRepeatOptions, type History, historyRows, type RepeatOptions, repeatsIn } from "./history";
export type { Mechanism, MechanismFactories, PlainData, Step, Targets, TrainingTrips } from "./mechanism";
export { f1, pairsF1, repetition } from "./metrics";
export { type Candidates, drawFrom, nucleus } from "./nucleus";
export { positionCounts } from "./positions";
export {
  affectsTraining,
  fitPredictor,
  type MechanismData,
  type Predictor,
  restorePredictor,
} from "./predictor";
export { checkQuery, type Itinerary, MAX_STOPS, type Query, queryOf } from "./query";
export { createRandom, type Random } from "./random";
export type { FitOptions, Method, Progress, Recommender, RecommendOptions } from "./recommender";
export { pmr, sparsity, type TransitionMatrices } from "./transitions";
