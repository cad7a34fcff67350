/**
 * {@include ../README.md}
 * @module @artrip/core
 */

export {
  type Dataset,
  hasMiddle,
  type Poi,
  stopsOf,
  type TravelTime,
  type Trip,
  type Visit,
} from "./dataset";
export type { StopScorer } from "./decode";
export { distinct, greedy, topK, topP } from "./decoders";
export { InputError, type InputErrorCode, type InputErrorOptions } from "./errors";
export { distanceKm, walkingMinutes } from "./geography";
export type { History, RepeatOptions } from "./history";
export type { Mechanism, MechanismFactories, PlainData, Step, Targets, TrainingTrips } from "./mechanism";
export { f1, pairsF1, repetition, strictPairsF1 } from "./metrics";
export { fitPredictor, type MechanismData, type Predictor, restorePredictor } from "./predictor";
export type { LogitsLike, LogitsProcessor } from "./processor";
export { checkQuery, type Itinerary, MAX_STOPS, type Query, queryOf } from "./query";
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
export { repeatRate } from "./repeat-rate";
