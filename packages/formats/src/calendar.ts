import { conflict } from "@artrip/core/internal";
import {
  escape as escapeText,
  foldLines,
  formatDate,
  ICalCalendar,
  type ICalEventData,
} from "ical-generator";
import { type Day, type Entry, isDay, isFailure, type Stop } from "./days";
import { isCoordinates } from "./for-people";
import { isLocated } from "./map/view";
import { nameOf, printable } from "./text";
import { detailsOf, failureText, notesOf } from "./words";

/**
 * A place on a date keeps its UID, so importing a changed plan moves its events and does not double them. Rough
 * coordinates keep two cities' ids apart, and `seen` counts a place's further events on that date.
 */
function uidOf(stop: Stop, { stops }: Day, seen: Map<string, number>): string {
  const area = isLocated(stop) ? `${Math.round(stop.lat)}_${Math.round(stop.lon)}` : "";
  const key = `${stops[0].arrival?.date}_${area}_${encodeURIComponent(stop.id.replace(/\p{Cs}/gu, ""))}`;
  seen.set(key, (seen.get(key) ?? 0) + 1);
  return `${key}_${seen.get(key)}@artrip`;
}

/** RFC 5545 allows no exponent, and the library drops a position that has a 0. A millionth of a degree is 11 cm. */
const degrees = (value: number): number => Number(value.toFixed(6)) || 1e-6;

function eventsOf(day: Day, hasRivals: boolean, seen: Map<string, number>): ICalEventData[] {
  return day.stops.map((stop, position) => {
    const { arrival, departure = arrival } = stop;
    if (!arrival?.date) {
      throw conflict("The ics format needs a start time with a date, such as 2025-06-01T09:30.", "startTime");
    }
    const name = printable(nameOf(stop));
    const role =
      position === 0 ? "Start: " : position === day.stops.length - 1 && !stop.stayMinutes ? "End: " : "";
    return {
      id: uidOf(stop, day, seen),
      start: arrival.moment,
      // An event may not end at its start. With no end, it is a moment.
      end: departure && departure.moment > arrival.moment ? departure.moment : null,
      // With no zone, the times are those of whatever clock the traveller has.
      floating: arrival.offset === undefined,
      summary: `${isCoordinates(stop) ? "" : role}${name}${hasRivals ? ` (${day.title})` : ""}`,
      description: detailsOf(stop, position) || notesOf(day) || null,
      location: {
        title: isCoordinates(stop) ? stop.id : name,
        geo: isLocated(stop) ? { lat: degrees(stop.lat), lon: degrees(stop.lon) } : undefined,
      },
    };
  });
}

/** A calendar must hold something. With no event to hold, it has a journal entry that says why. */
function journalOf(description: string): string {
  const stamp = formatDate(null, new Date());
  const lines = [
    `UID:${stamp}@artrip`,
    `DTSTAMP:${stamp}`,
    "SUMMARY:Nothing fits",
    `DESCRIPTION:${description}`,
  ];
  return foldLines(["BEGIN:VJOURNAL", ...lines, "END:VJOURNAL", ""].join("\r\n"));
}

export function ics(entries: Entry[]): string {
  const days = entries.filter(isDay);
  const hasRivals = days.some(({ query, rank }) => query > 1 || rank > 1);
  const seen = new Map<string, number>();
  // The library escapes an event's text, and not the calendar's.
  const failures = escapeText(printable(entries.filter(isFailure).map(failureText).join(" ")), false);
  const calendar = new ICalCalendar({
    prodId: { company: "AR-Trip", product: "itineraries" },
    description: failures || null,
    events: days.flatMap((day) => eventsOf(day, hasRivals, seen)),
  });
  const journal = days.length === 0 ? journalOf(failures) : "";
  return `${calendar}\r\n`.replace(/END:VCALENDAR\r\n$/, (end) => journal + end);
}
