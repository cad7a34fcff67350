import { counted } from "@artrip/formats/internal";
import type { PairedTest } from "../comparisons";
import { REPEAT_ENDS } from "../controls";
import type { Protocol } from "../job";
import type { ExperimentResults, Results } from "../results";
import type { Metric, Row } from "../scores";
import { fromMargin, marginOf, pooled } from "../statistics";
import { METRICS } from "./words";

/** A score, and half the width of its 95% interval. */
export interface Score {
  mean: number;
  margin: number;
}

export type View = ReturnType<typeof viewOf>;

/** The look-ups that tables, findings and figures share, for one experiment. */
export function viewOf(results: Results, experiment: ExperimentResults) {
  const { datasets, methods, comparisons } = experiment;

  /** In the order of the datasets. */
  const rowsOf = (method: string, protocol: Protocol = "held-out"): (Row | undefined)[] =>
    datasets.map((dataset) =>
      results.rows.find(
        (row) => row.dataset === dataset && row.method === method && row.protocol === protocol,
      ),
    );

  /** The mean of the datasets' scores, or `undefined` if one has none. */
  function scoreOf(method: string, metric: Metric, protocol?: Protocol): Score | undefined {
    const rows = rowsOf(method, protocol).flatMap((row) => (row?.[metric] === undefined ? [] : row));
    if (rows.length < datasets.length) return undefined;
    const found = pooled(rows.map((row) => fromMargin(row[metric], row.margins[metric], row.travellers - 1)));
    return { mean: found.mean, margin: marginOf(found) };
  }

  const isWhole = (method: string, protocol?: Protocol): boolean =>
    rowsOf(method, protocol).every((row) => row?.failedCells === 0);

  /** The methods that can be best, best first. The control that cheats is not among them, nor one with failed cells. */
  function ranked(metric: Metric): string[] {
    const sign = METRICS[metric].lowerIsBetter ? 1 : -1;
    const rivals = methods.filter((method) => method !== REPEAT_ENDS && isWhole(method));
    const means = new Map(rivals.map((method) => [method, sign * (scoreOf(method, metric)?.mean ?? 0)]));
    return rivals.sort((a, b) => Number(means.get(a)) - Number(means.get(b)));
  }

  /** The test of two methods, with the first's score less the second's as its difference. */
  function versus(first: string, second: string, metric: Metric): PairedTest | undefined {
    const test = comparisons.find(
      (own) =>
        own.metric === metric && [first, second].every((name) => name === own.better || name === own.worse),
    );
    const isHigher = (test?.better === first) !== Boolean(METRICS[metric].lowerIsBetter);
    return test && { ...test, difference: isHigher ? test.difference : -test.difference };
  }

  const total = (count: "trips" | "travellers") =>
    datasets.reduce(
      (sum, name) => sum + Math.max(0, ...results.rows.map((row) => (row.dataset === name ? row[count] : 0))),
      0,
    );
  const isByTraveller = results.independent === "travellers";
  const place = datasets.length === 1 ? datasets[0] : `${datasets.length} cities`;
  return {
    results,
    experiment,
    rowsOf,
    scoreOf,
    isWhole,
    ranked,
    versus,
    isByTraveller,
    /** A method's name, with † if it has failed cells. */
    nameOf: (method: string, protocol?: Protocol): string =>
      isWhole(method, protocol) ? method : `${method} †`,
    /** What a heading must say of the data, so that no synthetic score passes for a real one. */
    data: results.source === "synthetic" ? "SYNTHETIC data" : place,
    /** What the scores rest on. */
    basis:
      counted(total("trips"), "test trip") +
      (isByTraveller ? ` by ${counted(total("travellers"), "traveller")}` : ""),
    /** The metrics that these results have. */
    metrics: (Object.keys(METRICS) as Metric[]).filter((metric) =>
      results.rows.every((row) => metric in row),
    ),
  };
}

export const viewsOf = (results: Results): View[] => results.experiments.map((own) => viewOf(results, own));

/** What a view gives a table, which is all but its title. */
export interface Content {
  notes: string[];
  head: string[];
  body: string[][];
  /** How many columns hold text. Those after them hold figures. The default is 1. */
  textColumns?: number;
  /** The scores that it has columns of, which a key must explain. */
  metrics?: Metric[];
  /** The methods whose mechanisms it ticks, which a key may leave out. */
  ticked?: string[];
  /** The columns that a phone leaves out, so that F1 and REP are both in view. */
  asides?: number[];
  /** The cells of `body` that have their column's best score, as `[row, column]`. */
  best?: [number, number][];
}
