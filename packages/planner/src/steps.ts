/** Work that stops now and then, so that whoever runs it can let other things happen. */
export type Steps<Result> = Generator<void, Result, void>;

const SLICE_MS = 8;

export function runAtOnce<Result>(steps: Steps<Result>): Result {
  for (;;) {
    const { done, value } = steps.next();
    if (done) return value;
  }
}

/** Gives the event loop a turn every few milliseconds. The pauses do not change the result. */
export async function runInSlices<Result>(steps: Steps<Result>, signal?: AbortSignal): Promise<Result> {
  for (let resumed = performance.now(); ; ) {
    signal?.throwIfAborted();
    const { done, value } = steps.next();
    if (done) return value;
    if (performance.now() - resumed < SLICE_MS) continue;
    await new Promise((resolve) => setTimeout(resolve));
    resumed = performance.now();
  }
}
