import { hasMiddle } from "@artrip/core";
import { reject } from "@artrip/core/internal";
import type { BackendInfo } from "./backends";
import { type Comparison, type Contrast, type NetworkTest, testsOf } from "./comparisons";
import type { Source } from "./datasets";
import type { Outline } from "./experiments";
import type { Protocol } from "./job";
import { type Cycles, cyclesOf, type RepeatRate, repeatRates } from "./repeats";
import { type Row, rowOf, type Series } from "./scores";
import type { TrainingRecord } from "./training";

/** What one experiment found. Its scores are the rows of its datasets and methods. */
export interface ExperimentResults extends Outline {
  /** Tests of every pair of methods, in F1, both kinds of pairs-F1, and REP. */
  comparisons: Comparison[];
  /** The same tests of each pair that differs in one mechanism. */
  contrasts: Contrast[];
  /** The same tests of each RNN against the Transformer. Absent from results that have no `correction`. */
  networks?: NetworkTest[];
  /** Figure 1. */
  repeatRates?: RepeatRate[];
  /** Section 2.2. */
  cycles?: Cycles[];
}

/** The content of `results.json`. */
export interface Results {
  /** The version of this layout. */
  format: 2;
  /** What the intervals and tests take to be independent. Only results from format 1 have `"trips"`. */
  independent: "travellers" | "trips";
  /** Each p is corrected within its question. If this is absent, each was corrected over its whole list of tests. */
  correction?: "question";
  /** `"public"` cities, your `"own"` data, or the `"synthetic"` town. */
  source: Source;
  /** What was asked for. A network setting that is absent had its default. */
  settings: {
    split: string;
    folds: number | "loo";
    protocols: Protocol[];
    epochs?: number;
    batchSize?: number;
    feedForward?: number;
    personalize?: boolean;
    patience?: number;
  };
  /** Methods scored from a file that had no manifest, so that nothing confirms their folds. */
  unconfirmed?: string[];
  /** The seeds that were run. */
  seeds: number[];
  /** Each dataset's SHA-256 as loaded, and its numbers of POIs and of trips with three or more stops. */
  datasets: { name: string; checksum: string; pois: number; trips: number }[];
  /** Absent for predictions that were made elsewhere. */
  backend?: BackendInfo;
  /** The checksum of the code, and the versions of Node and of each package. */
  code: { checksum: string; node: string; packages: Record<string, string> };
  /** Held-out rows first. */
  rows: Row[];
  /** The experiments that were run. */
  experiments: ExperimentResults[];
  /** Run times, training curves and what tuning chose. Empty for predictions that were made elsewhere. */
  trainings: TrainingRecord[];
  /** Each cell that failed. */
  failures: { dataset: string; method: string; seed: number; error: string }[];
}

function analysed(outline: Outline, all: Series[]): ExperimentResults {
  const own = all.filter(
    ({ dataset, method }) => outline.datasets.includes(dataset.name) && outline.methods.includes(method),
  );
  const heldOut = own.filter((series) => series.protocol === "held-out" && series.predictions.length > 0);
  return {
    ...outline,
    ...testsOf(own),
    ...(outline.name === "repetition" && {
      repeatRates: outline.methods.flatMap((method) => repeatRates(method, heldOut)),
      cycles: heldOut.flatMap(cyclesOf),
    }),
  };
}

export function resultsOf(
  outlines: Outline[],
  all: Series[],
  checksums: Record<string, string>,
  run: Pick<
    Results,
    "source" | "settings" | "seeds" | "backend" | "code" | "trainings" | "failures" | "unconfirmed"
  >,
): Results {
  return {
    format: 2,
    independent: "travellers",
    correction: "question",
    ...run,
    datasets: [...new Set(all.map((series) => series.dataset))].map(({ name, pois, trips }) => ({
      name,
      checksum: checksums[name],
      pois: pois.length,
      trips: trips.filter(hasMiddle).length,
    })),
    rows: all
      .filter((series) => series.predictions.length > 0)
      .map((series) => rowOf(series, run.source === "public")),
    experiments: outlines.map((outline) => analysed(outline, all)),
  };
}

/**
 * Brings the content of a `results.json` of any format up to date. Format 1 has no strict pairs-F1, which stays
 * absent from its rows, and its intervals took each trip for a traveller.
 */
export function upgraded(results: Results): Results {
  if (results?.format === 2) return results;
  if (results?.format !== 1)
    reject("formatResults", "results.format", "1 or 2", (results as Results)?.format);
  const old = results as Results;
  return {
    ...old,
    format: 2,
    independent: "trips",
    rows: old.rows.map((row) => ({ ...row, travellers: row.trips })),
    experiments: old.experiments.map((experiment) => ({ ...experiment, contrasts: [] })),
    trainings: [],
  };
}
