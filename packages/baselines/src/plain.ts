/**
 * The baselines that are not networks. Unlike the main entry, this one loads without TensorFlow.js.
 * @module @artrip/baselines/plain
 */

export { cIlp } from "./budgeted/c-ilp";
export type { PersonalOptions } from "./budgeted/orienteer";
export { persTour } from "./budgeted/perstour";
export { markov } from "./classic/markov";
export type { NeighbourhoodOptions } from "./classic/neighbourhoods";
export { poiRank } from "./classic/poirank";
export { popularity, popularityDraws, randomStops } from "./classic/popularity";
export { rankMarkov } from "./classic/rank-markov";
