import { hasMiddle } from "@artrip/core";
import type { BackendInfo } from "./backends";
import type { Source } from "./datasets";
import type { Sweep } from "./experiments";
import type { Protocol } from "./job";
import { type Cycles, cyclesOf, type RepeatRate, repeatRates } from "./repeats";
import { type Comparison, compareAll, type Row, rowOf, type Series } from "./scores";

/** What one experiment found. Its scores are the rows of its datasets and methods. */
export interface ExperimentResults {
  /** Such as `"ablation"`. */
  name: string;
  /** A heading for it. */
  title: string;
  /** Names, in table order. */
  datasets: string[];
  /** Names, in table order. */
  methods: string[];
  /** Paired tests of F1 and of pairs-F1. */
  comparisons: Comparison[];
  /** Curves of accuracy against REP, each point a method. */
  sweeps?: { title: string; points: { value: number; method: string }[] }[];
  /** Figure 1. */
  repeatRates?: RepeatRate[];
  /** Section 2.2. */
  cycles?: Cycles[];
}

/** The content of `results.json`. */
export interface Results {
  /** The version of this layout. */
  format: 1;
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
  };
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
  /** Each cell that failed. */
  failures: { dataset: string; method: string; seed: number; error: string }[];
}

export interface Plan {
  name: string;
  title: string;
  datasets: string[];
  methods: string[];
  sweeps?: Sweep[];
}

function findings(plan: Plan, all: Series[]): ExperimentResults {
  const own = all.filter(
    ({ dataset, method }) => plan.datasets.includes(dataset.name) && plan.methods.includes(method),
  );
  const heldOut = own.filter((series) => series.protocol === "held-out" && series.predictions.length > 0);
  return {
    ...plan,
    comparisons: [...compareAll(own, "f1"), ...compareAll(own, "pairsF1")],
    ...(plan.name === "repetition" && {
      repeatRates: plan.methods.flatMap((method) => repeatRates(method, heldOut)),
      cycles: heldOut.flatMap(cyclesOf),
    }),
  };
}

export function resultsOf(
  plans: Plan[],
  all: Series[],
  checksums: Record<string, string>,
  run: Pick<Results, "source" | "settings" | "seeds" | "backend" | "code" | "failures">,
): Results {
  return {
    format: 1,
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
    experiments: plans.map((plan) => findings(plan, all)),
  };
}
