// The readers by path. The others take bytes, and so run in a browser too.

import { readFile, stat } from "node:fs/promises";
import type { TravelTime } from "@artrip/core";
import { badFile } from "@artrip/core/internal";
import { type PoiOptions, type PoiResult, parsePois } from "./catalogue";
import { contentOf, type InputFile } from "./input";
import { checkSize } from "./limits";
import { parseSequences, type SequenceFile, type SequenceFileOptions } from "./sequences";
import { type Table, type TableOptions, tableOf } from "./table";
import { type Prompt, parsePrompts, parseTexts } from "./texts";
import { parseTravelTimes, type TravelOptions } from "./travel";
import { type ParseOptions, parseVisits, type ReadResult } from "./visits";

async function fileAt(path: string): Promise<InputFile> {
  const unreadable = (error: Error) => {
    throw badFile(`Cannot read ${path} (${error.message}).`);
  };
  checkSize(path, (await stat(path).catch(unreadable)).size, "has");
  return { name: String(path), bytes: await readFile(path).catch(unreadable) };
}

/**
 * Opens a file in any format that a visits file may have, and finds its columns.
 * @internal
 */
export async function openTable<Role extends string>(
  path: string,
  options: TableOptions<Role> & { encoding?: string },
): Promise<Table<Role>> {
  return tableOf(path, await contentOf(await fileAt(path), options.encoding), options);
}

/**
 * How to read visits from disk.
 * @expand
 */
export interface ReadOptions extends Omit<ParseOptions, "pois"> {
  /** The path of a file that lists every POI. Without one, the catalogue is the sorted ids of the visits. */
  pois?: string;
}

/**
 * Reads a log of visits and makes trips of it. It may be CSV, TSV, JSON, JSON Lines or an `.xlsx` workbook, gzipped
 * or not. A bad row is an `InputError` that gives its line, column and value.
 *
 * @param paths - The file, or several files that make one log.
 * @param options - How to read them.
 * @example
 * ```js
 * const { dataset, report } = await readVisits("visits.csv", { pois: "pois.csv" });
 * report.rows === dataset.trips.flatMap((trip) => trip.visits).length + report.mergedRows; // => true
 * ```
 */
export async function readVisits(
  paths: string | readonly string[],
  options: ReadOptions = {},
): Promise<ReadResult> {
  const pois = options.pois === undefined ? undefined : await fileAt(options.pois);
  const files: InputFile[] = [];
  for (const path of [paths].flat()) files.push(await fileAt(path));
  return parseVisits(files, { ...options, pois });
}

/**
 * Reads a POI file by itself, for a city that has no log. It may also be GeoJSON or Overpass's JSON.
 *
 * @param path - The file.
 * @param options - How to read it.
 * @example
 * ```js
 * (await readPois("pois.csv")).pois.length; // => 12
 * ```
 */
export async function readPois(path: string, options: PoiOptions = {}): Promise<PoiResult> {
  return parsePois(await fileAt(path), options);
}

/**
 * Reads travel times: rows of `from,to,minutes`, a matrix of minutes, or the JSON of OSRM's table service.
 * `Infinity` means that there is no way.
 *
 * @param path - The file.
 * @param options - How to read it.
 * @example
 * ```js
 * (await readTravelTimes("travel.csv"))[0].minutes; // => 4
 * ```
 */
export async function readTravelTimes(path: string, options: TravelOptions = {}): Promise<TravelTime[]> {
  return parseTravelTimes(await fileAt(path), options);
}

/**
 * Reads sequences of any kind of item, with their repeats. The file may be JSON lists (a list of them, an object of them,
 * or one on each line), a line of items with spaces between them for each sequence, or a table with a row for each item.
 * Lines may start with users' numbers in rising order, and JSON may hold a split as `train`, `validation` and `test`.
 *
 * @param path - The file. A table may be in any format that {@link readVisits} takes.
 * @param options - How to read it.
 * @example
 * ```js
 * (await readSequences("visits.csv")).sequences[0].length > 2; // => true
 * ```
 */
export async function readSequences(path: string, options: SequenceFileOptions = {}): Promise<SequenceFile> {
  return parseSequences(await fileAt(path), options);
}

/**
 * Reads a JSON list of strings, or plain text with one text on each line. Empty texts are left out.
 * @internal
 */
export async function readTexts(path: string, options: { encoding?: string } = {}): Promise<string[]> {
  return parseTexts(await fileAt(path), options.encoding);
}

/**
 * Reads prompts in the forms of {@link readTexts}, or as a JSON list of objects that may hold right answers.
 * @internal
 */
export async function readPrompts(path: string, options: { encoding?: string } = {}): Promise<Prompt[]> {
  return parsePrompts(await fileAt(path), options.encoding);
}
