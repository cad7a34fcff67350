import type { Dataset } from "@artrip/core";
import type { Cell, Job, Protocol, Settings } from "./job";
import type { Registry } from "./plugins";
import { type Runner, shared } from "./pool";
import { type Fold, foldsOf, type SplitOptions } from "./splits";
import type { CellStore } from "./store";
import { checksumOf } from "./version";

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

/** One method on one fold with one seed. It has a `cell` once done, or an `error` if it failed. */
export interface Slot {
  dataset: Dataset;
  method: string;
  seed: number;
  fold: Fold;
  key: string;
  cell?: Cell;
  error?: string;
}

interface Task {
  job: Job;
  json: Uint8Array;
  slots: Slot[];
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

/** Groups of methods that one training serves. */
async function trainingGroups(
  methods: string[],
  settings: Settings,
  registry: Registry,
): Promise<string[][]> {
  const groups = new Map<string, string[]>();
  for (const name of methods) {
    const key = (await registry.load(name, settings)).sharing?.key ?? name;
    groups.set(key, [...(groups.get(key) ?? []), name]);
  }
  return [...groups.values()];
}

/** Lists every cell, and finds those that are stored. `environment` is all else that a result depends on. */
export async function planGrid(
  columns: Column[],
  options: GridOptions,
  { registry, store, environment }: { registry: Registry; store: CellStore; environment: unknown },
): Promise<Grid> {
  const { seeds, protocols, settings } = options;
  const grid: Grid = { slots: [], tasks: [], checksums: {} };
  for (const { dataset, methods } of columns) {
    const json = shared(Buffer.from(JSON.stringify(dataset)));
    const data = checksumOf(json);
    grid.checksums[dataset.name] = data;
    const groups = await trainingGroups(methods, settings, registry);
    for (let seed = 0; seed < seeds; seed++) {
      foldsOf(dataset, options, seed).forEach((fold, index, folds) => {
        const inputs = checksumOf(JSON.stringify([data, settings, seed, fold, environment]));
        for (const group of groups) {
          const slots: Slot[] = group.map((method) => ({
            dataset,
            method,
            seed,
            fold,
            key: checksumOf(inputs + method),
          }));
          for (const slot of slots) {
            const stored = store.read(slot.key);
            if (protocols.every((protocol) => stored?.[protocol])) slot.cell = stored;
          }
          grid.slots.push(...slots);
          const missing = slots.filter((slot) => !slot.cell);
          if (missing.length === 0) continue;
          const job = { data, methods: missing.map((slot) => slot.method), settings, seed, fold, protocols };
          grid.tasks.push({ job, json, slots: missing, phase: (seed + index / folds.length) / seeds });
        }
      });
    }
  }
  // With cheap and dear jobs spread evenly, the share done tells the time left.
  grid.tasks.sort((a, b) => a.phase - b.phase);
  return grid;
}

/** Fills in the missing cells. A failure is noted in its slots and stops nothing else. */
export async function runGrid(
  grid: Grid,
  runner: Runner,
  store: CellStore,
  onDone: () => void,
): Promise<void> {
  async function run(job: Job, json: Uint8Array, slots: Slot[]): Promise<void> {
    let cells: Cell[];
    try {
      cells = await runner.run(job, json);
    } catch (error) {
      if ((error as Error).name === "RunnerError") throw error;
      if (slots.length === 1) slots[0].error = (error as Error).message;
      // Only one of the methods that share this training may be at fault.
      else await Promise.all(slots.map((slot) => run({ ...job, methods: [slot.method] }, json, [slot])));
      return;
    }
    for (const [index, slot] of slots.entries()) {
      slot.cell = cells[index];
      await store.write(slot.key, slot.cell);
    }
  }
  await Promise.all(grid.tasks.map(({ job, json, slots }) => run(job, json, slots).then(onDone)));
}
