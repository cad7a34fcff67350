import { type Dataset, distanceKm, hasMiddle, type Method, type Query, stopsOf } from "@artrip/core";
import { groupedBy } from "@artrip/core/internal";
import { plainMethod } from "../plain-method";
import { NEIGHBOURHOODS, type NeighbourhoodOptions, neighbourhoodsOf } from "./neighbourhoods";
import { type Profile, profilesOf } from "./profiles";
import { rankSvm } from "./rank-svm";
import { LAST_RESORT, rankingAnswers } from "./ranking";

/** The weights apply to the features as they are: the scaling that training used is folded in. */
export type RankModel = { profiles: Profile[]; weights: number[] };

/** Beyond this many rows, the training queries are thinned evenly. */
const MOST_ROWS = 200_000;
/** Rarer categories get no flag of their own, since the work grows with the square of the features. */
const MOST_CATEGORIES = 32;

const flag = (holds: boolean): number => (holds ? 1 : -1);
const logOf = (value: number): number => (value < 1 ? -10 : Math.log10(value));
const placeOf = ({ lat, lon }: Profile) => ({ id: "", lat: lat ?? undefined, lon: lon ?? undefined });

/** Gives the features of a POI for a query's two ends. */
function describer(profiles: Profile[]): (poi: number, start: number, end: number) => number[] {
  const flagged = groupedBy(profiles, ({ category }) => category)
    .sort((a, b) => b.length - a.length)
    .slice(0, MOST_CATEGORIES);
  const own = profiles.map(({ category, neighbourhood, travellers, visits, stay }) => [
    ...flagged.map(([each]) => flag(each.category === category)),
    ...Array.from({ length: NEIGHBOURHOODS }, (_, each) => flag(each === neighbourhood)),
    ...[travellers, visits, stay].map(logOf),
  ]);
  const relations = new Map<number, number[][]>();
  function relationsTo(end: number): number[][] {
    const other = profiles[end];
    const rows =
      relations.get(end) ??
      profiles.map((poi) => [
        flag(poi.category === other.category),
        flag(poi.neighbourhood === other.neighbourhood),
        distanceKm(placeOf(poi), placeOf(other)) || 0,
        poi.travellers - other.travellers,
        poi.visits - other.visits,
        poi.stay - other.stay,
      ]);
    relations.set(end, rows);
    return rows;
  }
  return (poi, start, end) => own[poi].concat(relationsTo(start)[poi], relationsTo(end)[poi]);
}

export async function learnRank(
  dataset: Dataset,
  profiles: Profile[],
  pause: () => Promise<void>,
): Promise<RankModel> {
  const routes = dataset.trips.filter(hasMiddle).map(stopsOf);
  const pois = [...new Set(routes.flat())];
  const queries = groupedBy(routes, (route) => [route[0], route.at(-1), route.length].join());
  const every = Math.ceil((queries.length * pois.length) / MOST_ROWS);

  const featuresOf = describer(profiles);
  const width = featuresOf(0, 0, 0).length;
  const [lowest, highest] = [Infinity, -Infinity].map((value) => new Float64Array(width).fill(value));
  const rankings = queries
    .filter((_, index) => index % every === 0)
    .map((alike) => {
      const [start, end] = [alike[0][0], alike[0][alike[0].length - 1]];
      const middles = alike.flatMap((route) => route.slice(1, -1));
      const rows = new Float64Array(pois.length * width);
      for (const [row, poi] of pois.entries()) rows.set(featuresOf(poi, start, end), row * width);
      for (let at = 0; at < rows.length; at++) {
        lowest[at % width] = Math.min(lowest[at % width], rows[at]);
        highest[at % width] = Math.max(highest[at % width], rows[at]);
      }
      return { rows, labels: pois.map((poi) => middles.filter((stop) => stop === poi).length) };
    });
  // Mapping to [-1, 1] also shifts a feature, but a shift changes no ranking.
  const scales = highest.map((high, column) => (high > lowest[column] ? 2 / (high - lowest[column]) : 0));
  for (const { rows } of rankings) for (let at = 0; at < rows.length; at++) rows[at] *= scales[at % width];
  const weights = await rankSvm(rankings, width, pause);
  return { profiles, weights: weights.map((weight, column) => weight * scales[column]) };
}

export function rankScorer({ profiles, weights }: RankModel): (query: Query) => Float32Array {
  const featuresOf = describer(profiles);
  return ({ start, end }) =>
    Float32Array.from(profiles, ({ visits }, poi) =>
      visits === 0
        ? LAST_RESORT
        : featuresOf(poi, start, end).reduce((sum, value, column) => sum + value * weights[column], 0),
    );
}

/**
 * POIRank (Chen et al., 2016): a linear RankSVM scores each POI for the query, and the best come first.
 *
 * @param options - Neighbourhoods of your own.
 * @example
 * ```js
 * import { syntheticTown } from "@artrip/data";
 *
 * (await poiRank().fit(syntheticTown())).recommend([{ start: 0, end: 1, length: 4 }])[0].stops.length; // => 4
 * ```
 */
export function poiRank(options: NeighbourhoodOptions = {}): Method {
  const method = plainMethod<RankModel>(
    async (dataset, { pause }) =>
      learnRank(dataset, profilesOf(dataset, await neighbourhoodsOf("poirank", dataset, options)), pause),
    (model) => rankingAnswers(model.profiles.length, rankScorer(model)),
  );
  return { ...method, deterministic: true };
}
