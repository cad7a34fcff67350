import { type Remote, wrap } from "comlink";
import type { Jobs } from "./worker";

/** A worker thread, as the page sees it. */
export interface Thread {
  /** Fails if the worker does not load. Once the worker is stopped it never settles, so nothing stale can show. */
  ask<Answer>(job: (jobs: Remote<Jobs>) => Promise<Answer>): Promise<Answer>;
  stop(): void;
}

const NOT_LOADED = "The playground's code did not load. Check your connection, and reload the page.";

export function startThread(): Thread {
  const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  const jobs = wrap<Jobs>(worker);
  const broken = new Promise((resolve) => worker.addEventListener("error", resolve));
  const fail = () => Promise.reject(new Error(NOT_LOADED));
  let isStopped = false;
  return {
    ask: (job) =>
      Promise.race([job(jobs), broken.then(fail)]).finally(() => isStopped && new Promise(() => {})),
    stop() {
      isStopped = true;
      worker.terminate();
    },
  };
}
