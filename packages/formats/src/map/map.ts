import type { Poi } from "@artrip/core";
import { checkChoice, checkNumber, checkOptions } from "@artrip/core/internal";
import { escaped, nameOf } from "../text";
import { type Marker, placeMarkers, sideFor } from "./markers";
import { colour, dots, inStyleOf, LINE_HEIGHT, leg, markerShape, pointers, scaleBar, textAt } from "./shapes";
import { isLocated, type Located, type View, viewOf } from "./view";

/** One line on a map. */
export interface MapRoute {
  /** Its name in the key. */
  label: string;
  /** Its stops, in order. */
  stops: readonly Poi[];
}

/**
 * How to draw a map.
 * @expand
 */
export interface MapOptions {
  /** The width in pixels. The default is 360, which fits a phone. A map with very many stops is made wider. */
  width?: number;
  /** Lists the routes and the stops' names under the map. The default is true. */
  key?: boolean;
}

const MOST_BACKGROUND_POIS = 400;

/** A, B, … Z, AA, AB, … */
const letters = (index: number): string =>
  (index < 26 ? "" : letters(Math.floor(index / 26) - 1)) + String.fromCharCode(65 + (index % 26));

/** A place on the first route has its positions on that route, and any other a letter. */
function labelsOf(routes: readonly MapRoute[]): Map<Poi, string> {
  const places = new Map(routes.flatMap(({ stops }) => stops.map((stop) => [stop.id, stop])));
  let others = 0;
  return new Map(
    [...places.values()].map((place) => {
      const positions = routes[0].stops.flatMap(({ id }, at) => (id === place.id ? [at + 1] : []));
      const shown = positions.length > 4 ? [...positions.slice(0, 3), "…"] : positions;
      return [place, shown.join(",") || letters(others++)];
    }),
  );
}

/** Coming back to the start at the very end is a round trip, and no repeat. */
function repeatedIds({ stops }: MapRoute): string[] {
  const ids = stops.map(({ id }) => id);
  if (ids[0] === ids.at(-1)) ids.pop();
  return ids.filter((id, at) => ids.indexOf(id) < at);
}

function background(pois: readonly Poi[], view: View): string {
  const points = [];
  for (const poi of pois) {
    const point = isLocated(poi) && view.pointOf(poi);
    if (point && point.x > 0 && point.x < view.width && point.y > 0 && point.y < view.height)
      points.push(point);
  }
  const every = Math.ceil(points.length / MOST_BACKGROUND_POIS);
  return dots(
    points.filter((_, at) => at % every === 0),
    "faint",
  );
}

function legsOf(routes: readonly MapRoute[], markers: Marker[]): string[] {
  const markerOf = new Map(markers.map((marker) => [marker.place.id, marker]));
  return routes.map(({ stops }, route) => {
    const placed = stops.flatMap(({ id }) => markerOf.get(id) ?? []);
    const legs = placed.slice(1).map((to, at) => leg(placed[at], to, 0.1 + 0.12 * (route % 4)));
    return inStyleOf(route, legs.join(""));
  });
}

/** SVG does not wrap text, so this breaks it into lines that fit. An East Asian character is as wide as two others. */
function wrapped(text: string, width: number): string[] {
  const most = Math.max(1, Math.floor(width / (/[\u2e80-\u{10ffff}]/u.test(text) ? 12.5 : 7.5)));
  return text.match(new RegExp(`\\S.{0,${most - 1}}(?=\\s|$)|\\S{1,${most}}`, "gsu")) ?? [];
}

/** The lines under the map. One that names a route starts with a sample of its line. */
function captionOf(routes: readonly MapRoute[], labels: Map<Poi, string>, view: View, key: boolean) {
  const repeated = new Set(routes.flatMap(repeatedIds));
  const stopLines = [...labels].flatMap(([place, label]) => {
    const km = view.distant.get(place as Located);
    const remarks = [
      ...(key && repeated.has(place.id) ? ["repeated"] : []),
      ...(isLocated(place) ? [] : ["no coordinates"]),
      ...(km ? [`off the map, ${Math.round(km)} km away`] : []),
    ];
    if (remarks.length > 0) return [`${label}. ${nameOf(place)} (${remarks.join("; ")})`];
    return key ? [`${label}. ${nameOf(place)}`] : [];
  });
  const routeLines = (key ? routes : []).flatMap(({ label }, route) =>
    wrapped(label, view.width - 60).map((text, line) => ({
      text,
      x: 50,
      route: line === 0 ? route : undefined,
    })),
  );
  return [
    ...routeLines,
    ...stopLines
      .flatMap((line) => wrapped(line, view.width - 20))
      .map((text) => ({ text, x: 10, route: undefined })),
  ];
}

/**
 * Draws routes as an SVG map, with north at the top and the other places as grey dots. It needs no map server.
 *
 * The first route's stops are numbered in order, and other stops get letters. A stop that a route repeats is a red box.
 * Markers never cover each other: one that has to move points at its place. A stop far from all the others is drawn at
 * the edge, with a note.
 *
 * @param pois - The places to show in the background, usually the whole city.
 * @param routes - The routes to draw. Each has its own colour and dashes.
 * @param options - The size, and whether to list the names.
 * @returns The text of the SVG, or `undefined` if no stop has coordinates.
 * @example
 * ```js
 * import { syntheticTown } from "@artrip/data";
 *
 * const { pois } = syntheticTown();
 * routeMap(pois, [{ label: "A walk", stops: pois.slice(0, 3) }]).startsWith("<svg"); // => true
 * ```
 */
export function routeMap(
  pois: readonly Poi[],
  routes: readonly MapRoute[],
  options: MapOptions = {},
): string | undefined {
  checkOptions("routeMap", options, ["width", "key"]);
  const { width = 360, key = true } = options;
  checkNumber("routeMap", "width", width, "a finite number from 1 up");
  checkChoice("routeMap", "key", key, [true, false]);
  const labels = labelsOf(routes);
  const located = new Map([...labels].filter((entry): entry is [Located, string] => isLocated(entry[0])));
  if (located.size === 0) return undefined;

  const side = Math.max(200, sideFor([...located.values()]));
  const view = viewOf([...located.keys()], Math.max(width, side), side);
  const markers = placeMarkers(located, view);
  const repeated = new Set(routes.flatMap(repeatedIds));
  const caption = captionOf(routes, labels, view, key).map(({ text, x, route }, line) => {
    const y = view.height + LINE_HEIGHT * (line + 1.8);
    return (
      (route === undefined ? "" : inStyleOf(route, `<path d="M10 ${y - 4}h32"/>`)) + textAt({ x, y }, text)
    );
  });
  const height = view.height + LINE_HEIGHT * (caption.length + 1.4);
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" class="route-map" role="img" width="${view.width}" height="${height}" viewBox="0 0 ${view.width} ${height}"`,
    ` font-family="system-ui, sans-serif" font-size="12" aria-label="${escaped(`Map: ${routes.map(({ label }) => label).join("; ")}`)}">`,
    "<style>svg:root{color-scheme:light dark}</style>",
    `<rect width="${view.width}" height="${height}" rx="6" ${colour("paper")} fill="currentColor"/>`,
    background(pois, view),
    pointers(markers),
    ...legsOf(routes, markers),
    '<g text-anchor="middle" font-size="11" font-weight="bold">',
    ...markers.map((marker) => markerShape(marker, nameOf(marker.place), repeated.has(marker.place.id))),
    `</g><g ${colour("ink")} fill="currentColor">${scaleBar(view, view.height + 12)}${caption.join("")}</g></svg>`,
  ].join("");
}
