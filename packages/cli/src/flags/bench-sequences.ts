import { type Command, Option } from "commander";
import { backendFlag, example } from "./groups";
import { columns, list, wholeFrom } from "./values";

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
    .addOption(
      new Option(
        "--split <kind>",
        "hold out whole users, or each user's last items (default: users)",
      ).choices(["users", "last"]),
    )
    .option("--networks <names>", "any of gru, lstm and sasrec (default: gru,sasrec)", list)
    .addOption(new Option("--cell <kind>", "short for --networks with this one").choices(["gru", "lstm"]))
    .option("--retrain <names>", "also train with any of layer, drifting and unlikelihood", list)
    .option("--items <n>", "how many of the commonest items to keep (default: all)", wholeFrom(2))
    .option("--length <n>", "the most items that a network reads (default: 50)", wholeFrom(3))
    .option(
      "--steps <n>",
      "the most training steps (default: until validation stops improving)",
      wholeFrom(1),
    )
    .option("--seeds <n>", "how many seeds (default: 3)", wholeFrom(1))
    .option(
      "--model <name>",
      "a transformers.js model's hub name or folder, to try the penalties on text instead",
    )
    .option(
      "--prompts <file>",
      "for --model: texts, or a JSON list of prompts with their answers (default: 102 built in)",
    )
    .option("--reference <file>", "for --model: real texts in the same form, to compare with")
    .option("--tokens <n>", "for --model: how many to write after each prompt (default: 200)", wholeFrom(1))
    .option("--out <dir>", "where the table and plots go (default: bench-results)")
    .action(async (file, flags) => (await import("../commands/bench-sequences")).sequences(file, flags));
  example(backendFlag(command), "bench sequences playlists.json");
}
