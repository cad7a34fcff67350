import type { Poi } from "@artrip/core";
import { type Clocked, type Day, type Entry, type Failure, isDay, type Stop } from "./days";
import { isCoordinates } from "./for-people";
import { routeMap } from "./map/map";
import { pageOf } from "./page";
import { escaped, nameOf } from "./text";
import {
  clockText,
  dotted,
  emptyNote,
  failureText,
  hoursNote,
  hoursText,
  lacksAllHours,
  leftOutNotes,
  legText,
  lengthOf,
  notesOf,
  stayText,
  waitText,
} from "./words";

const STYLE = `
h1 { font-size: clamp(1.4rem, 5vw, 2rem) }
h2 { font-size: clamp(1rem, 4.2vw, 1.2rem) }
h1 + section h2 { margin-top: 1rem }
.whole { white-space: nowrap }
.day { display: flex; flex-wrap: wrap; gap: 1rem 2rem; align-items: flex-start }
.day table { flex: 1 1 20rem }
.day :is(th, td) { text-align: left; vertical-align: baseline; padding: 0.4rem 0.5rem 0.4rem 0 }
.day th { font-size: 14px; color: var(--muted) }
.day .time { width: 3.4rem; white-space: nowrap }
.day .stop { overflow-wrap: anywhere }
.day small { display: block; color: var(--muted) }
.day .onward { margin-top: 0.3rem; color: var(--ink) }
.day figure { flex: 0 1 auto; margin: 0; max-width: 100% }
.failure { color: var(--warning) }
@media print {
  .day { display: block }
  .day table { width: 100%; margin-bottom: 1rem }
  section + section { break-before: page }
}`;

/** Durations, and the other phrases that are hard to read if a line breaks within them. */
const WHOLE =
  /\b((under|about|stay|wait) )?(\d+ h( \d+ min)?|\d+ min(utes)?)\b|(opens at|until) \d\d:\d\d|hours not known/g;

const unbroken = (text: string): string => escaped(text).replace(WHOLE, '<span class="whole">$&</span>');

const tagged = (tag: string, text?: string, kind?: string): string =>
  text ? `<${tag}${kind ? ` class="${kind}"` : ""}>${unbroken(text)}</${tag}>` : "";

/** Such as `Saturday 10 April 2027`, or `10 – 12 April 2027`, if the days have dates. */
function datesOf(days: Day[]): string | undefined {
  const dates = days.flatMap(({ stops }) => stops[0].arrival?.date ?? []).sort();
  if (dates.length === 0) return undefined;
  const [first, last] = [dates[0], dates[dates.length - 1]];
  const format = new Intl.DateTimeFormat("en-GB", {
    dateStyle: first === last ? "full" : "long",
    timeZone: "UTC",
  });
  return format.formatRange(new Date(first), new Date(last)).replace(",", "");
}

/** Where days are spent: in the place, or else from their one start, or around the first stop that has a name. */
function whereOf(days: Day[], place?: string): string {
  if (place) return ` in ${place}`;
  const stops = days.flatMap((day) => day.stops);
  if (days.length === 0 || days.some((day) => day.stops[0].id !== stops[0].id)) return " out";
  const named = stops.find((stop) => stop.name && !isCoordinates(stop));
  return named ? ` ${named === stops[0] ? "from" : "around"} ${named.name}` : " out";
}

function titleOf(entries: Entry[], place?: string): string {
  const days = entries.filter(isDay);
  const count = Math.max(1, ...new Set(days.map(({ day }) => day)));
  const what = entries.some(({ query }) => query > 1) ? "Days" : count > 1 ? `${count} days` : "A day";
  return [what + whereOf(days, place), datesOf(days)].filter(Boolean).join(": ");
}

function row(stop: Stop, position: number, day: Day): string {
  const time = (clocked?: Clocked) =>
    `<td class="time">${clocked ? clockText(clocked).replace(/\+.*/, "<small>$&</small>") : ""}</td>`;
  const times =
    time(position > 0 ? stop.arrival : undefined) +
    time(position < day.stops.length - 1 || stop.stayMinutes ? stop.departure : undefined);
  const details = dotted([
    stop.category?.replaceAll("_", " "),
    waitText(stop),
    stayText(stop),
    !lacksAllHours(day) && hoursText(stop),
  ]);
  const next = day.stops[position + 1];
  const onward = next && legText(next, position + 1)?.replace("to get here", "to the next stop");
  const name = `<b>${position + 1}. ${escaped(nameOf(stop))}</b>`;
  return `<tr>${stop.arrival ? times : ""}<td class="stop">${name}${tagged("small", details)}${tagged("small", onward && `↓ ${onward}`, "onward")}</td></tr>`;
}

/** A heading leaves out what the page's title has said. */
function headingOf(day: Day, entries: Entry[]): string {
  const [from, until] = [day.stops[0].departure, day.stops[day.stops.length - 1].departure];
  const times = from && until && until.moment > from.moment && `${clockText(from)} to ${clockText(until)}`;
  if (entries.length === 1) return dotted([times, lengthOf(day)]);
  const last = entries[entries.length - 1];
  const hasRivals = last.query > 1 || (isDay(last) && last.rank > 1);
  return dotted([hasRivals ? day.title : `Day ${day.day}`, datesOf([day]), lengthOf(day)]);
}

function stopsAndMap(day: Day, pois: readonly Poi[]): string {
  const head = day.stops[0].arrival ? "<th>Arrive</th><th>Leave</th><th>Stop</th>" : "<th>Stop</th>";
  const map = routeMap(pois, [{ label: day.title, stops: day.stops }], {
    key: false,
    width: day.stops.length > 12 ? 440 : 360,
  });
  return `<div class="day"><table><thead><tr>${head}</tr></thead>
${day.stops.map((stop, position) => row(stop, position, day)).join("\n")}</table>
${map ? `<figure>${map}</figure>` : '<p class="note">There is no map, because these stops have no coordinates.</p>'}</div>`;
}

function section(day: Day, heading: string, next: Entry | undefined, pois: readonly Poi[]): string {
  // Each leg says how it is made.
  const travel = day.itinerary.hasOwnTravelTimes ? undefined : "";
  const notes = [notesOf(day, travel), lacksAllHours(day) && hoursNote(day)].filter(Boolean).join(" ");
  const goesNowhere = emptyNote(day) && day.stops.every(({ id }) => id === day.stops[0].id);
  const parts = [
    tagged("h2", heading),
    tagged("p", emptyNote(day), "failure"),
    tagged("p", notes, "note"),
    goesNowhere ? "" : stopsAndMap(day, pois),
    // How to have those places is for whoever writes the request, and not for the traveller.
    tagged("p", leftOutNotes(day, next)[0], "note"),
  ];
  return `<section>${parts.filter(Boolean).join("\n")}</section>`;
}

const refusalOf = (failure: Failure, isAlone: boolean): string =>
  isAlone && failure.error.code === "infeasible"
    ? `Nothing fits. ${failure.error.message}`
    : failureText(failure);

export function html(
  entries: Entry[],
  { pois = [], place }: { pois?: readonly Poi[]; place?: string },
): string {
  const parts = entries.map((entry, at) =>
    isDay(entry)
      ? section(entry, headingOf(entry, entries), entries[at + 1], pois)
      : tagged("p", refusalOf(entry, entries.length === 1), "failure"),
  );
  return pageOf(titleOf(entries, place), parts, STYLE);
}
