import { availableParallelism } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";
import { checkNumber, checkOptions } from "@artrip/core/internal";
import { threadsFor, useBackend } from "../backends";
import type { CellResult } from "../job";
import type { BenchOptions } from "../options";
import { registryOf } from "../plugins";
import { localRunner, shared } from "../pool";
import { checksumOf } from "../version";
import { connect, dataKeyOf, type Message, QUEUE_NAME } from "./connection";
import { differences, setupOf } from "./setup";

/**
 * How a worker runs. Its backend and plug-ins must be those of the bench that it serves.
 * @expand
 */
export interface WorkerOptions extends Pick<BenchOptions, "backend" | "jobs" | "plugins" | "onNotice"> {
  /** A `redis://` URL. */
  queue: string;
  /** A dead worker's job goes to another after about this long. The default is 30. */
  lockSeconds?: number;
  /** Stops the worker once its current jobs are done. */
  signal?: AbortSignal;
}

/** After a restart the server lacks the data until the bench sends it again. */
const DATA_TRIES = 60;
const MOST_STALLS = 5;

/**
 * Runs cells from a queue until `signal` stops it. Training runs in other threads, so this one keeps the jobs' locks.
 * It refuses a job from another version, and loads no code but its own `plugins`.
 *
 * @example
 * ```js
 * await runWorker({ queue: "localhost" }).catch((error) => error.message.startsWith("--queue must look like")); // => true
 * ```
 */
export async function runWorker(options: WorkerOptions): Promise<void> {
  checkOptions("runWorker", options, [
    "queue",
    "backend",
    "jobs",
    "plugins",
    "lockSeconds",
    "onNotice",
    "signal",
  ]);
  const { jobs: wanted = availableParallelism(), plugins = [], lockSeconds = 30, onNotice, signal } = options;
  checkNumber("runWorker", "jobs", wanted, "a whole number from 1 up");
  checkNumber("runWorker", "lockSeconds", lockSeconds, "a finite number from 1 up");
  await registryOf(plugins);
  const backend = await useBackend(options.backend ?? "auto", onNotice);
  const own = setupOf(backend, plugins);
  const { redis, server, bullmq } = await connect(options.queue);
  const jobs = threadsFor(backend.name, wanted);
  const runner = localRunner(jobs, { backend: backend.name, plugins });

  const datasets = new Map<string, Uint8Array>();
  async function datasetOf(checksum: string): Promise<Uint8Array> {
    for (let tries = 0; !datasets.has(checksum); tries++) {
      const bytes = await redis.getBuffer(dataKeyOf(checksum));
      if (bytes && checksumOf(bytes) === checksum) datasets.set(checksum, shared(bytes));
      else if (tries < DATA_TRIES) await sleep(500);
      else throw new Error("The queue does not have this job's data.");
    }
    return datasets.get(checksum) as Uint8Array;
  }

  const worker = new bullmq.Worker<Message, CellResult[]>(
    QUEUE_NAME,
    async ({ data: { job, setup } }) => {
      const unlike = differences(own, setup);
      if (unlike.length > 0) {
        throw new Error(
          `A worker refused this job (${unlike.slice(0, 3).join("; ")}). Give it the same version, plug-ins and backend.`,
        );
      }
      onNotice?.(`Running ${job.methods.join(", ")}, seed ${job.seed}.`);
      return runner.run(job, await datasetOf(job.data));
    },
    {
      connection: redis,
      concurrency: jobs,
      lockDuration: 1000 * lockSeconds,
      stalledInterval: 500 * lockSeconds,
      maxStalledCount: MOST_STALLS,
      runRetryDelay: 500,
    },
  );
  let lastProblem = "";
  worker.on("failed", (_, error) => onNotice?.(error.message));
  worker.on("error", ({ message }) => {
    if (message !== lastProblem) onNotice?.(`Trouble with ${server}, trying again: ${message}`);
    lastProblem = message;
  });
  onNotice?.(`Waiting for jobs from ${server}, ${jobs} at a time, on the ${own.backend}.`);

  if (!signal?.aborted) await new Promise((resolve) => signal?.addEventListener("abort", resolve));
  await worker.close(redis.status !== "ready");
  await runner.close();
  redis.disconnect();
}
