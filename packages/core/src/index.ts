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
export type { Constraint } from "./decoding/constraint";
export type { Question, RoutePicker, Step, StopPicker } from "./decoding/decode";
export { type Answers, answering, type Decoder, type RecommendOptions } from "./decoding/decoder";
export { noRepeat } from "./decoding/no-repeat";
export type { BatchLogits, Scorer } from "./decoding/scorer";
export { assignment, distinct, greedy, topK, topP } from "./decoding/standard";
export { InputError, type InputErrorCode, type InputErrorOptions, type Remedy } from "./errors";
export { distanceKm, walkingMinutes } from "./geography";
export type { History, Ids, RepeatOptions } from "./history";
export type { Mechanism, MechanismFactories, PlainData, Targets, TrainingTrips } from "./mechanism";
export { f1, pairsF1, repetition, strictPairsF1 } from "./metrics";
export { fitPredictor, type MechanismData, type Predictor, restorePredictor } from "./predictor";
export type { LogitsLike, LogitsProcessor, WebLlmProcessor } from "./processor";
export { type Itinerary, MAX_STOPS, type Query, queryOf } from "./query";
export { createRandom, type Random } from "./random";
export type {
  FitOptions,
  Method,
  OpenQuery,
  Progress,
  Recommender,
} from "./recommender";
export { repeatRate } from "./repeat-rate";
