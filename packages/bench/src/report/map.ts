import { distanceKm, type Poi } from "@artrip/core";
import { printable, svgOf } from "./plot";

type Located = Poi & { lat: number; lon: number };

/** One line on a map. */
export interface MapRoute {
  /** Its name in the key. */
  label: string;
  /** In order. */
  stops: readonly Poi[];
}

const COLOURS = ["#1f6feb", "#d1242f", "#1a7f37", "#8250df", "#bf8700"];
const KM_PER_DEGREE = 111.2;
/** A stop this far from the middle, and this many times further than most POIs, has wrong coordinates. */
const STRAY = { km: 50, times: 10 };
const MOST_BACKGROUND_POIS = 2000;

const isLocated = (poi: Poi): poi is Located => poi.lat !== undefined && poi.lon !== undefined;
const quantile = (values: number[], share: number): number =>
  Float64Array.from(values).sort()[Math.floor(share * (values.length - 1))];

/**
 * An SVG map of routes, with the other POIs as grey dots. It shows the area of the routes, leaves out stops that
 * have no coordinates or lie far outside the city, and says so. It is `undefined` if no stop can be placed.
 *
 * @example
 * ```js
 * import { syntheticTown } from "@artrip/data";
 *
 * const { pois } = syntheticTown();
 * (await routeMap(pois, [{ label: "A walk", stops: pois.slice(0, 3) }])).startsWith("<svg"); // => true
 * ```
 */
export async function routeMap(
  pois: readonly Poi[],
  routes: readonly MapRoute[],
  width = 720,
): Promise<string | undefined> {
  const located = pois.filter(isLocated);
  const middle = {
    id: "",
    lat: quantile(
      located.map(({ lat }) => lat),
      0.5,
    ),
    lon: quantile(
      located.map(({ lon }) => lon),
      0.5,
    ),
  };
  const reach = Math.max(
    STRAY.km,
    STRAY.times *
      quantile(
        located.map((poi) => distanceKm(middle, poi)),
        0.8,
      ),
  );
  const isShown = (poi: Poi): poi is Located => distanceKm(middle, poi) <= reach;
  const all = [...new Map(routes.flatMap((route) => route.stops).map((stop) => [stop.id, stop])).values()];
  const shown = all.filter(isShown);
  if (shown.length === 0) return undefined;

  // Kilometres east and north of the middle, so that the axes double as a scale.
  const x = ({ lon }: Located) =>
    (((lon - middle.lon + 540) % 360) - 180) * KM_PER_DEGREE * Math.cos((middle.lat * Math.PI) / 180);
  const y = ({ lat }: Located) => (lat - middle.lat) * KM_PER_DEGREE;
  const [xs, ys] = [shown.map(x), shown.map(y)].map((values) => [Math.min(...values), Math.max(...values)]);
  const half = Math.max(0.2, 0.75 * (xs[1] - xs[0]), 0.9 * (ys[1] - ys[0]));
  const [across, up] = [[xs, half] as const, [ys, 0.7 * half] as const].map(([[low, high], extent]) => [
    (low + high) / 2 - extent,
    (low + high) / 2 + extent,
  ]);
  const inView = located.filter(
    (poi) => x(poi) > across[0] && x(poi) < across[1] && y(poi) > up[0] && y(poi) < up[1],
  );

  const nameOf = (poi: Poi) => printable(poi.name ?? poi.id);
  const omitted = all.filter((stop) => !isShown(stop)).map(nameOf);
  const numbered = (stop: Poi) =>
    [...routes[0].stops.keys()]
      .filter((at) => routes[0].stops[at].id === stop.id)
      .map((at) => `${at + 1}. `)
      .join("");
  // Names point away from the routes' middle, where they are least likely to meet.
  const [upper, lower] = [true, false].map((isUpper) =>
    shown.filter((stop) => y(stop) >= (ys[0] + ys[1]) / 2 === isUpper),
  );
  const names = {
    x,
    y,
    text: (stop: Poi) => numbered(stop) + nameOf(stop),
    fill: "black",
    stroke: "white",
    lineWidth: 16,
    textOverflow: "ellipsis" as const,
  };
  return svgOf((plot) => ({
    width,
    height: 0.7 * (width - 60) + 60,
    ...{ marginLeft: 40, marginRight: 20, marginTop: 25, marginBottom: 35 },
    x: { domain: across, label: "km east", ticks: 6 },
    y: { domain: up, label: "km north", ticks: 5 },
    marks: [
      plot.frame({ fill: "#f6f8fa", stroke: "#d0d7de" }),
      plot.dot(inView.slice(0, MOST_BACKGROUND_POIS), { x, y, r: 2.5, fill: "#afb8c1" }),
      routes.map(({ label, stops }, index) => {
        const [colour, placed] = [COLOURS[index % COLOURS.length], stops.filter(isShown)];
        const legs = placed
          .slice(1)
          .map((to, at) => ({ x1: x(placed[at]), y1: y(placed[at]), x2: x(to), y2: y(to) }));
        return [
          plot.arrow(legs, {
            x1: "x1",
            y1: "y1",
            x2: "x2",
            y2: "y2",
            stroke: colour,
            strokeWidth: 2,
            bend: 8 + 14 * (index % 5),
            inset: 6,
          }),
          plot.text([printable(label)], {
            frameAnchor: "top-left",
            dx: 8,
            dy: 8 + 16 * index,
            fill: colour,
            fontWeight: "bold",
          }),
        ];
      }),
      plot.dot(shown, { x, y, r: 4.5, fill: "white", stroke: "black" }),
      plot.text(upper, { ...names, dy: -13 }),
      plot.text(lower, { ...names, dy: 13 }),
      omitted.length > 0
        ? plot.text([`Not on the map: ${omitted.join(", ")}`], { frameAnchor: "bottom-left", dx: 8, dy: -8 })
        : null,
    ],
  }));
}
