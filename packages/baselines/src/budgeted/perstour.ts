import type { Dataset, Method } from "@artrip/core";
import { categoryNumbers } from "@artrip/core/internal";
import { plainMethod } from "../plain-method";
import { isPersonal, meanStays, orienteer, type PersonalOptions, type Place, placesOf } from "./orienteer";
import { loadSolver } from "./program";

type Learned = {
  places: Place[];
  categories: number[];
  /** Records at each POI, as a share of the most. */
  popularity: number[];
  stays: number[];
  /** Each user's mean stay in each category, relative to everyone's, as `[category, interest]`. */
  interests: [string, number[][]][];
};

/** The weight of interest against popularity. */
const ETA = 0.5;

function learn(dataset: Dataset): Learned {
  const categories = categoryNumbers(dataset.pois);
  const stays = meanStays(dataset);
  const records = stays.map(() => 0);
  const ratios = new Map<string, Map<number, number[]>>();
  for (const { user, visits } of dataset.trips) {
    for (const { poi, stay, records: count = 1 } of visits) {
      records[poi] += count;
      if (user === undefined || !stay) continue;
      const own = ratios.get(user) ?? new Map<number, number[]>();
      const [sum, seen] = own.get(categories[poi]) ?? [0, 0];
      ratios.set(user, own.set(categories[poi], [sum + stay / 60 / stays[poi], seen + 1]));
    }
  }
  const most = records.reduce((a, b) => Math.max(a, b), 1);
  return {
    places: placesOf(dataset),
    categories,
    popularity: records.map((count) => count / most),
    stays,
    interests: [...ratios].map(([user, own]) => [
      user,
      [...own].map(([category, [sum, seen]]) => [category, sum / seen]),
    ]),
  };
}

/**
 * PersTour (Lim et al., 2015): the route with the most popularity and personal interest within a time budget,
 * found by an integer program. It is asynchronous because it loads the solver.
 *
 * @param options - Whether to keep what it learns of each traveller.
 * @example
 * ```js
 * import { syntheticTown } from "@artrip/data";
 *
 * const recommender = await (await persTour()).fit(syntheticTown());
 * recommender.recommend([{ start: 0, end: 1, length: 4, startTime: 0, endTime: 4000 }])[0].stops.length; // => 4
 * ```
 */
export async function persTour(options: PersonalOptions = {}): Promise<Method> {
  const personalize = isPersonal("persTour", options);
  await loadSolver();
  const method = plainMethod<Learned>(
    learn,
    ({ places, categories, popularity, stays, interests }) => {
      const byUser = new Map<string | undefined, number[][]>(interests);
      return orienteer(
        places,
        ({ user }) => {
          const interest = new Map(byUser.get(user) as [number, number][] | undefined);
          return {
            profits: popularity.map(
              (share, poi) => ETA * (interest.get(categories[poi]) ?? 0) + (1 - ETA) * share,
            ),
            stays: stays.map((minutes, poi) => minutes * (interest.get(categories[poi]) ?? 1)),
          };
        },
        { personalize, budgetOf: (minutes) => minutes },
      );
    },
    (model) => (personalize ? model : { ...model, interests: [] }),
  );
  return { ...method, deterministic: true };
}
