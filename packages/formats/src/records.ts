// The formats that programs read as plain records: JSON and CSV.

import { toCsv } from "./csv";
import { type Clocked, type Entry, entriesOf, type Failure, isDay, type Result, type Stop } from "./days";
import { printable } from "./text";

/** `09:30` if the start had no date, and else ISO 8601, with an offset if the start had a zone. */
function timeText(clocked?: Clocked): string | undefined {
  return (
    clocked &&
    (clocked.date ? `${clocked.date}T${clocked.time}${clocked.offset ?? ""}` : clocked.time.slice(0, 5))
  );
}

export function stopRecord<Place extends Stop>(stop: Place) {
  const { arrival, departure } = stop;
  return {
    ...stop,
    arrival: timeText(arrival),
    departure: timeText(departure),
    daysLater: arrival?.daysLater || undefined,
  };
}

export const errorRecord = ({ code, field, message }: Failure["error"]) => ({ code, field, message });

/** JSON leaves these control characters as they are, and a terminal would obey them. */
export function jsonText(value: unknown, indent?: number): string {
  const text = JSON.stringify(value, null, indent);
  return `${text.replace(/[\x7f-\x9f]/g, (character) => `\\u00${character.charCodeAt(0).toString(16)}`)}\n`;
}

export function json(results: readonly Result[]): string {
  const records = results.map((result) => {
    if ("error" in result) return { itineraries: [], error: errorRecord(result.error) };
    const itineraries = result.itineraries.map((itinerary) => {
      const { clock, stops, ...totals } = itinerary;
      const days = entriesOf([{ itineraries: [itinerary] }]).filter(isDay);
      return { ...totals, stops: days.flatMap((day) => day.stops.map(stopRecord)) };
    });
    return { itineraries };
  });
  return jsonText({ results: records }, 2);
}

const CSV_COLUMNS = [
  ...["query", "itinerary", "position", "id", "name", "category", "lat", "lon", "probability", "arrival"],
  ...["day", "departure", "travelMinutes", "waitMinutes", "stayMinutes", "daysLater", "travel", "error"],
  ...["leg", "waitsFor", "hoursKnown"],
];

function rowsOf(entry: Entry): Record<string, unknown>[] {
  if (!isDay(entry)) return [{ query: entry.query, error: entry.error.message }];
  const { query, rank, itinerary, stops } = entry;
  return stops.map((stop, at) => ({
    query,
    itinerary: rank,
    position: at + 1,
    travel: itinerary.travel,
    ...stopRecord(stop),
  }));
}

export function csv(entries: Entry[]): string {
  const head = CSV_COLUMNS.map((name) => name.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`));
  const cellOf = (value: unknown) => (typeof value === "number" ? value : printable(`${value ?? ""}`));
  return toCsv([head, ...entries.flatMap(rowsOf).map((row) => CSV_COLUMNS.map((name) => cellOf(row[name])))]);
}
