import { type Dataset, f1, pairsF1, repetition, stopsOf, strictPairsF1 } from "@artrip/core";
import { groupedBy } from "@artrip/core/internal";
import type { Slot } from "./grid";
import type { Protocol } from "./job";
import { type Published, publishedScores } from "./published";
import { estimate, marginOf, meanOf } from "./statistics";

/** One recommendation for one test trip. */
export interface Prediction {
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
  /** By seed, then by trip. */
  predictions: Prediction[];
  failedCells: number;
}

/** The scores of a {@link Row}. */
export type Metric = "f1" | "pairsF1" | "strictPairsF1" | "rep" | "middleF1";

const METRICS: Record<Metric, (real: number[], recommended: number[]) => number> = {
  f1,
  pairsF1,
  strictPairsF1,
  rep: (_, recommended) => repetition(recommended),
  middleF1: (real, recommended) => f1(real.slice(1, -1), recommended.slice(1, -1)),
};

/** One method's scores on one dataset: means over seeds, then over trips. */
export interface Row {
  /** How far the stops match. */
  f1: number;
  /** How far their order matches, by the paper's metric, which pays for repeats. */
  pairsF1: number;
  /** How far their order matches, with each pair paid once. */
  strictPairsF1: number;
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
  /** Half the width of each score's 95% interval, clustered by traveller. */
  margins: Record<Metric, number>;
  /** How many different trips were scored. */
  trips: number;
  /** How many travellers made them. A trip with no user counts as a traveller of its own. */
  travellers: number;
  /** Cells that failed and are left out of the scores. */
  failedCells: number;
  /** The paper's figures, on oracle rows of its own cities. */
  published?: Published;
}

export const inOrder = (predictions: Prediction[]): Prediction[] =>
  predictions.sort((a, b) => a.seed - b.seed || a.trip - b.trip);

/** The slots of each method on each dataset. */
export const slotsByRow = (slots: Slot[]): Slot[][] =>
  groupedBy(slots, ({ dataset, outcome }) => JSON.stringify([dataset.name, outcome.method]));

export function seriesOf(slots: Slot[], protocols: Protocol[]): Series[] {
  return protocols.flatMap((protocol) =>
    slotsByRow(slots).map((own) => ({
      dataset: own[0].dataset,
      method: own[0].outcome.method,
      protocol,
      predictions: inOrder(
        own.flatMap(({ seed, fold, outcome }) =>
          (outcome.cell?.[protocol] ?? []).map((stops, index) => ({ seed, trip: fold.test[index], stops })),
        ),
      ),
      failedCells: own.filter(({ outcome }) => !outcome.cell).length,
    })),
  );
}

/**
 * The scores of each traveller's trips. A trip's score is its mean over seeds: seeds are not further trips, so they
 * must not narrow an interval. Series that answer the same trips give them in the same order.
 */
export function byTraveller({ dataset: { trips }, predictions }: Series, metric: Metric): number[][] {
  const answers = groupedBy(predictions, ({ trip }) => trip);
  return groupedBy(answers, ([{ trip }]) => trips[trip].user ?? trip).map((own) =>
    own.map((seeds) => meanOf(seeds.map(({ trip, stops }) => METRICS[metric](stopsOf(trips[trip]), stops)))),
  );
}

/** `series` must have predictions. */
export function rowOf(series: Series, isPublicCity: boolean): Row {
  const { dataset, method, protocol, failedCells } = series;
  const [means, margins] = [{}, {}] as Record<Metric, number>[];
  let counts = { trips: 0, travellers: 0 };
  for (const metric of Object.keys(METRICS) as Metric[]) {
    const clusters = byTraveller(series, metric);
    const found = estimate(clusters);
    [means[metric], margins[metric]] = [found.mean, marginOf(found)];
    counts = { trips: clusters.flat().length, travellers: clusters.length };
  }
  const published = isPublicCity && protocol === "oracle" ? publishedScores(dataset.name, method) : undefined;
  return { dataset: dataset.name, method, protocol, ...means, margins, ...counts, failedCells, published };
}
