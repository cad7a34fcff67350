import { InputError, type Poi } from "@artrip/core";
import type { Time } from "@artrip/data";
import { routeMap } from "@artrip/formats";
import { pageOf, printable, tableAsHtml, toCsv } from "@artrip/formats/internal";
import type { Recommendation, RecommendedStop } from "@artrip/recommenders";
import { escape as escapeXml } from "html-escaper";
import { textTable } from "./table";

/** The itineraries of one query. Arrivals are written the way that its start time was. */
export interface Answer {
  itineraries: Recommendation[];
  startTime?: Time;
}

type Stop = Omit<RecommendedStop, "arrival"> & { arrival?: string };
type Listed = { query: number; rank: number; title: string; minutes?: number; stops: Stop[] };

/** `09:30` for a start with no date, and else ISO 8601 with the start's offset, if it had one. */
function arrivalText(arrival: Date, { offset, hasDate }: Time): string {
  const clock = (milliseconds: number) => new Date(milliseconds).toISOString().slice(11, 16);
  const local = arrival.getTime() + 60_000 * (offset ?? 0);
  if (!hasDate) return clock(local);
  const zone = offset === undefined ? "" : `${offset < 0 ? "-" : "+"}${clock(60_000 * Math.abs(offset))}`;
  return new Date(local).toISOString().slice(0, 19) + zone;
}

function listed({ itineraries, startTime }: Answer, index: number, answers: Answer[]): Listed[] {
  return itineraries.map(({ stops, minutes }, rank) => ({
    query: index + 1,
    rank: rank + 1,
    title: `${answers.length > 1 ? `Query ${index + 1}, itinerary` : "Itinerary"} ${rank + 1}`,
    minutes,
    stops: stops.map(({ arrival, ...stop }) => ({
      ...stop,
      arrival: arrival && startTime && arrivalText(arrival, startTime),
    })),
  }));
}

/** Only the columns that have something in them. */
function tableOf({ title, minutes, stops }: Listed) {
  const columns = Object.entries<(stop: Stop, at: number) => string | undefined>({
    Stop: (stop, at) => `${at + 1}. ${stop.name ?? stop.id}`,
    Id: (stop) => stop.name && stop.id,
    Category: (stop) => stop.category,
    Arrival: (stop) => stop.arrival?.replace("T", " ").replace(/(?<= \d\d:\d\d).*/, ""),
    Probability: (stop) => stop.probability?.toFixed(2),
  }).filter(([, cellOf]) => stops.some((stop, at) => cellOf(stop, at) !== undefined));
  return {
    title: minutes === undefined ? title : `${title}: about ${Math.round(minutes)} minutes`,
    notes: [],
    head: columns.map(([name]) => name),
    body: stops.map((stop, at) => columns.map(([, cellOf]) => cellOf(stop, at) ?? "")),
  };
}

function located(answers: Answer[], format: string): Listed[] {
  const all = answers.flatMap(listed);
  const lost = all.flatMap(({ stops }) => stops).find((stop) => stop.lat === undefined);
  if (lost)
    throw new InputError(
      `--format ${format} needs coordinates, and POI "${lost.id}" has none. Train with lat and lon columns.`,
    );
  return all;
}

function geojson(answers: Answer[]): string {
  const feature = (type: string, coordinates: unknown, properties: object) => ({
    type: "Feature",
    geometry: { type, coordinates },
    properties,
  });
  const features = located(answers, "geojson").flatMap(({ query, rank, minutes, stops }) => [
    feature(
      "LineString",
      stops.map(({ lon, lat }) => [lon, lat]),
      { query, itinerary: rank, minutes },
    ),
    ...stops.map(({ lon, lat, ...stop }, at) =>
      feature("Point", [lon, lat], { query, itinerary: rank, position: at + 1, ...stop }),
    ),
  ]);
  return `${JSON.stringify({ type: "FeatureCollection", features })}\n`;
}

function gpx(answers: Answer[]): string {
  const element = (name: string, text?: string) =>
    text === undefined ? "" : `<${name}>${escapeXml(printable(text))}</${name}>`;
  // GPX has only UTC times, so an arrival with no date or no zone is left out.
  const timeOf = ({ arrival = "" }: Stop) =>
    /[+-]\d\d:\d\d$/.test(arrival) ? new Date(arrival).toISOString() : undefined;
  const point = (stop: Stop) =>
    `    <rtept lat="${stop.lat?.toFixed(7)}" lon="${stop.lon?.toFixed(7)}">` +
    `${element("time", timeOf(stop))}${element("name", stop.name ?? stop.id)}${element("type", stop.category)}</rtept>\n`;
  const routes = located(answers, "gpx").map(
    ({ title, stops }) => `  <rte>\n    ${element("name", title)}\n${stops.map(point).join("")}  </rte>\n`,
  );
  return `<?xml version="1.0" encoding="UTF-8"?>\n<gpx version="1.1" creator="AR-Trip" xmlns="http://www.topografix.com/GPX/1/1">\n${routes.join("")}</gpx>\n`;
}

async function html(answers: Answer[], pois: readonly Poi[]): Promise<string> {
  const parts: string[] = [];
  for (const own of answers.map(listed)) {
    const map = await routeMap(
      pois,
      own.map(({ title, stops }) => ({ label: title, stops })),
    );
    parts.push(
      map ?? '<p class="note">There is no map, because these stops have no coordinates.</p>',
      ...own.map(tableOf).map(tableAsHtml),
    );
  }
  return pageOf("Itineraries", parts);
}

export const FORMATS: Record<string, (answers: Answer[], pois: readonly Poi[]) => string | Promise<string>> =
  {
    table: (answers) =>
      answers
        .flatMap(listed)
        .map(tableOf)
        .map(({ title, head, body }) => `${title}\n\n${textTable([head, ...body], "")}\n`)
        .join("\n"),
    json(answers) {
      const results = answers
        .map(listed)
        .map((own) => ({ itineraries: own.map(({ minutes, stops }) => ({ minutes, stops })) }));
      return `${JSON.stringify({ results }, null, 2)}\n`;
    },
    csv: (answers) =>
      toCsv([
        ["query", "itinerary", "position", "id", "name", "category", "lat", "lon", "probability", "arrival"],
        ...answers
          .flatMap(listed)
          .flatMap(({ query, rank, stops }) =>
            stops.map((stop, at) => [
              query,
              rank,
              at + 1,
              stop.id,
              stop.name,
              stop.category,
              stop.lat,
              stop.lon,
              stop.probability,
              stop.arrival,
            ]),
          ),
      ]),
    geojson,
    gpx,
    html,
  };
