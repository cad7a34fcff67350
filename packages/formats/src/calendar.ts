import { conflict } from "@artrip/core/internal";
import { ICalCalendar, type ICalEventData } from "ical-generator";
import { type Day, type Entry, isDay, isFailure } from "./days";
import { isLocated } from "./map/view";
import { nameOf, printable } from "./text";
import { detailsOf, failureText, notesOf } from "./words";

function eventsOf(day: Day, hasRivals: boolean): ICalEventData[] {
  return day.stops.map((stop, position) => {
    const { arrival, departure = arrival } = stop;
    if (!arrival?.date) {
      throw conflict("The ics format needs a start time with a date, such as 2025-06-01T09:30.", "startTime");
    }
    const name = printable(nameOf(stop));
    const role =
      position === 0 ? "Start: " : position === day.stops.length - 1 && !stop.stayMinutes ? "End: " : "";
    return {
      // One plan gives one file, so importing it again updates its events and does not double them.
      id: `${arrival.moment.getTime()}-${day.query}-${day.rank}-${position}-${encodeURIComponent(stop.id)}@artrip`,
      stamp: arrival.moment,
      start: arrival.moment,
      // An event may not end at its start. With no end, it is a moment.
      end: departure && departure.moment > arrival.moment ? departure.moment : null,
      // With no zone, the times are those of whatever clock the traveller has.
      floating: arrival.offset === undefined,
      summary: `${role}${name}${hasRivals ? ` (${day.title})` : ""}`,
      description: detailsOf(stop, position) || notesOf(day) || null,
      location: { title: name, geo: isLocated(stop) ? { lat: stop.lat, lon: stop.lon } : undefined },
    };
  });
}

export function ics(entries: Entry[]): string {
  const days = entries.filter(isDay);
  const hasRivals = days.some(({ query, rank }) => query > 1 || rank > 1);
  const calendar = new ICalCalendar({
    prodId: { company: "AR-Trip", product: "itineraries" },
    description: printable(entries.filter(isFailure).map(failureText).join(" ")) || null,
    events: days.flatMap((day) => eventsOf(day, hasRivals)),
  });
  return `${calendar}\r\n`;
}
