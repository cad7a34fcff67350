import { type Entry, isFailure, locatedDays } from "./days";
import { degreesEast, type Located } from "./map/view";
import { errorRecord, jsonText, stopRecord } from "./records";

/** RFC 7946 has a line cut where it crosses the date line, or a map would draw it around the world. */
function lineThrough(stops: Located[]): object {
  const parts = [[[stops[0].lon, stops[0].lat]]];
  for (const [at, { lon, lat }] of stops.slice(1).entries()) {
    const from = stops[at];
    if (Math.abs(lon - from.lon) > 180) {
      const edge = 180 * Math.sign(from.lon);
      const crossing = from.lat + (lat - from.lat) * ((edge - from.lon) / degreesEast(from.lon, lon) || 0);
      parts[parts.length - 1].push([edge, crossing]);
      parts.push([[-edge, crossing]]);
    }
    parts[parts.length - 1].push([lon, lat]);
  }
  return parts.length > 1
    ? { type: "MultiLineString", coordinates: parts }
    : { type: "LineString", coordinates: parts[0] };
}

const feature = (geometry: object | null, properties: object) => ({ type: "Feature", geometry, properties });

export function geojson(entries: Entry[]): string {
  const routes = locatedDays(entries, "geojson").flatMap(({ query, rank, day, itinerary, stops }) => [
    feature(lineThrough(stops), {
      query,
      itinerary: rank,
      day,
      minutes: itinerary.minutes,
      travel: itinerary.travel,
    }),
    ...stops
      .map(stopRecord)
      .map(({ lon, lat, ...stop }, at) =>
        feature(
          { type: "Point", coordinates: [lon, lat] },
          { query, itinerary: rank, position: at + 1, ...stop },
        ),
      ),
  ]);
  const failures = entries
    .filter(isFailure)
    .map(({ query, error }) => feature(null, { query, error: errorRecord(error) }));
  return jsonText({ type: "FeatureCollection", features: [...routes, ...failures] });
}
