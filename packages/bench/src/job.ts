import {
  createRandom,
  type Dataset,
  f1,
  type Method,
  pairsF1,
  type Recommender,
  repetition,
  stopsOf,
  type Trip,
} from "@artrip/core";
import type { MethodSettings } from "@artrip/recommenders";
import { checkedAnswers } from "./answers";
import { divided, examiner, namesTraveller } from "./examiner";
import type { Fold } from "./splits";
import { type Choice, isTuned, type Tuning, tune } from "./tuning";

/** `held-out` scores the finished model. `oracle` keeps, for each test trip, the epoch that did best on it. */
export type Protocol = "held-out" | "oracle";

/** The bench's flags that reach a method. */
export type Settings = Pick<MethodSettings, "epochs" | "batchSize" | "feedForward" | "personalize">;

/** One training on one fold, and the methods that share it. A tuned method shares with none. It is plain data. */
export interface Job extends Tuning {
  /** The checksum of the dataset. */
  data: string;
  settings: Settings;
  fold: Fold;
  protocols: Protocol[];
}

/** One method's stops for each test trip of one fold, and how it came by them. */
export interface CellResult extends Partial<Record<Protocol, number[][]>> {
  /** With any tuning, and without the oracle's questions. */
  trainingSeconds: number;
  /** For the held-out answers. */
  answeringSeconds: number;
  /** The training loss of each epoch. */
  losses: number[];
  choice?: Choice;
}

/** The published selection: F1, then pairs-F1, then the fewest repeats. */
export function beats(real: number[], candidate: number[], best: number[]): boolean {
  const gain =
    f1(real, candidate) - f1(real, best) ||
    pairsF1(real, candidate) - pairsF1(real, best) ||
    repetition(best) - repetition(candidate);
  return gain > 0;
}

const secondsSince = (start: number): number => (performance.now() - start) / 1000;

/** One method's answers. The real trips reach only the oracle's selection, which nothing else reads. */
function answerSheet(tests: Trip[], poiCount: number, withUsers: boolean) {
  const ask = examiner(tests, poiCount, withUsers);
  const real = tests.map(stopsOf);
  let best: number[][] | undefined;
  return {
    answer(recommender: Recommender, seed: number) {
      const start = performance.now();
      const answers = ask(recommender, seed);
      best = answers.map((stops, trip) =>
        !best || beats(real[trip], stops, best[trip]) ? stops : best[trip],
      );
      return { "held-out": answers, answeringSeconds: secondsSince(start) };
    },
    oracle: (recommender: Recommender) =>
      recommender.recommendAsPublished
        ? checkedAnswers(recommender.recommendAsPublished(tests), tests, { poiCount, mayBeBudgeted: true })
        : best,
  };
}

/** Returns a cell for each of the job's methods. */
export async function runJob(
  job: Job,
  dataset: Dataset,
  load: (recipe: string) => Promise<Method>,
): Promise<CellResult[]> {
  const { training, tests } = divided(dataset, job.fold);
  const random = createRandom(job.seed).split(job.fold.test[0]);
  const seedOf = (label: string | number) => random.split(label).integer(2 ** 32);
  const wantsOracle = job.protocols.includes("oracle");

  const tuningStart = performance.now();
  const isChoosing = isTuned(job.methods[0], job.patience);
  const choice = isChoosing ? await tune(job, training, load, seedOf("tuning")) : undefined;
  let trainingSeconds = secondsSince(tuningStart);
  const recipes = choice ? [choice.recipe] : job.methods;
  const methods = await Promise.all(recipes.map(load));
  const sheets = recipes.map((recipe) =>
    answerSheet(tests, dataset.pois.length, namesTraveller(recipe, job.settings)),
  );

  let borrowed: Recommender[] | undefined;
  function recommendersOn(trained: Recommender): Recommender[] {
    borrowed ??= methods.slice(1).flatMap((method) => method.sharing?.borrow(trained, training) ?? []);
    return [trained, ...borrowed];
  }

  const losses: number[] = [];
  let fitted: Recommender | undefined;
  try {
    const start = performance.now();
    fitted = await methods[0].fit(training, {
      seed: seedOf("training"),
      onEpoch({ epoch, epochs, loss }, current) {
        if (epoch > (choice?.epoch ?? Infinity))
          throw new Error('For --patience, fit must end when onEpoch returns "stop".');
        losses.push(loss);
        if (epoch === choice?.epoch) return "stop";
        for (const [index, recommender] of (wantsOracle && epoch < epochs
          ? recommendersOn(current)
          : []
        ).entries())
          trainingSeconds -= sheets[index].answer(recommender, seedOf(epoch)).answeringSeconds;
        return undefined;
      },
    });
    trainingSeconds += secondsSince(start);
    return recommendersOn(fitted).map((recommender, index) => ({
      ...sheets[index].answer(recommender, seedOf("last")),
      ...(wantsOracle && { oracle: sheets[index].oracle(recommender) }),
      trainingSeconds,
      losses,
      choice,
    }));
  } finally {
    for (const recommender of [...(borrowed ?? []), fitted]) recommender?.dispose();
  }
}
