#!/usr/bin/env node
// Each command's code is imported only when it runs, so that --help is quick.

import { Command, CommanderError } from "commander";
import { addBench, addWorker } from "./flags/bench";
import { addPois, addRecommend } from "./flags/recommend";
import { addTrain } from "./flags/train";
import { addTrips } from "./flags/trips";
import { refuseLostValues } from "./flags/twice";
import { note, print } from "./output/terminal";

let help = "";
const program = new Command("artrip")
  .description("Trip recommendation without repeated stops.")
  .configureOutput({ writeOut: (text) => (help += text), writeErr: (text) => note(text.trimEnd()) })
  .exitOverride();
for (const add of [addTrips, addTrain, addPois, addRecommend, addBench, addWorker]) add(program);
program.addHelpText(
  "after",
  "\nExample:\n  artrip train --visits checkins.csv --out city.model\n  artrip recommend --model city.model --start 12 --end 40 --length 5",
);

refuseLostValues(program);

// `print` reports its own failures, and work goes on when nobody reads its notes.
for (const stream of [process.stdout, process.stderr]) stream.on("error", () => undefined);

async function run(): Promise<void> {
  try {
    await program.parseAsync();
  } catch (error) {
    if (!(error instanceof CommanderError)) throw error;
    await print(help);
    process.exitCode = error.exitCode === 0 ? 0 : 2;
  }
}

await run().catch(({ name, message, stack, syscall }: NodeJS.ErrnoException) => {
  const speaksForItself = name === "InputError" || name === "RunnerError" || syscall;
  note(speaksForItself ? `error: ${message}` : String(stack));
  process.exitCode = name === "InputError" ? 2 : 1;
});
