import { type Dataset, InputError, stopsOf } from "@artrip/core";
import { checkOptions, type Learning, learningOf, reject } from "@artrip/core/internal";
import { sampleOf, teaches } from "./examples";
import { fitWeights, surveyOf } from "./fit";
import type { Example } from "./likelihood";
import { namedWeights, type Prior, type Weights, weightsFrom } from "./weights";

/** No dataset gives more examples than this, so that a large one does not drown the others. */
const MOST_EXAMPLES = 500;

async function withLog(dataset: Dataset, learning: Learning): Promise<Example[]> {
  const examples: Example[] = [];
  // The one set of weights has to serve with a traveller's history and without it.
  for (const personalize of [false, true]) {
    const { trips, cityWithout } = surveyOf(dataset, { personalize });
    const sample = await sampleOf(trips, cityWithout, learning);
    examples.push(...sample.examples.slice(0, MOST_EXAMPLES));
  }
  return examples;
}

/** The dataset's trips, described as if only its catalogue were known. */
async function withoutLog(dataset: Dataset, learning: Learning): Promise<Example[]> {
  const city = surveyOf({ ...dataset, trips: [] }).cityWithout();
  return (await sampleOf(dataset.trips, () => city, learning)).examples.slice(0, MOST_EXAMPLES);
}

/** Where the data gives no popularity, visits stand in for it: those of every second trip, so that the rest are unseen. */
function withPopularity(dataset: Dataset, learning: Learning): Promise<Example[]> {
  if (dataset.pois.some((poi) => poi.popularity !== undefined)) return withoutLog(dataset, learning);
  const pois = dataset.pois.map((poi) => ({ ...poi, popularity: 0 }));
  const [counted, trips] = [0, 1].map((half) => dataset.trips.filter((_, index) => index % 2 === half));
  for (const poi of counted.flatMap(stopsOf)) pois[poi].popularity++;
  return withoutLog({ ...dataset, pois, trips }, learning);
}

function withMap(dataset: Dataset, learning: Learning): Promise<Example[]> {
  return withoutLog(
    { ...dataset, pois: dataset.pois.map((poi) => ({ ...poi, popularity: undefined })) },
    learning,
  );
}

/**
 * Fits a prior for {@link route} on the trips of several cities. Do not score a city with a prior that saw its test trips.
 *
 * @param datasets - The cities to learn from. Each gives a sample of its trips.
 * @param options - A `seed` for the samples, 0 by default, and a `signal` that stops the work.
 * @example
 * ```js
 * import { syntheticTown } from "@artrip/data";
 *
 * const prior = await fitPrior([syntheticTown()]);
 * const recommender = await route({ prior }).fit({ ...syntheticTown({ seed: 1 }), trips: [] });
 * recommender.recommend([{ start: 0, end: 9, length: 4 }])[0].stops.length; // => 4
 * ```
 */
export async function fitPrior(
  datasets: readonly Dataset[],
  options: { seed?: number; signal?: AbortSignal } = {},
): Promise<Prior> {
  checkOptions("fitPrior", options, ["seed", "signal"]);
  if (!Array.isArray(datasets)) reject("fitPrior", "datasets", "an array of datasets", datasets);
  if (!datasets.some(({ trips }) => trips.some(teaches))) {
    throw new InputError("fitPrior: the datasets have no trip of three or more stops to learn from.", {
      field: "datasets",
    });
  }
  const learning = learningOf(options);
  async function fitted(examplesOf: typeof withLog): Promise<Weights> {
    const examples: Example[] = [];
    for (const dataset of datasets) examples.push(...(await examplesOf(dataset, learning)));
    const settings = { centre: weightsFrom({}), penalty: 20, enough: 0.1 };
    return namedWeights(await fitWeights(examples, settings, learning.pause));
  }
  return {
    withLog: await fitted(withLog),
    withPopularity: await fitted(withPopularity),
    withMap: await fitted(withMap),
  };
}
