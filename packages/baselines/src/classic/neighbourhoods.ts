import type { Dataset } from "@artrip/core";
import { checkOptions, reject } from "@artrip/core/internal";
import { checkCatalogue } from "../plain-method";

/**
 * Options of the methods that group POIs by place.
 * @expand
 */
export interface NeighbourhoodOptions {
  /** A number from 0 to 4 for each POI. By default they are five k-means clusters of the visited POIs. */
  neighbourhoods?: readonly number[];
}

export const NEIGHBOURHOODS = 5;
const RESTARTS = 10;

export async function neighbourhoodsOf(
  method: string,
  { pois, trips }: Dataset,
  options: NeighbourhoodOptions,
): Promise<readonly number[]> {
  checkOptions(method, options, ["neighbourhoods"]);
  checkCatalogue(method, pois.length);
  const given = options.neighbourhoods;
  if (given) {
    const fits =
      given.length === pois.length &&
      given.every((value) => Number.isInteger(value) && value >= 0 && value < NEIGHBOURHOODS);
    return fits ? given : reject(method, "neighbourhoods", `${pois.length} whole numbers from 0 to 4`, given);
  }

  const visited = new Set(trips.flatMap(({ visits }) => visits.map((visit) => visit.poi)));
  const points = pois.map(({ lon, lat }) =>
    lon === undefined || lat === undefined ? undefined : [lon, lat],
  );
  const known = points.filter((point, poi): point is number[] => point !== undefined && visited.has(poi));
  if (new Set(known.map(String)).size < NEIGHBOURHOODS) return pois.map(() => 0);

  const { kmeans } = await import("ml-kmeans");
  const runs = Array.from({ length: RESTARTS }, (_, restart) => {
    const run = kmeans(known, NEIGHBOURHOODS, { seed: restart + 1, tolerance: 1e-14 });
    const spread = known.reduce((sum, [x, y], at) => {
      const [centreX, centreY] = run.centroids[run.clusters[at]];
      return sum + (x - centreX) ** 2 + (y - centreY) ** 2;
    }, 0);
    return { run, spread };
  });
  const { run } = runs.reduce((best, next) => (next.spread < best.spread ? next : best));
  return points.map((point) => (point ? run.nearest([point])[0] : 0));
}
