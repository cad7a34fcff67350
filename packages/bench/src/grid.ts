import type { Dataset } from "@artrip/core";
import type { Cell, Job, Protocol, Settings } from "./job";
import type { Registry } from "./plugins";
import { type Runner, RunnerError, shared } from "./pool";
import { type Fold, foldsOf, type SplitOptions } from "./splits";
import type { CellStore } from "./store";
import { checksumOf, type Environment } from "./version";

/** A dataset and the methods to run on it. */
export interface Column {
  dataset: Dataset;
  methods: string[];
}

export interface GridOptions extends SplitOptions {
  seeds: number;
  protocols: Protocol[];
  settings: Settings;
}

/** What came of one method on one fold: a `cell` once it is done, or an `error` if it failed. */
interface Outcome {
  key: string;
  method: string;
  cell?: Cell;
  error?: string;
}

/** One place in the grid. */
export interface Slot {
  dataset: Dataset;
  seed: number;
  fold: Fold;
  outcome: Outcome;
}

interface Task {
  job: Job;
  json: Uint8Array;
  outcomes: Outcome[];
  /** From 0 to 1 through the dataset's seeds and folds. */
  phase: number;
}

export interface Grid {
  slots: Slot[];
  /** What is left to do. */
  tasks: Task[];
  /** Each dataset's checksum, by name. */
  checksums: Record<string, string>;
}

/** Methods that one training serves. */
interface Group {
  methods: string[];
  deterministic: boolean;
}

async function groupsOf(methods: string[], settings: Settings, registry: Registry): Promise<Group[]> {
  const groups = new Map<string, Group>();
  for (const name of methods) {
    const { sharing, deterministic = false } = await registry.load(name, settings);
    const key = sharing?.key ?? name;
    groups.set(key, { methods: [...(groups.get(key)?.methods ?? []), name], deterministic });
  }
  return [...groups.values()];
}

/** Lists every cell, and finds those that are stored. */
export async function planGrid(
  columns: Column[],
  options: GridOptions,
  { registry, store, environment }: { registry: Registry; store: CellStore; environment: Environment },
): Promise<Grid> {
  const { seeds, protocols, settings } = options;
  const grid: Grid = { slots: [], tasks: [], checksums: {} };
  const outcomes = new Map<string, Outcome>();
  for (const { dataset, methods } of columns) {
    const json = shared(Buffer.from(JSON.stringify(dataset)));
    const data = checksumOf(json);
    grid.checksums[dataset.name] = data;
    const groups = await groupsOf(methods, settings, registry);
    for (let seed = 0; seed < seeds; seed++) {
      foldsOf(dataset, options, seed).forEach((fold, index, folds) => {
        const inputs = checksumOf(JSON.stringify([data, settings, fold, environment]));
        for (const group of groups) {
          // Under leave-one-out every seed has the same folds, so a deterministic method runs each once.
          const jobSeed = group.deterministic ? 0 : seed;
          const missing: Outcome[] = [];
          for (const method of group.methods) {
            const key = checksumOf(JSON.stringify([inputs, jobSeed, method]));
            let outcome = outcomes.get(key);
            if (!outcome) {
              const stored = store.read(key);
              outcome = {
                key,
                method,
                cell: protocols.every((protocol) => stored?.[protocol]) ? stored : undefined,
              };
              outcomes.set(key, outcome);
              if (!outcome.cell) missing.push(outcome);
            }
            grid.slots.push({ dataset, seed, fold, outcome });
          }
          if (missing.length === 0) continue;
          const job = {
            data,
            methods: missing.map(({ method }) => method),
            settings,
            seed: jobSeed,
            fold,
            protocols,
          };
          grid.tasks.push({ job, json, outcomes: missing, phase: (seed + index / folds.length) / seeds });
        }
      });
    }
  }
  // With cheap and dear jobs spread evenly, the share done tells the time left.
  grid.tasks.sort((a, b) => a.phase - b.phase);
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
    let cells: Cell[];
    try {
      cells = await runner.run(job, json);
    } catch (error) {
      if (error instanceof RunnerError) throw error;
      if (outcomes.length === 1) outcomes[0].error = (error as Error).message;
      // Only one of the methods that share this training may be at fault.
      else
        await Promise.all(
          outcomes.map((outcome) => run({ ...job, methods: [outcome.method] }, json, [outcome])),
        );
      return;
    }
    for (const [index, outcome] of outcomes.entries()) {
      outcome.cell = cells[index];
      await store.write(outcome.key, outcome.cell);
    }
  }
  await Promise.all(grid.tasks.map(({ job, json, outcomes }) => run(job, json, outcomes).then(onDone)));
}
