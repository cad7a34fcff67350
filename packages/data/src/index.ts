/**
 * {@include ../README.md}
 * @module @artrip/data
 */

export * from "./browser";
export { CITY_NAMES, loadCity } from "./cities";
export { UnavailableError } from "./obtain";
export {
  openTable,
  type ReadOptions,
  readPois,
  readPrompts,
  readSequences,
  readTexts,
  readTravelTimes,
  readVisits,
} from "./read/disk";
export {
  type FileOptions,
  parseTime,
  type QueryColumn,
  type QueryOptions,
  type QueryRow,
  readQueries,
} from "./read/queries";
export type { SequenceFile, SequenceFileOptions } from "./read/sequences";
export type { Prompt } from "./read/texts";
