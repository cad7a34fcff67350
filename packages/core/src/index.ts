/**
 * {@include ../README.md}
 * @module @artrip/core
 */

export { checkEnoughPois, withBans } from "./bans";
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
export { type Dataset, hasMiddle, type Poi, roundTripOf, stopsOf, type Trip, type Visit } from "./dataset";
export type { StopScorer } from "./decode";
export { distinct, greedy, topK, topP } from "./decoders";
export { InputError } from "./errors";
export { distanceKm, walkingMinutes } from "./geography";
export { checkRepeatOptions, type History, historyRows, type RepeatOptions, repeatsIn } from "./history";
export type { Mechanism, MechanismFactories, PlainData, Step, Targets, TrainingTrips } from "./mechanism";
export { f1, pairsF1, repetition } from "./metrics";
export { type Candidates, drawFrom, logSumExp, nucleus } from "./nucleus";
export { pauser } from "./pause";
export { type PlannedStop, type PlannedTrip, type Planner, planTrip } from "./plan/plan";
export type { Request } from "./plan/request";
export { learnTiming, type Timing } from "./plan/timing";
export { positionCounts } from "./positions";
export {
  affectsTraining,
  fitPredictor,
  type MechanismData,
  type Predictor,
  restorePredictor,
} from "./predictor";
export { type LogitsLike, type LogitsProcessor, processorOf } from "./processor";
export { checkQuery, type Itinerary, MAX_STOPS, type Query, queryOf, randomsFor } from "./query";
export { createRandom, type Random } from "./random";
export type {
  FitOptions,
  Method,
  Progress,
  Recommender,
  RecommendOptions,
  StopModel,
  Wishes,
} from "./recommender";
export { pmr, sparsity, type TransitionMatrices } from "./transitions";
