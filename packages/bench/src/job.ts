import {
  createRandom,
  type Dataset,
  f1,
  type Method,
  pairsF1,
  queryOf,
  type Recommender,
  repetition,
  stopsOf,
  type Trip,
} from "@artrip/core";
import type { MethodSettings } from "@artrip/recommenders";
import type { Fold } from "./splits";

/** `held-out` scores the finished model. `oracle` keeps, for each test trip, the epoch that did best on it. */
export type Protocol = "held-out" | "oracle";

/** The bench's flags that reach a method. */
export type Settings = Pick<MethodSettings, "epochs" | "batchSize" | "feedForward" | "personalize">;

/** One training on one fold, and the methods that share it. It is plain data. */
export interface Job {
  /** The checksum of the dataset. */
  data: string;
  methods: string[];
  settings: Settings;
  seed: number;
  fold: Fold;
  protocols: Protocol[];
}

/** One method's stops for each test trip of one fold. */
export type Cell = Partial<Record<Protocol, number[][]>>;

/** The published selection: F1, then pairs-F1, then the fewest repeats. */
export function beats(real: number[], candidate: number[], best: number[]): boolean {
  const gain =
    f1(real, candidate) - f1(real, best) ||
    pairsF1(real, candidate) - pairsF1(real, best) ||
    repetition(best) - repetition(candidate);
  return gain > 0;
}

/** The test trips reach only the oracle's selection, which nothing else reads. */
function examiner(tests: Trip[], isPersonal: boolean, seedOf: (label: string | number) => number) {
  const queries = tests.map((trip) => (isPersonal ? { ...queryOf(trip), user: trip.user } : queryOf(trip)));
  const real = tests.map(stopsOf);
  let best: number[][] | undefined;
  function answer(recommender: Recommender, epoch: number | "last"): number[][] {
    const answers = recommender.recommend(queries, { seed: seedOf(epoch) }).map(({ stops }) => stops);
    best = answers.map((stops, trip) => (!best || beats(real[trip], stops, best[trip]) ? stops : best[trip]));
    return answers;
  }
  return { answer, best: () => best };
}

/** `methods` are those that the job names. Returns a cell for each. */
export async function runJob(job: Job, dataset: Dataset, methods: Method[]): Promise<Cell[]> {
  const withheld = new Set(job.fold.withheld);
  const training = { ...dataset, trips: dataset.trips.filter((_, trip) => !withheld.has(trip)) };
  const tests = job.fold.test.map((trip) => dataset.trips[trip]);
  const random = createRandom(job.seed).split(job.fold.test[0]);
  const seedOf = (label: string | number) => random.split(label).integer(2 ** 32);
  const examiners = methods.map(() => examiner(tests, job.settings.personalize === true, seedOf));
  const wantsOracle = job.protocols.includes("oracle");

  let borrowed: Recommender[] | undefined;
  function recommendersOn(trained: Recommender): Recommender[] {
    borrowed ??= methods.slice(1).flatMap((method) => method.sharing?.borrow(trained, training) ?? []);
    return [trained, ...borrowed];
  }

  let fitted: Recommender | undefined;
  try {
    fitted = await methods[0].fit(training, {
      seed: seedOf("training"),
      onEpoch({ epoch, epochs }, current) {
        if (!wantsOracle || epoch === epochs) return;
        for (const [index, recommender] of recommendersOn(current).entries())
          examiners[index].answer(recommender, epoch);
      },
    });
    return recommendersOn(fitted).map((recommender, index) => {
      const heldOut = examiners[index].answer(recommender, "last");
      if (!wantsOracle) return { "held-out": heldOut };
      const published = recommender.recommendAsPublished?.(tests).map(({ stops }) => stops);
      return { "held-out": heldOut, oracle: published ?? examiners[index].best() };
    });
  } finally {
    for (const recommender of [...(borrowed ?? []), fitted]) recommender?.dispose();
  }
}
