import type { Command } from "commander";
import { backendFlag, example } from "./groups";
import { list } from "./values";

export function addSpeed(bench: Command): void {
  const command = bench
    .command("speed")
    .description("Time training, inference and large inputs, beside other libraries.")
    .option(
      "--sections <names>",
      "any of summary,machine,training,inference,mechanisms,decoding,scale (default: all)",
      list,
    )
    .option("--visits <file>", "a log to time as the large city (default: a synthetic town)")
    .option("--out <dir>", "where results go (default: bench-results)")
    .action(async (flags) => (await import("../commands/bench-speed")).speed(flags));
  example(backendFlag(command), "bench speed --sections summary");
}
