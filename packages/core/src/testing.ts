/**
 * The contracts that every recommender and every mechanism keeps, for use with any test runner.
 * @module @artrip/core/testing
 */
export type { ContractCheck } from "./contract/check";
export { mechanismContract } from "./contract/mechanism";
export { recommenderContract } from "./contract/recommender";
