import { type Day, type Entry, isFailure, locatedDays, type Stop } from "./days";
import type { Located } from "./map/view";
import { escaped, nameOf } from "./text";
import { detailsOf, failureText, notesOf } from "./words";

const element = (name: string, text?: string): string => (text ? `<${name}>${escaped(text)}</${name}>` : "");

function point(stop: Stop & Located, position: number): string {
  // GPX has only UTC times, so an arrival with no date or no zone is left out.
  const time = stop.arrival?.date && stop.arrival.offset && stop.arrival.moment.toISOString();
  // Its longitudes stop short of 180, which is the same meridian as -180.
  const lon = stop.lon.toFixed(7).replace(/^180/, "-180");
  const children = { time, name: nameOf(stop), desc: detailsOf(stop, position), type: stop.category };
  const content = Object.entries(children).map(([name, text]) => element(name, text));
  return `    <rtept lat="${stop.lat.toFixed(7)}" lon="${lon}">${content.join("")}</rtept>\n`;
}

const route = (day: Day<Stop & Located>): string =>
  `  <rte>\n    ${element("name", day.title)}${element("desc", notesOf(day))}\n${day.stops.map(point).join("")}  </rte>\n`;

export function gpx(entries: Entry[]): string {
  const failures = entries.filter(isFailure).map(failureText).join(" ");
  return [
    '<?xml version="1.0" encoding="UTF-8"?>\n',
    '<gpx version="1.1" creator="AR-Trip" xmlns="http://www.topografix.com/GPX/1/1">\n',
    failures && `  <metadata>${element("desc", failures)}</metadata>\n`,
    ...locatedDays(entries, "gpx").map(route),
    "</gpx>\n",
  ].join("");
}
