/**
 * {@include ../README.md}
 * @module @artrip/recommenders
 */

export type { Recommendation, RecommendedStop, TripRequest } from "@artrip/planner";
export { type Evaluation, evaluate, type Scores } from "./evaluate";
export { type PoiFinder, poiFinder } from "./find-poi";
export {
  describeMethod,
  loadMethod,
  METHOD_NAMES,
  type MethodDescription,
  type MethodSettings,
  usesTensors,
} from "./methods";
export { type Model, type TrainOptions, train } from "./model";
export { type LoadOptions, loadModel, saveModel } from "./model-file";
export type { Part } from "./recipe";
export { checkRequest, type RecommendAsyncOptions, recommend, recommendAsync } from "./recommend";
