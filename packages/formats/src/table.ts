import markdownTable from "markdown-table";
import { type Day, type Entry, isDay, type Stop } from "./days";
import { nameOf, printable } from "./text";
import {
  clockText,
  durationText,
  emptyNote,
  failureText,
  headingOf,
  hoursNote,
  leftOutNotes,
  legText,
  notesOf,
} from "./words";

/** Aligned columns for a terminal. `align` has an l or an r for each. */
export function textTable(lines: string[][], align: string): string {
  return markdownTable(
    lines.map((line) => line.map(printable)),
    { align: [...align] },
  );
}

const ifAny = (minutes?: number) => (minutes ? durationText(minutes) : undefined);

const COLUMNS: Record<string, (stop: Stop, at: number) => string | undefined> = {
  Stop: (stop, at) => `${at + 1}. ${nameOf(stop)}`,
  Id: (stop) => stop.name && stop.id,
  Category: (stop) => stop.category,
  Travel: (stop, at) => (stop.leg === "ride" ? legText(stop, at) : ifAny(stop.travelMinutes)),
  Arrival: (stop) => stop.arrival && clockText(stop.arrival),
  Wait: (stop) => ifAny(stop.waitMinutes),
  Stay: (stop) => ifAny(stop.stayMinutes),
  Departure: (stop) => stop.departure && clockText(stop.departure),
  Probability: (stop) => stop.probability?.toFixed(2),
};

function dayAsText(day: Day, next?: Entry): string {
  const columns = Object.entries(COLUMNS)
    .map(([name, cellOf]) => [name, ...day.stops.map((stop, at) => cellOf(stop, at) ?? "")])
    .filter((column) => column.slice(1).some(Boolean));
  const lines = columns[0].map((_, line) => columns.map((column) => column[line]));
  const notes = [emptyNote(day), notesOf(day), hoursNote(day), leftOutNotes(day, next).join(" ")].filter(
    Boolean,
  ) as string[];
  return [headingOf(day), textTable(lines, ""), notes.map(printable).join("\n")].filter(Boolean).join("\n\n");
}

export const table = (entries: Entry[]): string =>
  entries
    .map(
      (entry, at) => `${isDay(entry) ? dayAsText(entry, entries[at + 1]) : printable(failureText(entry))}\n`,
    )
    .join("\n");
