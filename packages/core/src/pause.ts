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
