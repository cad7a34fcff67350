import type { Command } from "commander";
import { example, visitsFlags } from "./groups";
import { list, wholeFrom } from "./values";

export function addPlanning(bench: Command): void {
  const command = bench
    .command("planning")
    .description("Score the day planner on orienteering instances and on held-out trips.")
    .option("--sections <names>", "any of orienteering,trips,requests (default: all)", list)
    .option(
      "--instances <path>",
      "an orienteering instance, or a folder of them (default: two synthetic ones)",
    )
    .option(
      "--peer-seconds <n>",
      "how long OR-Tools searches, or 0 to leave it out (default: 10)",
      wholeFrom(0),
    )
    .option("--city <names>", "for held-out trips (default: the five public cities)", list)
    .option("--out <dir>", "where the tables go (default: bench-results)")
    .action(async (flags) => (await import("../commands/bench-planning")).planning(flags));
  example(visitsFlags(command), "bench planning --instances orienteering/ --sections orienteering");
}
