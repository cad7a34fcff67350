import { type Poi, stopsOf } from "@artrip/core";
import { type MapRoute, routeMap } from "@artrip/formats";
import type { Results } from "../results";
import type { Series } from "../scores";
import { viewOf } from "./view";

/** One test trip, and what was recommended for it. */
export interface Example {
  caption: string;
  /** The real trip first. Each has a map of its own, so that the map's numbers are those of its list. */
  routes: (MapRoute & { svg?: string })[];
  /** All the routes on one map, for a file. A map is absent if no stop has coordinates. */
  svg?: string;
}

const EXAMPLES = 4;
const USUAL_LENGTH = 5;
const MAP_WIDTH = 300;

export const EXAMPLES_NOTE =
  "These are the first test trips of about five stops, and are not picked for their scores. Each has the held-out " +
  "answers of the method with the highest F1 in its city and, if any method repeats, of the one that repeats most. " +
  "Each map has its own scale.";

function seriesToShow(results: Results, all: Series[], name: string): Series[] {
  const own = all.filter(({ dataset, protocol }) => dataset.name === name && protocol === "held-out");
  const named = new Set(results.experiments.flatMap(({ methods }) => methods));
  const methods = own.map(({ method }) => method).filter((method) => named.has(method));
  const { ranked, scoreOf } = viewOf(results, { ...results.experiments[0], datasets: [name], methods });
  const repeater = ranked("rep").findLast((method) => scoreOf(method, "rep")?.mean);
  return [...new Set([ranked("f1")[0], repeater])].flatMap((method) =>
    own.filter((series) => series.method === method),
  );
}

export function examplesOf(results: Results, all: Series[]): Example[] {
  return results.datasets.flatMap(({ name }) => {
    const shown = seriesToShow(results, all, name);
    if (shown.length === 0) return [];
    const [{ dataset, predictions }] = shown;
    const placesOf = (stops: number[]): Poi[] => stops.map((stop) => dataset.pois[stop]);
    const offBy = (at: number) => Math.abs(predictions[at].stops.length - USUAL_LENGTH);
    // Series without failed cells answer the same trips in the same order.
    return [...predictions.keys()]
      .filter((at) => predictions[at].seed === predictions[0].seed)
      .sort((a, b) => offBy(a) - offBy(b))
      .slice(0, Math.ceil(EXAMPLES / results.datasets.length))
      .map((at) => {
        const trip = dataset.trips[predictions[at].trip];
        const routes = [
          { label: "Real trip", stops: placesOf(stopsOf(trip)) },
          ...shown.map((series) => ({ label: series.method, stops: placesOf(series.predictions[at].stops) })),
        ];
        return {
          caption: `${name}, trip ${trip.id}`,
          routes: routes.map((route) => ({
            ...route,
            svg: routeMap(dataset.pois, [route], { width: MAP_WIDTH, key: false }),
          })),
          svg: routeMap(dataset.pois, routes),
        };
      });
  });
}
