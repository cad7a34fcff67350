import { type Command, Option } from "commander";
import { list, repeated, wholeFrom } from "./values";

export function addBench(program: Command): void {
  program
    .command("bench")
    .description("Run the paper's experiments.")
    .argument("[experiment]", "ablation, versatility, comparison, repetition, penalties or all", "ablation")
    .option("--city <names>", "public cities, such as glasgow,osaka", list)
    .option("--methods <names>", "methods or recipes, in place of the experiment's own", list)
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
    .option("--epochs <n>", "a network's passes over the trips", wholeFrom(1))
    .option("--batch-size <n>", "trips in a network's training step", wholeFrom(1))
    .option("--feed-forward <n>", "a Transformer's feed-forward width", wholeFrom(1))
    .option("--backend <name>", "auto, simd, wasm, cpu or tensorflow (default: auto)")
    .option("--jobs <n>", "worker threads (default: one a core)", wholeFrom(1))
    .option("--plugin <file>", "a module with methods or mechanisms of your own", repeated)
    .option("--out <dir>", "where results go, and a rerun resumes from (default: bench-results)")
    .addHelpText("after", "\nExample:\n  artrip bench ablation --city osaka --seeds 1")
    .action(async (experiment, flags) => (await import("../commands/bench")).bench(experiment, flags));
}
