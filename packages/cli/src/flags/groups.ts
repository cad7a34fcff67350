// Flags that several commands share.

import { type Command, Option } from "commander";
import { columns, positive, repeated, wholeFrom } from "./values";

export function textFlags(command: Command): Command {
  return command
    .option("--encoding <name>", "of the files (default: utf-8)")
    .option("--date-format <order>", "dmy, mdy or ymd, if the dates do not tell")
    .option("--time-zone <zone>", "such as Europe/London, for times with no offset of their own");
}

export const POI_COLUMNS = [
  "--poi-columns <roles>",
  "the POI file's columns, such as poi=ref,score=stars",
  columns,
] as const;
export const SKIP_BAD_ROWS = [
  "--skip-bad-rows",
  "leave out rows that cannot be read, and list them",
] as const;

export function visitsFlags(command: Command): Command {
  return textFlags(
    command
      .option(
        "--visits <file>",
        "your own visits: CSV, JSON or .xlsx, gzipped or not; once for each file",
        repeated,
      )
      .option("--pois <file>", "their POIs: poi,name,category,lat,lon, or GeoJSON")
      .option("--columns <roles>", "columns by header or number, such as poi=venue,time=8", columns)
      .option(...POI_COLUMNS)
      .option(...SKIP_BAD_ROWS)
      .option(
        "--gap-hours <n>",
        "with no trip column, a longer pause starts a new trip (default: 8)",
        positive,
      ),
  );
}

export const backendFlag = (command: Command): Command =>
  command.option("--backend <name>", "auto, simd, wasm, cpu, webgpu or tensorflow (default: auto)");

export function networkFlags(command: Command): Command {
  return backendFlag(
    command
      .option("--epochs <n>", "a network's passes over the trips", wholeFrom(1))
      .option("--batch-size <n>", "trips in a network's training step", wholeFrom(1))
      .option("--feed-forward <n>", "a Transformer's feed-forward width", wholeFrom(1)),
  );
}

export const example = (command: Command, ...lines: string[]): Command =>
  command.addHelpText("after", `\nExample:\n${lines.map((line) => `  artrip ${line}`).join("\n")}`);

export const CITY = ["--city <name>", "edinburgh, glasgow, osaka, toronto or melbourne"] as const;
export const format = (...choices: string[]) =>
  new Option("--format <name>", "of the output").choices(choices).default(choices[0]);
