/**
 * {@include ../README.md}
 * @module @artrip/formats
 */

export { type MapOptions, type MapRoute, routeMap } from "./map/map";
