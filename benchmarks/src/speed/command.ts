import type { Command } from "commander";
import { ARTRIP } from "../artrip";
import { backendFlag, list, note, print } from "../borrowed";
import { runSpeed } from "./speed";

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
    .action(async (flags) => print(await runSpeed({ ...flags, command: ARTRIP, onNotice: note })));
  backendFlag(command);
}
