/** CPU milliseconds for one call, after a warm-up. A slow action is called only a few times. */
export async function millisecondsOf(action: () => unknown): Promise<number> {
  const { Bench } = await import("tinybench");
  const bench = new Bench({
    now: cpuMilliseconds,
    time: 400,
    iterations: 2,
    warmupTime: 500,
    warmupIterations: 1,
    throws: true,
  });
  const [{ result }] = await bench.add("action", action, { async: false }).run();
  return "latency" in result ? result.latency.mean : Number.NaN;
}

/** Milliseconds of CPU that this process has used, with its compiler and garbage collector threads. */
export function cpuMilliseconds(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}
