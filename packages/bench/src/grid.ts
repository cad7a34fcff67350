import type { Dataset, Method } from "@artrip/core";
import type { CellResult, Job, Protocol, Settings } from "./job";
import type { Registry } from "./plugins";
import { type Runner, RunnerError, shared } from "./pool";
import { candidatesOf } from "./recipes";
import { type Fold, foldsOf, type SplitOptions } from "./splits";
import type { CellStore } from "./store";
import { isTuned } from "./tuning";
import { checksumOf, datasetChecksum, type Environment } from "./version";

/** A dataset and the methods to run on it. */
export interface Column {
  dataset: Dataset;
  methods: string[];
}

export interface GridOptions extends SplitOptions {
  seeds: number;
  protocols: Protocol[];
  settings: Settings;
  patience?: number;
}

/** What came of one method on one fold: a `cell` once it is done, or an `error` if it failed. */
interface Outcome {
  key: string;
  method: string;
  cell?: CellResult;
  error?: string;
}

/** One place in the grid. */
export interface Slot {
  dataset: Dataset;
  seed: number;
  fold: Fold;
  outcome: Outcome;
}

interface PendingJob {
  job: Job;
  json: Uint8Array;
  outcomes: Outcome[];
  /** From 0 to 1 through the dataset's seeds and folds. */
  phase: number;
}

export interface Grid {
  slots: Slot[];
  /** What is left to do. */
  pending: PendingJob[];
  /** Each dataset's checksum, by name. */
  checksums: Record<string, string>;
}

/** Methods that one training serves. */
interface Group {
  methods: string[];
  deterministic: boolean;
}

/** Loads every method, and every combination of a recipe's lists, so that a mistake shows before any work. */
async function groupsOf(methods: string[], options: GridOptions, registry: Registry): Promise<Group[]> {
  const groups = new Map<string, Group>();
  for (const name of methods) {
    const loaded = await Promise.all(
      candidatesOf(name).map((recipe) => registry.load(recipe, options.settings)),
    );
    const { sharing, deterministic = false }: Partial<Method> = isTuned(name, options.patience)
      ? {}
      : loaded[0];
    const key = sharing?.key ?? name;
    groups.set(key, { methods: [...(groups.get(key)?.methods ?? []), name], deterministic });
  }
  return [...groups.values()];
}

/** Each fold of each seed. */
function roundsOf(dataset: Dataset, options: GridOptions) {
  return Array.from({ length: options.seeds }).flatMap((_, seed) =>
    foldsOf(dataset, options, seed).map((fold, index, folds) => ({
      seed,
      fold,
      phase: (seed + index / folds.length) / options.seeds,
    })),
  );
}

/** Gives the outcomes of a job's methods, and those among them that are neither stored nor owed by an earlier job. */
function outcomeFinder(store: CellStore, environment: Environment) {
  const known = new Map<string, Outcome>();
  return ({ methods, protocols, ...inputs }: Job, data: string) => {
    const common = checksumOf(JSON.stringify([{ ...inputs, data }, environment]));
    const missing: Outcome[] = [];
    const outcomes = methods.map((method) => {
      const key = checksumOf(JSON.stringify([common, method]));
      if (!known.has(key)) {
        const stored = store.read(key);
        const outcome = {
          key,
          method,
          cell: protocols.every((protocol) => stored?.[protocol]) ? stored : undefined,
        };
        known.set(key, outcome);
        if (!outcome.cell) missing.push(outcome);
      }
      return known.get(key) as Outcome;
    });
    return { outcomes, missing };
  };
}

/** Lists every cell, and finds those that are stored. */
export async function planGrid(
  columns: Column[],
  options: GridOptions,
  { registry, store, environment }: { registry: Registry; store: CellStore; environment: Environment },
): Promise<Grid> {
  const { settings, patience, split, protocols } = options;
  const grid: Grid = { slots: [], pending: [], checksums: {} };
  const outcomesOf = outcomeFinder(store, environment);
  for (const { dataset, methods } of columns) {
    const json = shared(Buffer.from(JSON.stringify(dataset)));
    const data = checksumOf(json);
    grid.checksums[dataset.name] = datasetChecksum(dataset);
    const groups = await groupsOf(methods, options, registry);
    const trainings = roundsOf(dataset, options).flatMap((round) =>
      groups.map((group) => ({ ...round, ...group })),
    );
    for (const { seed, fold, phase, methods, deterministic } of trainings) {
      // Under leave-one-out every seed has the same folds, so a deterministic method runs each once.
      const job = {
        data,
        methods,
        settings,
        patience,
        seed: deterministic ? 0 : seed,
        split,
        fold,
        protocols,
      };
      const { outcomes, missing } = outcomesOf(job, grid.checksums[dataset.name]);
      grid.slots.push(...outcomes.map((outcome) => ({ dataset, seed, fold, outcome })));
      if (missing.length > 0) grid.pending.push({ job, json, outcomes: missing, phase });
    }
  }
  // With cheap and dear jobs spread evenly, the share done tells the time left.
  grid.pending.sort((a, b) => a.phase - b.phase);
  return grid;
}

/** Fills in the missing cells. A failure is noted in its outcomes and stops nothing else. */
export async function runGrid(
  grid: Grid,
  runner: Runner,
  store: CellStore,
  onDone: () => void,
): Promise<void> {
  async function run(job: Job, json: Uint8Array, outcomes: Outcome[]): Promise<void> {
    let cells: CellResult[];
    try {
      cells = await runner.run({ ...job, methods: outcomes.map(({ method }) => method) }, json);
    } catch (error) {
      if (error instanceof RunnerError) throw error;
      if (outcomes.length === 1) outcomes[0].error = (error as Error)?.message ?? String(error);
      // Only one of the methods that share this training may be at fault.
      else await Promise.all(outcomes.map((outcome) => run(job, json, [outcome])));
      return;
    }
    for (const [index, outcome] of outcomes.entries()) {
      outcome.cell = cells[index];
      await store.write(outcome.key, outcome.cell);
    }
  }
  await Promise.all(grid.pending.map(({ job, json, outcomes }) => run(job, json, outcomes).then(onDone)));
}
