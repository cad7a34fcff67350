import type { Poi } from "@artrip/core";
import { checkChoice, checkOptions, reject } from "@artrip/core/internal";
import { ics } from "./calendar";
import { entriesOf, isDay, type Result } from "./days";
import { forPeople } from "./for-people";
import { geojson } from "./geojson";
import { gpx } from "./gpx";
import { html } from "./html";
import { csv, json } from "./records";
import { table } from "./table";

/** Every format that {@link formatItineraries} writes. */
export const FORMAT_NAMES = ["table", "json", "csv", "geojson", "gpx", "ics", "html"] as const;

/**
 * Options of {@link formatItineraries}.
 * @expand
 */
export interface FormatOptions {
  /** The places to show in the background of the `html` format's maps. By default there are none. */
  pois?: readonly Poi[];
  /** The city or region, for the `html` format's title. By default the title names the start. */
  place?: string;
}

/**
 * Writes itineraries as the text of a file. Names stay text in every format, whatever they hold.
 *
 * @param results - One item for each request: its itineraries, or the error that refused it.
 * @param format - `geojson` and `gpx` need coordinates, and `ics`, a calendar, needs a start time with a date.
 * @param options - What else to show.
 * @example
 * ```js
 * import { syntheticTown } from "@artrip/data";
 * import { recommend, train } from "@artrip/recommenders";
 *
 * const itineraries = recommend(await train(syntheticTown()), { start: "0", end: "9", length: 4 });
 * formatItineraries([{ itineraries }], "gpx").match(/<rtept/g).length; // => 4
 * ```
 */
export function formatItineraries(
  results: readonly Result[],
  format: (typeof FORMAT_NAMES)[number],
  options: FormatOptions = {},
): string {
  checkChoice("formatItineraries", "format", format, FORMAT_NAMES);
  checkOptions("formatItineraries", options, ["pois", "place"]);
  if (!Array.isArray(results) || !results.every((result) => result?.itineraries || result?.error))
    reject("formatItineraries", "results", "a list such as [{ itineraries }]", results);
  if (format === "json") return json(results);
  const entries = entriesOf(results);
  if (format === "csv" || format === "geojson") return { csv, geojson }[format](entries);
  const readable = entries.map((entry) => (isDay(entry) ? forPeople(entry) : entry));
  return { table, gpx, ics, html }[format](readable, options);
}
