import { type Command, Option } from "commander";
import { backendFlag, example } from "./groups";
import { columns, wholeFrom } from "./values";

export function addSequences(bench: Command): void {
  const command = bench
    .command("sequences")
    .description("Plot what each mechanism gains and costs on your own sequences or language model.")
    .argument(
      "[file]",
      "JSON lists, a line of items with spaces for each sequence, or a table of user, item and time (default: synthetic lists)",
    )
    .option("--columns <roles>", "a table's columns, such as sequence=user,item=song,time=4", columns)
    .option("--date-format <order>", "dmy, mdy or ymd, if the dates do not tell")
    .option("--encoding <name>", "of the file (default: utf-8)")
    .option("--items <n>", "how many of the commonest items to keep (default: 300)", wholeFrom(2))
    .option("--length <n>", "of the windows that sequences are cut into (default: 11)", wholeFrom(3))
    .addOption(new Option("--cell <kind>", "the recurrent layer (default: gru)").choices(["gru", "lstm"]))
    .option("--steps <n>", "training steps (default: 250)", wholeFrom(1))
    .option("--seeds <n>", "how many seeds (default: 3)", wholeFrom(1))
    .option("--model <dir>", "a transformers.js language model, to try the penalties on text instead")
    .option(
      "--prompts <file>",
      "for --model: a JSON list of texts, or one on each line (default: five openings)",
    )
    .option("--reference <file>", "for --model: real texts in the same form, to compare with")
    .option("--tokens <n>", "for --model: how many to write after each prompt (default: 200)", wholeFrom(1))
    .option("--out <dir>", "where the table and plots go (default: bench-results)")
    .action(async (file, flags) => (await import("../commands/bench-sequences")).sequences(file, flags));
  example(backendFlag(command), "bench sequences playlists.json");
}
