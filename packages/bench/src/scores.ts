import { type Dataset, f1, pairsF1, repetition, stopsOf } from "@artrip/core";
import type { Slot } from "./grid";
import type { Protocol } from "./job";
import { type Published, publishedScores } from "./published";
import { estimate, holm, pairedP } from "./statistics";

/** One recommendation for one test trip. */
interface Prediction {
  seed: number;
  /** An index into the dataset's trips. */
  trip: number;
  stops: number[];
}

/** All that one method recommended for one dataset under one protocol. */
export interface Series {
  dataset: Dataset;
  method: string;
  protocol: Protocol;
  predictions: Prediction[];
  failedCells: number;
}

/** The scores of a {@link Row}. */
export type Metric = "f1" | "pairsF1" | "rep" | "middleF1";

const METRICS: Record<Metric, (real: number[], recommended: number[]) => number> = {
  f1,
  pairsF1,
  rep: (_, recommended) => repetition(recommended),
  middleF1: (real, recommended) => f1(real.slice(1, -1), recommended.slice(1, -1)),
};

/** One method's scores on one dataset: means over seeds, then over trips. */
export interface Row {
  /** How far the stops match. */
  f1: number;
  /** How far their order matches. */
  pairsF1: number;
  /** The share of stops that are repeats. */
  rep: number;
  /** The F1 of the stops between the two given ends. */
  middleF1: number;
  /** The dataset's name. */
  dataset: string;
  /** The method's name or recipe. */
  method: string;
  /** How the scores were got. */
  protocol: Protocol;
  /** Half the width of each score's 95% interval over trips. */
  margins: Record<Metric, number>;
  /** How many different trips were scored. */
  trips: number;
  /** Cells that failed and are left out of the scores. */
  failedCells: number;
  /** The paper's figures, on oracle rows of its own cities. */
  published?: Published;
}

/** A paired t-test between two methods, held-out, over the test trips of all datasets together. */
export interface Comparison {
  /** The method with the higher score. */
  better: string;
  /** The other method. */
  worse: string;
  /** What was compared. */
  metric: Metric;
  /** The mean difference over trips. */
  difference: number;
  /** Half the width of its 95% interval. */
  margin: number;
  /** Two-sided, with Holm's correction for all pairs of methods in the experiment. */
  p: number;
}

export function seriesOf(slots: Slot[], protocols: Protocol[]): Series[] {
  const all = new Map<string, Series>();
  for (const protocol of protocols) {
    for (const { dataset, seed, fold, outcome } of slots) {
      const { method, cell } = outcome;
      const key = JSON.stringify([protocol, dataset.name, method]);
      const series = all.get(key) ?? { dataset, method, protocol, predictions: [], failedCells: 0 };
      all.set(key, series);
      if (!cell) series.failedCells++;
      cell?.[protocol]?.forEach((stops, index) => {
        series.predictions.push({ seed, trip: fold.test[index], stops });
      });
    }
  }
  for (const { predictions } of all.values()) predictions.sort((a, b) => a.seed - b.seed || a.trip - b.trip);
  return [...all.values()];
}

/** Each trip's mean over seeds. Seeds are not independent trips, so they must not narrow an interval. */
function byTrip({ dataset, predictions }: Series, metric: Metric): Map<number, number> {
  const totals = new Map<number, [sum: number, count: number]>();
  for (const { trip, stops } of predictions) {
    const [sum, count] = totals.get(trip) ?? [0, 0];
    totals.set(trip, [sum + METRICS[metric](stopsOf(dataset.trips[trip]), stops), count + 1]);
  }
  return new Map([...totals].map(([trip, [sum, count]]) => [trip, sum / count]));
}

/** `series` must have predictions. */
export function rowOf(series: Series, isPublicCity: boolean): Row {
  const { dataset, method, protocol, failedCells } = series;
  const [means, margins] = [{}, {}] as Record<Metric, number>[];
  for (const metric of Object.keys(METRICS) as Metric[]) {
    ({ mean: means[metric], margin: margins[metric] } = estimate([...byTrip(series, metric).values()]));
  }
  const trips = new Set(series.predictions.map(({ trip }) => trip)).size;
  const published = isPublicCity && protocol === "oracle" ? publishedScores(dataset.name, method) : undefined;
  return { dataset: dataset.name, method, protocol, ...means, margins, trips, failedCells, published };
}

/** Every pair of methods. One with a failed cell is left out, since its trips are not the others'. */
export function compareAll(all: Series[], metric: Metric): Comparison[] {
  const heldOut = all.filter((series) => series.protocol === "held-out");
  const scores = new Map<string, number[]>();
  for (const series of heldOut) {
    scores.set(series.method, [...(scores.get(series.method) ?? []), ...byTrip(series, metric).values()]);
  }
  for (const series of heldOut) if (series.failedCells > 0) scores.delete(series.method);

  const methods = [...scores];
  const comparisons = methods.flatMap(([first, firstScores], index) =>
    methods.slice(index + 1).map(([second, secondScores]) => {
      const differences = firstScores.map((score, trip) => score - secondScores[trip]);
      const { mean, margin } = estimate(differences);
      const [better, worse] = mean >= 0 ? [first, second] : [second, first];
      return { better, worse, metric, difference: Math.abs(mean), margin, p: pairedP(differences) };
    }),
  );
  const corrected = holm(comparisons.map(({ p }) => p));
  return comparisons.map((comparison, index) => ({ ...comparison, p: corrected[index] }));
}
