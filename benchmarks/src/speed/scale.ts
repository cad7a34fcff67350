import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { adaptingProbabilities, adaptingSample, adaptingStep, positionConfidence } from "@artrip/adapting";
import { createRandom, type Dataset, f1, pairsF1, repetition, stopsOf } from "@artrip/core";
import { readVisits, syntheticTown } from "@artrip/data";
import { writeWhole } from "@artrip/data/write";
import { driftingLoss } from "@artrip/drifting";
import { toCsv } from "@artrip/formats/internal";
import { guidanceMatrix, guide, guideLogProbs } from "@artrip/guiding";
import { penalizeRepeats, unlikelihoodLoss } from "@artrip/penalties";
import {
  evaluate,
  loadModel,
  recommend,
  saveModel,
  type TripRequest,
  train,
  usesTensors,
} from "@artrip/recommenders";
import * as tf from "@tensorflow/tfjs-core";

/** A synthetic city. Queries and tensors have its longest trip's length. */
interface Size {
  trips: number;
  pois: number;
  longest: number;
}

const USUAL: Size = { trips: 1000, pois: 500, longest: 8 };

export const SIZES: Record<string, Size> = {
  Usual: USUAL,
  "Trips ×10": { ...USUAL, trips: 10_000 },
  "Trips ×100": { ...USUAL, trips: 100_000 },
  "POIs ×10": { ...USUAL, pois: 5000 },
  "POIs ×100": { ...USUAL, pois: 50_000 },
  "Length ×10": { ...USUAL, longest: 80 },
  "Length 256": { ...USUAL, longest: 256 },
};

/** Milliseconds, or "refused" past a stated limit. */
export type Timings = Record<string, number | "refused">;

interface Bench {
  dataset: Dataset;
  size: Size;
  folder: string;
  /** The `artrip` command's script. */
  command?: string;
  time<Result>(name: string, action: () => Result | Promise<Result>): Promise<Result | undefined>;
}

async function tensorFunctions({ dataset, size: { pois, longest }, time }: Bench): Promise<void> {
  const trips = dataset.trips.map(stopsOf);
  const logits = tf.tensor(Float32Array.from({ length: 4 * longest * pois }, createRandom(0).normal), [
    4,
    longest,
    pois,
  ]);
  const [row, targets, history] = [
    tf.zeros([pois]),
    tf.zeros([4, longest], "int32"),
    [...Array(longest).keys()],
  ];
  const matrix = (await time("guidanceMatrix", () => guidanceMatrix(trips, { poiCount: pois }))) as tf.Tensor;
  await time("guide, guideLogProbs", () =>
    tf.dispose([guide(logits, matrix), guideLogProbs(logits, matrix)]),
  );
  await time("driftingLoss, gradient", () =>
    tf
      .grad((x) => driftingLoss(x))(logits)
      .dispose(),
  );
  await time("unlikelihoodLoss, gradient", () =>
    tf
      .grad((x) => unlikelihoodLoss(x, targets))(logits)
      .dispose(),
  );
  await time("positionConfidence, adaptingProbabilities", () =>
    adaptingProbabilities(logits, positionConfidence(matrix)),
  );
  await time("adaptingSample", () => adaptingSample(logits, 1, { distinct: true }));
  await time("penalizeRepeats, adaptingStep", () =>
    adaptingStep(penalizeRepeats(row, history), history, { distinct: true }),
  );
  await time("f1, pairsF1, repetition of every trip", () =>
    trips.map((trip) => f1(trip, trip) + pairsF1(trip, trip) + repetition(trip)),
  );
}

const requestFor = ({ longest }: Size): TripRequest => ({ start: "0", end: "9", length: longest });

