/**
 * {@include ../README.md}
 * @module @artrip/models-route
 */

export { type RouteOptions, route } from "./route";
