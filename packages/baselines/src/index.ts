/**
 * {@include ../README.md}
 * @module @artrip/baselines
 */

export { cIlp } from "./budgeted/c-ilp";
export type { PersonalOptions } from "./budgeted/orienteer";
export { persTour } from "./budgeted/perstour";
export { markov } from "./classic/markov";
export type { NeighbourhoodOptions } from "./classic/neighbourhoods";
export { poiRank } from "./classic/poirank";
export { popularity, popularityDraws, randomStops } from "./classic/popularity";
export { rankMarkov } from "./classic/rank-markov";
export { bertTrip } from "./neural/bert-trip";
export { ctltr } from "./neural/ctltr";
export { deepTrip } from "./neural/deeptrip";
export { selfTrip } from "./neural/selftrip";