async function routeFunctions({ dataset, size, time }: Bench): Promise<void> {
  const model = await time("train route", () => train(dataset));
  if (!model) return;
  const request = requestFor(size);
  for (let warmUp = 0; warmUp < 5; warmUp++) recommend(model, { ...request, length: 5 });
  await time("recommend, route", () => recommend(model, request));
  const constraints = { include: ["5"], exclude: ["3"], maxMinutes: 90 * size.longest, alternatives: 3 };
  await time("recommend, route, all constraints", () => recommend(model, { ...request, ...constraints }));
  const text = (await time("saveModel, route", () => saveModel(model))) as string;
  await time("loadModel, route", () => loadModel(text));
}

const methodFunctions =
  (method: string) =>
  async ({ dataset, size, time }: Bench): Promise<void> => {
    const isNetwork = usesTensors(method);
    const model = await time(`train ${method}${isNetwork ? ", one epoch" : ""}`, () =>
      train(dataset, { method, epochs: isNetwork ? 1 : undefined }),
    );
    if (model) await time(`recommend, ${method}`, () => recommend(model, requestFor(size)));
  };

async function writeVisits(folder: string, { pois, trips }: Dataset): Promise<void> {
  const lines = trips.flatMap(({ id, user, visits }) =>
    visits.map(({ poi, arrival = 0 }) => [id, user, pois[poi].id, new Date(1000 * arrival).toISOString()]),
  );
  await writeWhole(join(folder, "visits.csv"), toCsv([["trip", "user", "poi", "time"], ...lines]));
  await writeWhole(
    join(folder, "pois.csv"),
    toCsv([
      ["poi", "category", "lat", "lon"],
      ...pois.map(({ id, category, lat, lon }) => [id, category, lat, lon]),
    ]),
  );
}

async function commands({ dataset, size, folder, command, time }: Bench): Promise<void> {
  await writeVisits(folder, dataset);
  await time("readVisits", () => readVisits(join(folder, "visits.csv"), { pois: join(folder, "pois.csv") }));
  const data = "--visits visits.csv --pois pois.csv";
  const lines = {
    "artrip trips": `trips ${data}`,
    "artrip train": `train ${data} --out model --no-evaluate`,
    "artrip recommend": `recommend --model model --start 0 --end 9 --length ${size.longest}`,
    "artrip bench, popularity, two folds": `bench ${data} --methods popularity --folds 2 --seeds 1 --protocol held-out`,
  };
  for (const [name, line] of command ? Object.entries(lines) : []) {
    await time(name, () => {
      const { status, stderr } = spawnSync(process.execPath, [command as string, ...line.split(" ")], {
        cwd: folder,
        encoding: "utf8",
      });
      if (status !== 0) throw new Error(stderr);
    });
  }
}

const OTHER_METHODS =
  "ar-trip-distinct rnn popularity poirank markov rank-markov perstour c-ilp deeptrip ctltr selftrip bert-trip".split(
    " ",
  );

/** Each group runs in a process of its own, so that its peak memory can be told. */
export const GROUPS: Record<string, (bench: Bench) => Promise<unknown>> = {
  "tensor functions": tensorFunctions,
  route: routeFunctions,
  evaluate: ({ dataset, time }) => time("evaluate, route", () => evaluate(dataset)),
  "reading and commands": commands,
  ...Object.fromEntries(OTHER_METHODS.map((method) => [method, methodFunctions(method)])),
};

export async function timeGroup(
  group: string,
  size: Size,
  folder: string,
  command?: string,
): Promise<{ times: Timings; megabytes: number }> {
  const times: Timings = {};
  async function time<Result>(
    name: string,
    action: () => Result | Promise<Result>,
  ): Promise<Result | undefined> {
    const began = performance.now();
    try {
      const result = await action();
      times[name] = performance.now() - began;
      return result;
    } catch (error) {
      if ((error as Error).name !== "InputError") throw error;
      times[name] = "refused";
      return undefined;
    }
  }
  await GROUPS[group]({ dataset: syntheticTown(size), size, folder, command, time });
  return { times, megabytes: process.resourceUsage().maxRSS / 1024 };
}
