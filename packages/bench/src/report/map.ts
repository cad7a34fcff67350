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
const KEY_WIDTH = 250;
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
  // Names would cover each other on the map, so they stand in a key. The first route's stops have their positions,
  // and the other stops letters.
  const extras = shown.filter((stop) => !routes[0].stops.some(({ id }) => id === stop.id));
  const signOf = (stop: Located) =>
    extras.includes(stop)
      ? String.fromCodePoint(65 + (extras.indexOf(stop) % 26))
      : String(routes[0].stops.findIndex(({ id }) => id === stop.id) + 1);
  const key = [
    ...routes.map(({ label }, index) => ({
      text: printable(label),
      colour: COLOURS[index % COLOURS.length],
    })),
    ...shown.map((stop) => ({ text: `${signOf(stop)}. ${nameOf(stop)}`, colour: "black" })),
  ];
  const height = 0.7 * (width - 60) + 60;
  return svgOf((plot) => ({
    width: width + KEY_WIDTH,
    height,
    marginLeft: 40,
    marginRight: 20 + KEY_WIDTH,
    marginTop: 25,
    marginBottom: 35,
    x: { domain: across, label: "km east", labelAnchor: "center", ticks: 6 },
    y: { domain: up, label: "km north", ticks: 5 },
    marks: [
      plot.frame({ fill: "#f6f8fa", stroke: "#d0d7de" }),
      plot.dot(inView.slice(0, MOST_BACKGROUND_POIS), { x, y, r: 2.5, fill: "#afb8c1" }),
      routes.map(({ stops }, index) => {
        const placed = stops.filter(isShown);
        const legs = placed
          .slice(1)
          .map((to, at) => ({ x1: x(placed[at]), y1: y(placed[at]), x2: x(to), y2: y(to) }));
        const style = {
          stroke: COLOURS[index % COLOURS.length],
          strokeWidth: 2,
          bend: 8 + 14 * (index % 5),
          inset: 9,
        };
        return plot.arrow(legs, { x1: "x1", y1: "y1", x2: "x2", y2: "y2", ...style });
      }),
      plot.dot(shown, { x, y, r: 8, fill: "white", stroke: "black" }),
      plot.text(shown, { x, y, text: signOf, fontSize: 10, fontWeight: "bold" }),
      key.slice(0, Math.floor((height - 60) / 17)).map(({ text, colour }, row) =>
        plot.text([text], {
          frameAnchor: "top-right",
          textAnchor: "start",
          dx: 10,
          dy: 17 * row,
          fill: colour,
          lineWidth: 20,
          textOverflow: "ellipsis",
        }),
      ),
      omitted.length > 0
        ? plot.text([`Not on the map: ${omitted.join(", ")}`], { frameAnchor: "bottom-left", dx: 8, dy: -8 })
        : null,
    ],
  }));
}
