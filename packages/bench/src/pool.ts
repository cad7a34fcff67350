import { availableParallelism } from "node:os";
import { resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { Piscina } from "piscina";
import { threadsFor } from "./backends";
import type { CellResult, Job } from "./job";

/** Something that runs jobs: this machine's cores, or a queue's workers. */
export interface Runner {
  /** `json` is the job's dataset. */
  run(job: Job, json: Uint8Array): Promise<CellResult[]>;
  close(): Promise<void>;
}

/** The runner itself has failed, and no one job is at fault. */
export class RunnerError extends Error {
  override readonly name = "RunnerError";
}

export interface PoolOptions {
  backend: string;
  plugins: readonly string[];
}

/** Bytes that worker threads can read without a copy. */
export function shared(bytes: Uint8Array): Uint8Array {
  const copy = new Uint8Array(new SharedArrayBuffer(bytes.length));
  copy.set(bytes);
  return copy;
}

/** What each job's thread is started with. */
export interface WorkerData extends PoolOptions {
  /** The job's share of the cores. */
  cores: number;
}

export function localRunner(wanted: number, { backend, plugins }: PoolOptions): Runner {
  const threads = threadsFor(backend, wanted);
  const cores = Math.max(1, Math.floor(availableParallelism() / threads));
  const pool = new Piscina({
    filename: fileURLToPath(new URL("../dist/worker.js", import.meta.url)),
    minThreads: threads,
    maxThreads: threads,
    workerData: { backend, plugins: plugins.map((file) => resolve(file)), cores } satisfies WorkerData,
    // A blocked thread would not run the timers and WebAssembly compilation that a job awaits.
    atomics: "disabled",
  });
  return { run: (job, json) => pool.run({ job, json }), close: () => pool.destroy() };
}
