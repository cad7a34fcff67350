#!/usr/bin/env node
// Each command's code is imported only when it runs, so that --help is quick.

import { Command, CommanderError } from "commander";
import { addBench } from "./flags/bench";

const program = new Command("artrip")
  .description("Trip recommendation without repeated stops.")
  .exitOverride();
addBench(program);

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? 0 : 2;
  else {
    const { name, message, stack } = error as Error;
    console.error(name === "InputError" ? `error: ${message}` : stack);
    process.exitCode = name === "InputError" ? 2 : 1;
  }
}
