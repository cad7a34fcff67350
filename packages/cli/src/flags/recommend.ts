import type { Command } from "commander";
import { backendFlag, CITY, example, format, textFlags } from "./groups";
import { positive, repeated, wholeFrom } from "./values";

export function addRecommend(program: Command): void {
  const command = program
    .command("recommend")
    .description("Recommend itineraries with no repeated stop.")
    .option("--model <file>", "from artrip train")
    .option(...CITY)
    .option("--start <poi>", "an id or a name")
    .option("--end <poi>", "the same as the start for a round trip")
    .option("--length <n>", "stops, with both ends", wholeFrom(2))
    .option("--queries <file>", "many requests: start,end,length and optionally start_time,end_time")
    .option("--start-time <time>", "such as 09:30 or 2025-06-01T09:30; gives each stop an arrival")
    .option("--end-time <time>", "when you expect to finish; a hint, where --max-minutes is a limit")
    .option("--include <pois>", "stops to have, such as A,B", repeated)
    .option("--exclude <pois>", "stops to avoid", repeated)
    .option("--max-minutes <n>", "for all travel and the stays between the ends", positive)
    .option("--travel-times <file>", "from,to,minutes, in place of walking")
    .option("--alternatives <n>", "how many different itineraries (default: 1)", wholeFrom(1))
    .option("--user <id>", "for a model trained with --personalize")
    .option("--allow-repeats", "let the method's own answer repeat a stop")
    .option("--seed <n>", "for methods that draw at random (default: 0)", wholeFrom(0))
    .addOption(format("table", "json", "csv", "geojson", "gpx", "html"))
    .action(async (flags) => (await import("../commands/recommend")).recommend(flags));
  example(
    backendFlag(textFlags(command)),
    'recommend --city glasgow --start "Buchanan Street" --end "Glasgow Green" --length 5',
  );
}
