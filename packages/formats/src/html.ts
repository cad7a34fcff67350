import type { Poi } from "@artrip/core";
import { type Clocked, type Day, type Entry, isDay, type Stop } from "./days";
import { routeMap } from "./map/map";
import { pageOf } from "./page";
import { escaped, nameOf } from "./text";
import { clockText, detailsOf, failureText, headingOf, notesOf } from "./words";

const STYLE = `
h2 { font-size: 1.2rem }
.day { display: flex; flex-wrap: wrap; gap: 1rem 2rem; align-items: flex-start }
.day table { flex: 1 1 20rem }
.day :is(th, td) { text-align: left; vertical-align: top; padding: 0.4rem 0.5rem 0.4rem 0 }
.day .time { width: 3.4rem; white-space: nowrap }
.day .stop { overflow-wrap: anywhere }
.day small { display: block; color: var(--muted) }
.day figure { flex: 0 1 auto; margin: 0; max-width: 100% }
.failure { color: var(--warning) }
@media print {
  .day { display: block }
  .day table { width: 100%; margin-bottom: 1rem }
  section + section { break-before: page }
}`;

function row(stop: Stop, position: number, { stops }: Day): string {
  const time = (clocked?: Clocked) =>
    `<td class="time">${clocked ? clockText(clocked).replace(/\+.*/, "<small>$&</small>") : ""}</td>`;
  const times =
    time(position > 0 ? stop.arrival : undefined) +
    time(position < stops.length - 1 || stop.stayMinutes ? stop.departure : undefined);
  const details = [stop.category, detailsOf(stop, position)].filter(Boolean).join(" · ");
  const name = `<b>${position + 1}. ${escaped(nameOf(stop))}</b><small>${escaped(details)}</small>`;
  return `<tr>${stop.arrival ? times : ""}<td class="stop">${name}</td></tr>`;
}

function section(day: Day, pois: readonly Poi[]): string {
  const head = day.stops[0].arrival ? "<th>Arrive</th><th>Leave</th><th>Stop</th>" : "<th>Stop</th>";
  const map = routeMap(pois, [{ label: day.title, stops: day.stops }], {
    key: false,
    width: day.stops.length > 12 ? 440 : 360,
  });
  return `<section><h2>${escaped(headingOf(day))}</h2>
<p class="note">${escaped(notesOf(day))}</p>
<div class="day"><table><thead><tr>${head}</tr></thead>
${day.stops.map((stop, position) => row(stop, position, day)).join("\n")}</table>
${map ? `<figure>${map}</figure>` : '<p class="note">There is no map, because these stops have no coordinates.</p>'}</div></section>`;
}

export function html(entries: Entry[], pois: readonly Poi[]): string {
  const parts = entries.map((entry) =>
    isDay(entry) ? section(entry, pois) : `<p class="failure">${escaped(failureText(entry))}</p>`,
  );
  return pageOf("Itineraries", parts, STYLE);
}
