/**
 * {@include ../README.md}
 * @module @artrip/models-route
 */

export { fitPrior } from "./fit-prior";
export { type RouteOptions, route } from "./route";
export type { Prior, Weights } from "./weights";
