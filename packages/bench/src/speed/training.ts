import { type Dataset, hasMiddle } from "@artrip/core";
import { loadCity, syntheticTown } from "@artrip/data";
import { loadMethod } from "@artrip/recommenders";
import { cpuMilliseconds } from "./timing";

interface TrainingCase {
  method: string;
  batchSize: number;
  feedForward?: number;
  /** A public city and the peers' name for it, or else the size of a synthetic one. */
  city?: [ours: string, theirs: string];
  pois?: number;
}

const GLASGOW: TrainingCase["city"] = ["glasgow", "Glas"];
const PAPER_MECHANISMS = "guiding+drifting:reduction=sum";

export const TRAINING_CASES: Record<string, TrainingCase> = {
  "Glasgow, batch 4, feed-forward 128": { method: "ar-trip", city: GLASGOW, batchSize: 4, feedForward: 128 },
  "Edinburgh, batch 16, feed-forward 128": {
    method: "ar-trip",
    city: ["edinburgh", "Edin"],
    batchSize: 16,
    feedForward: 128,
  },
  "Glasgow, batch 4, feed-forward 2048": {
    method: "ar-trip",
    city: GLASGOW,
    batchSize: 4,
    feedForward: 2048,
  },
  "GRU, batch 4": { method: "rnn-al", batchSize: 4 },
  "LSTM, batch 16": { method: `rnn:cell=lstm+${PAPER_MECHANISMS}`, batchSize: 16 },
  "Transformer, embeddings and feed-forward 50": {
    method: `transformer:embedding=50:heads=5+${PAPER_MECHANISMS}`,
    batchSize: 4,
    feedForward: 50,
  },
  "GRU, width 50": { method: `rnn:embedding=50:hidden=50+${PAPER_MECHANISMS}`, batchSize: 4 },
  "Transformer, 1,000 POIs": { method: "ar-trip", batchSize: 4, pois: 1000 },
  "Transformer, batch 64": { method: "ar-trip", batchSize: 64 },
};

const FITS = 3;
/** A slow backend is stopped after the epoch in which it passes this. */
const BUDGET_MS = 2000;

/** Nine tenths of the trips, as in one of ten folds. */
async function trainingSet({ city, pois }: TrainingCase): Promise<Dataset> {
  const dataset = city ? await loadCity(city[0]) : syntheticTown({ pois, trips: 225 });
  return { ...dataset, trips: dataset.trips.filter(hasMiddle).filter((_, index) => index % 10 !== 0) };
}

/** CPU milliseconds a step over whole fits in a fresh process: start-up, recording and batch assembly included. */
export async function timeTraining(name: string, backend: string): Promise<number> {
  const setting = TRAINING_CASES[name];
  const { batchSize, feedForward } = setting;
  const dataset = await trainingSet(setting);
  const method = await loadMethod(setting.method, { batchSize, feedForward });
  const stopper = new AbortController();
  const began = cpuMilliseconds();
  let steps = 0;
  function onEpoch(): void {
    steps += Math.ceil(dataset.trips.length / batchSize);
    if (backend !== "simd" && cpuMilliseconds() - began > BUDGET_MS) stopper.abort();
  }
  try {
    for (let seed = 0; seed < FITS; seed++)
      (await method.fit(dataset, { seed, onEpoch, signal: stopper.signal })).dispose();
  } catch (error) {
    if (!stopper.signal.aborted) throw error;
  }
  return (cpuMilliseconds() - began) / steps;
}
