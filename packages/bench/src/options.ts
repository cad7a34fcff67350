import { availableParallelism } from "node:os";
import type { Dataset } from "@artrip/core";
import { checkChoice, checkName, checkNumber, checkOptions, conflict, reject } from "@artrip/core/internal";
import { EXPERIMENT_NAMES } from "./experiments";
import type { GridOptions } from "./grid";
import type { Protocol } from "./job";

/**
 * Which data to use, and how to split it.
 * @expand
 */
export interface DataOptions {
  /** Public cities, in place of the experiment's own. */
  cities?: string[];
  /** Your own data, in place of any city. */
  dataset?: Dataset;
  /** `"random"`, the default, deals trips into folds and `"user"` travellers. `"time"` tests the latest fifth. */
  split?: "random" | "user" | "time";
  /** The default is 10. `"loo"` is leave-one-out. */
  folds?: number | "loo";
  /** Seeds 0 up to this. Each has its own folds and weights. The default is 5. */
  seeds?: number;
  /** Each test query names its traveller, and methods that can learn a traveller's taste do. The default is false. */
  personalize?: boolean;
  /** The files that `dataset` was read from. No output replaces one of them. */
  inputs?: string[];
  /** Where results and finished cells go. The default is `bench-results`. */
  out?: string;
}

/**
 * What {@link runBench} runs.
 * @expand
 */
export interface BenchOptions extends DataOptions {
  /** One of {@link EXPERIMENT_NAMES}. The default is `"ablation"`. */
  experiment?: string;
  /** Names or recipes, in place of the experiment's own. A list such as `alpha=0.1/1/10` is tuned on validation trips. */
  methods?: string[];
  /** By default both are scored. */
  protocol?: Protocol;
  /** Passed to `loadMethod`. */
  epochs?: number;
  /** Passed to `loadMethod`. */
  batchSize?: number;
  /** Passed to `loadMethod`. */
  feedForward?: number;
  /** Stops a network's training once this many epochs have brought no higher F1 on validation trips. Off by default. */
  patience?: number;
  /** The default is `"auto"`. */
  backend?: string;
  /** Worker threads. The default is one for each core. */
  jobs?: number;
  /** A `redis://` URL. Its workers then run the cells, in place of this machine's cores. */
  queue?: string;
  /** Paths of {@link Plugin} modules. */
  plugins?: string[];
  /** Gets what a person should know before the results: what will run, and any fallback. */
  onNotice?(message: string): void;
  /** Gets the number of trainings finished, from 0. */
  onProgress?(done: number, total: number): void;
}

export const DATA_OPTIONS = [
  "cities",
  "dataset",
  "split",
  "folds",
  "seeds",
  "personalize",
  "inputs",
  "out",
] as const;
export const DEFAULT_OUT = "bench-results";

export function splitOptions({ split = "random", folds, seeds = 5, personalize = false }: DataOptions) {
  checkChoice("bench", "split", split, ["random", "user", "time"]);
  checkNumber("bench", "seeds", seeds, "a whole number from 1 up");
  checkChoice("bench", "personalize", personalize, [true, false]);
  if (split === "time" && folds !== undefined)
    throw conflict("--split time makes one fold. Leave out --folds.", "folds");
  if (folds !== undefined && folds !== "loo" && !(Number.isInteger(folds) && folds >= 2)) {
    reject("bench", "folds", 'a whole number from 2 up, or "loo"', folds);
  }
  if (personalize && split === "user") {
    throw conflict(
      "--split user keeps each test traveller out of training, so --personalize would have nothing to learn from.",
      "personalize",
    );
  }
  return { split, folds: split === "time" ? 1 : (folds ?? 10), seeds };
}

export function checkedOptions(options: BenchOptions) {
  checkOptions("runBench", options, [
    ...DATA_OPTIONS,
    "experiment",
    "methods",
    "protocol",
    "epochs",
    "batchSize",
    "feedForward",
    "patience",
    "backend",
    "jobs",
    "queue",
    "plugins",
    "onNotice",
    "onProgress",
  ]);
  const { experiment = "ablation", protocol, patience, jobs = availableParallelism() } = options;
  checkName("experiment", experiment, EXPERIMENT_NAMES);
  if (protocol !== undefined) checkChoice("bench", "protocol", protocol, ["held-out", "oracle"]);
  if (patience !== undefined) checkNumber("bench", "patience", patience, "a whole number from 1 up");
  if (options.queue !== undefined && options.jobs !== undefined) {
    throw conflict("With --queue no cell runs here. Give --jobs to each worker instead.", "jobs");
  }
  checkNumber("bench", "jobs", jobs, "a whole number from 1 up");
  const { epochs, batchSize, feedForward, personalize } = options;
  const grid: GridOptions = {
    ...splitOptions(options),
    protocols: protocol ? [protocol] : ["held-out", "oracle"],
    settings: { epochs, batchSize, feedForward, personalize: personalize || undefined },
    patience,
  };
  const { backend = "auto", plugins = [], inputs = [], out = DEFAULT_OUT } = options;
  return { experiment, grid, jobs, backend, plugins, inputs, out };
}
