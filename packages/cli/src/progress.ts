import { SingleBar } from "cli-progress";

/** A bar on standard error that starts with its first update. In a log it prints a line every 15 seconds. */
export function progressBar(unit: string): { update(done: number, total: number): void; stop(): void } {
  const bar = new SingleBar({
    format: `{bar} {value}/{total} ${unit}, {duration_formatted} so far, {eta_formatted} left`,
    formatTime: (seconds) =>
      Number.isFinite(Number(seconds)) ? `${Math.floor(seconds / 60)}m ${seconds % 60}s` : "?",
    barsize: 24,
    etaBuffer: 100_000,
    noTTYOutput: true,
    notTTYSchedule: 15_000,
    linewrap: true,
  });
  return {
    update: (done, total) => (bar.isActive ? bar.update(done) : bar.start(total, done)),
    stop: () => bar.stop(),
  };
}
