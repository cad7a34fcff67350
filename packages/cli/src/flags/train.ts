import type { Command } from "commander";
import { CITY, example, networkFlags, visitsFlags } from "./groups";
import { wholeFrom } from "./values";

export function addTrain(program: Command): void {
  const command = program
    .command("train")
    .description("Train a model, and score it on trips that it has not seen.")
    .option(...CITY)
    .requiredOption("--out <file>", "the model file to write")
    .option("--method <name>", "a method or recipe", "route")
    .option("--travel-times <file>", "from,to,minutes or a matrix, to tell the log's stays from its travel")
    .option("--seed <n>", "(default: 0)", wholeFrom(0))
    .option("--personalize", "keep users' ids and histories in the model, for recommend --user")
    .option("--no-evaluate", "skip the held-out score")
    .action(async (flags) => (await import("../commands/train")).train(flags));
  example(
    networkFlags(visitsFlags(command)),
    "train --visits checkins.csv --pois places.csv --out city.model",
  );
}
