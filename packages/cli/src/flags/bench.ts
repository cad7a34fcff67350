import { type Command, Option } from "commander";
import { addSequences } from "./bench-sequences";
import { backendFlag, example, networkFlags, visitsFlags } from "./groups";
import { list, repeated, wholeFrom } from "./values";

function workFlags(command: Command): Command {
  return command
    .option("--jobs <n>", "worker threads (default: one a core)", wholeFrom(1))
    .option("--plugin <file>", "a module with methods or mechanisms of your own", repeated);
}

export function addBench(program: Command): void {
  // Without positional options, bench would take the flags that follow one of its subcommands.
  const command = program
    .enablePositionalOptions()
    .command("bench")
    .description("Run the paper's experiments.")
    .argument(
      "[experiment]",
      "ablation, versatility, comparison, repetition, penalties, all, export or score",
      "ablation",
    )
    .argument("[files...]", "for score: the predictions")
    .option("--city <names>", "public cities, such as glasgow,osaka", list)
    .option(
      "--methods <names>",
      "methods or recipes, in place of the experiment's own; a list such as alpha=0.1/1 is tuned",
      list,
    )
    .addOption(new Option("--protocol <name>", "score only this one").choices(["held-out", "oracle"]))
    .addOption(
      new Option("--split <kind>", "how to divide the trips (default: random)").choices([
        "random",
        "user",
        "time",
      ]),
    )
    .option("--folds <n>", "a number, or loo for leave-one-out (default: 10)", (text) =>
      text === "loo" ? text : wholeFrom(2)(text),
    )
    .option("--seeds <n>", "how many seeds (default: 5)", wholeFrom(1))
    .option(
      "--patience <n>",
      "stop training after this many epochs with no gain on validation trips",
      wholeFrom(1),
    )
    .option("--manifest <path>", "for score: the folder that export wrote (default: each file's own)")
    .option("--out <dir>", "where results go, and a rerun resumes from (default: bench-results)")
    .option("--queue <url>", "run the cells on the workers of this redis:// server")
    .option("--personalize", "each test query names its traveller, whose other trips a method may learn from")
    .action(async (experiment, files, flags) =>
      (await import("../commands/bench")).bench(experiment, files, flags),
    );
  example(visitsFlags(workFlags(networkFlags(command))), "bench ablation --city osaka --seeds 1");

  command.hook("preSubcommand", (_, subcommand) => {
    if (Object.keys(command.opts()).length > 0)
      command.error(`error: Put the flags after "${subcommand.name()}".`);
  });
  addSequences(command);
}

export function addWorker(program: Command): void {
  const command = program
    .command("worker")
    .description("Run cells for a bench on another machine.")
    .requiredOption("--queue <url>", "the redis:// server that the bench uses")
    .option("--lock-seconds <n>", "how long a dead worker keeps its job (default: 30)", wholeFrom(1))
    .action(async (flags) => (await import("../commands/worker")).worker(flags));
  example(workFlags(backendFlag(command)), "worker --queue redis://lab-server:6379");
}
