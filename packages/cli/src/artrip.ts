#!/usr/bin/env node
// Each command's code is imported only when it runs, so that --help is quick.

import { Command, CommanderError } from "commander";
import { addBench, addWorker } from "./flags/bench";
import { addRecommend } from "./flags/recommend";
import { addTrain } from "./flags/train";
import { addTrips } from "./flags/trips";

const program = new Command("artrip")
  .description("Trip recommendation without repeated stops.")
  .exitOverride();
for (const add of [addTrips, addTrain, addRecommend, addBench, addWorker]) add(program);
program.addHelpText(
  "after",
  "\nExample:\n  artrip train --visits checkins.csv --out city.model\n  artrip recommend --model city.model --start 12 --end 40 --length 5",
);

// A reader such as `head` may stop early, which is no fault.
process.stdout.on("error", (error: NodeJS.ErrnoException) => process.exit(error.code === "EPIPE" ? 0 : 1));

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? 0 : 2;
  else {
    const { name, message, stack, syscall } = error as NodeJS.ErrnoException;
    const speaksForItself = name === "InputError" || name === "RunnerError" || syscall;
    console.error(speaksForItself ? `error: ${message}` : stack);
    process.exitCode = name === "InputError" ? 2 : 1;
  }
}
