/**
 * Bytes to datasets, with nothing of Node: it bundles for a browser with no configuration.
 * @module @artrip/data/browser
 */

export { type PoiOptions, type PoiResult, parsePois } from "./read/catalogue";
export type { InputFile } from "./read/input";
export type { FileReport } from "./read/report";
export type { Time, TimeOptions } from "./read/times";
export { parseTravelTimes, type TravelOptions } from "./read/travel";
export { type ParseOptions, parseVisits, type ReadReport, type ReadResult } from "./read/visits";
export { syntheticTown, type TownOptions } from "./town";
