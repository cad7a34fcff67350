import { type Dataset, hasMiddle } from "@artrip/core";
import { loadCity, readVisits, syntheticTown } from "@artrip/data";
import { loadMethod } from "@artrip/recommenders";

export interface TrainingCase {
  method: string;
  batchSize: number;
  feedForward?: number;
  /** A public city, or `LARGE_CITY`. Only these have peers, and the others use a synthetic town. */
  city?: string;
  pois?: number;
  /** The default is 50. */
  epochs?: number;
}

/** The user's log, or without one a synthetic town as large as Foursquare's Tokyo. */
export const LARGE_CITY = "large";
const PAPER_MECHANISMS = "guiding+drifting:reduction=sum";

export const TRAINING_CASES: Record<string, TrainingCase> = {
  "Glasgow, batch 4, feed-forward 128": {
    method: "ar-trip",
    city: "glasgow",
    batchSize: 4,
    feedForward: 128,
  },
  "Edinburgh, batch 16, feed-forward 128": {
    method: "ar-trip",
    city: "edinburgh",
    batchSize: 16,
    feedForward: 128,
  },
  "Glasgow, batch 4, feed-forward 2048": {
    method: "ar-trip",
    city: "glasgow",
    batchSize: 4,
    feedForward: 2048,
  },
  "Large city, batch 64": { method: "ar-trip", city: LARGE_CITY, batchSize: 64, feedForward: 128, epochs: 6 },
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

/** Milliseconds for a step. */
export interface StepTimes {
  /** Over a whole fit in a fresh process: start-up, recording and batch assembly included. */
  cold: number;
  /** Over the second half of the next fit. A backend that was stopped has none. */
  warm?: number;
}

/** A slow backend is stopped after the epoch in which it passes this. */
const BUDGET_MS = 2000;

/** The trips that have a middle stop. */
export async function datasetOf({ city, pois }: TrainingCase, visits?: string): Promise<Dataset> {
  const largeCity = async () =>
    visits ? (await readVisits(visits)).dataset : syntheticTown({ pois: 3680, trips: 1660 });
  const dataset =
    city === LARGE_CITY
      ? await largeCity()
      : city
        ? await loadCity(city)
        : syntheticTown({ pois, trips: 225 });
  return { ...dataset, trips: dataset.trips.filter(hasMiddle) };
}

/** Trains on nine tenths of the trips, as in one of ten folds. */
export async function timeTraining(
  name: string,
  now: () => number,
  isSlow: boolean,
  visits?: string,
): Promise<StepTimes> {
  const setting = TRAINING_CASES[name];
  const { batchSize, feedForward, epochs = 50 } = setting;
  const whole = await datasetOf(setting, visits);
  const dataset = { ...whole, trips: whole.trips.filter((_, index) => index % 10 !== 0) };
  const method = await loadMethod(setting.method, { batchSize, feedForward, epochs });
  const stopper = new AbortController();
  const clock = [now()];
  function onEpoch(): void {
    clock.push(now());
    if (isSlow && now() - clock[0] > BUDGET_MS) stopper.abort();
  }
  try {
    for (const seed of [0, 1])
      (await method.fit(dataset, { seed, onEpoch, signal: stopper.signal })).dispose();
  } catch (error) {
    if (!stopper.signal.aborted) throw error;
  }
  const perStep = (from: number, to: number) =>
    (clock[to] - clock[from]) / (to - from) / Math.ceil(dataset.trips.length / batchSize);
  return {
    cold: perStep(0, Math.min(epochs, clock.length - 1)),
    warm: stopper.signal.aborted ? undefined : perStep(1.5 * epochs, 2 * epochs),
  };
}
