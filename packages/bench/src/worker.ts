// The entry point of a worker thread.

import type { Dataset } from "@artrip/core";
import { workerData } from "piscina";
import { useBackend } from "./backends";
import { type CellResult, type Job, runJob } from "./job";
import { type Registry, registryOf } from "./plugins";
import type { WorkerData } from "./pool";

let ready: Promise<Registry> | undefined;
const datasets = new Map<string, Dataset>();

async function prepare({ backend, plugins, cores }: WorkerData): Promise<Registry> {
  await useBackend(backend, undefined, cores);
  return registryOf(plugins);
}

/** `json` is the dataset in shared memory, so sending it with every job costs nothing. */
export default async function work({ job, json }: { job: Job; json: Uint8Array }): Promise<CellResult[]> {
  ready ??= prepare(workerData);
  const registry = await ready;
  // The next job gets the same objects, so a plug-in must not be able to change them.
  const revive =
    workerData.plugins.length > 0 ? (_: string, value: unknown) => Object.freeze(value) : undefined;
  const dataset = datasets.get(job.data) ?? JSON.parse(Buffer.from(json).toString(), revive);
  datasets.set(job.data, dataset);
  return runJob(job, dataset, (recipe) => registry.load(recipe, job.settings));
}
