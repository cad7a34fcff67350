import { checkOptions } from "./checks";
import { createRandom, type Random } from "./random";
import type { FitOptions } from "./recommender";

const PAUSE_EVERY_MS = 100;

/**
 * Returns what a long loop awaits on each turn. It throws once the signal is aborted, and now and then lets
 * timers and events run, so that a page stays alive and the signal can arrive.
 */
export function pauser(signal?: AbortSignal): () => Promise<void> {
  let last = performance.now();
  return async () => {
    if (performance.now() - last > PAUSE_EVERY_MS) {
      await new Promise((resolve) => setTimeout(resolve));
      last = performance.now();
    }
    signal?.throwIfAborted();
  };
}

/** What fitting may use beside the data. Long loops await `pause`. */
export interface Learning {
  random: Random;
  pause(): Promise<void>;
}

export function learningOf(options: FitOptions = {}): Learning {
  checkOptions("fit", options, ["seed", "signal", "onEpoch"]);
  return { random: createRandom(options.seed ?? 0), pause: pauser(options.signal) };
}
