import { runWorker, type WorkerOptions } from "@artrip/bench";
import { note } from "../output/terminal";

export async function worker({ plugin, ...flags }: WorkerOptions & { plugin?: string[] }): Promise<void> {
  const stopper = new AbortController();
  for (const signal of ["SIGINT", "SIGTERM"]) {
    process.once(signal, () => {
      note("Finishing the current jobs. Send the signal again to stop at once.");
      stopper.abort();
    });
  }
  await runWorker({ ...flags, plugins: plugin, onNotice: note, signal: stopper.signal });
}
