import * as tf from "@tensorflow/tfjs-core";
import type { MechanismFactories } from "../mechanism";
import { MAX_STOPS, type Query } from "../query";
import type { Method, Recommender } from "../recommender";
import { type ContractCheck, expectSame, POI_COUNT, throughJson, village } from "./check";

const QUERIES: Query[] = [
  { start: 0, end: 2, length: 4, startHour: 9, endHour: 12 },
  { start: 4, end: 1, length: 2 },
  { start: 3, end: 3, length: 4 },
  { start: POI_COUNT - 1, end: 0, length: 3 },
  { start: 1, end: 5, length: 7 },
];

const BAD_QUERIES = [
  { start: POI_COUNT, end: 0, length: 3 },
  { start: 0, end: -1, length: 3 },
  { start: 0, end: 1, length: 1 },
  { start: 0, end: 1, length: MAX_STOPS + 1 },
  { start: 0, end: 1, length: 3, wheelchair: true },
];

async function nameOfError(action: () => unknown): Promise<string> {
  try {
    await action();
    return "no error";
  } catch (error) {
    return (error as Error).name;
  }
}

/**
 * What every recommender promises, checked on a small built-in dataset.
 *
 * @param method - The one to check.
 * @param factories - Those of any mechanisms of your own that the method uses.
 * @example
 * ```js
 * import { useSimdBackend } from "@artrip/backend-simd";
 * import { loadMethod } from "@artrip/recommenders";
 *
 * await useSimdBackend();
 * for (const check of recommenderContract(await loadMethod("base", { epochs: 1 }))) await check.run();
 * ```
 */
export function recommenderContract(method: Method, factories?: MechanismFactories): ContractCheck[] {
  async function withFitted<Result>(
    use: (fitted: Recommender) => Result | Promise<Result>,
    dataset = village(),
  ): Promise<Result> {
    const fitted = await method.fit(dataset, { seed: 0 });
    try {
      return await use(fitted);
    } finally {
      fitted.dispose();
    }
  }
  const answers = (fitted: Recommender) => fitted.recommend(QUERIES, { seed: 0 });

  const checks: Record<string, () => Promise<void>> = {
    "answers round trips, unvisited POIs and trips longer than any it saw": () =>
      withFitted((fitted) => {
        const itineraries = answers(fitted).map(({ stops }) => stops);
        const outlines = itineraries.map((stops) => [stops[0], stops.at(-1), stops.length]);
        expectSame(
          outlines,
          QUERIES.map(({ start, end, length }) => [start, end, length]),
          "start, end and length",
        );
        expectSame(
          itineraries.flat().filter((stop) => !(stop in village().pois)),
          [],
          "stops that do not exist",
        );
        expectSame(fitted.recommend([]), [], "answers to no queries");
      }),
    "gives one result for one seed": async () =>
      expectSame(await withFitted(answers), await withFitted(answers), "a second fit's answers"),
    "answers a query alike whatever follows it": () =>
      withFitted((fitted) =>
        expectSame(fitted.recommend([QUERIES[0]], { seed: 0 })[0], answers(fitted)[0], "the answer alone"),
      ),
    "turns into plain data and back": () =>
      withFitted((fitted) => {
        const restored = method.restore(throughJson(fitted.toData()), factories);
        const [data, restoredAnswers] = [restored.toData(), answers(restored)];
        restored.dispose();
        expectSame(restoredAnswers, answers(fitted), "the restored answers");
        expectSame(data, fitted.toData(), "the restored data");
      }),
    "refuses what it cannot honour": () =>
      withFitted(async (fitted) => {
        for (const query of BAD_QUERIES) {
          expectSame(await nameOfError(() => fitted.recommend([query])), "InputError", JSON.stringify(query));
        }
      }),
    "changes no input and leaves no tensor, even when cancelled": async () => {
      const [dataset, before] = [village(), tf.memory().numTensors];
      await withFitted(answers, dataset);
      const cancelled = await nameOfError(() => method.fit(dataset, { signal: AbortSignal.abort() }));
      expectSame(cancelled, "AbortError", "a cancelled fit");
      expectSame(dataset, village(), "the dataset");
      expectSame(tf.memory().numTensors, before, "the number of tensors");
    },
  };
  return Object.entries(checks).map(([name, run]) => ({ name, run }));
}
