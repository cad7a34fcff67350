/**
 * {@include ../README.md}
 * @module @artrip/data
 */

export { CITY_NAMES, loadCity } from "./cities";
export { UnavailableError } from "./obtain";
export { type FileOptions, parseTime, type QueryRow, readQueries, readTravelTimes } from "./read/queries";
export { openTable } from "./read/table";
export type { Time, TimeOptions } from "./read/times";
export { type ReadOptions, type ReadReport, readVisits } from "./read/visits";
export { syntheticTown, type TownOptions } from "./town";
