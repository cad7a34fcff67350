/**
 * {@include ../README.md}
 * @module @artrip/formats
 */

export type { Result } from "./days";
export { FORMAT_NAMES, type FormatOptions, formatItineraries } from "./format";
export { type MapOptions, type MapRoute, routeMap } from "./map/map";
