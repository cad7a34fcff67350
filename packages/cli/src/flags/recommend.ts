import { type Command, InvalidArgumentError } from "commander";
import { flagFor, TEXT_FIELDS } from "./fields";
import { backendFlag, CITY, example, format, POI_COLUMNS, SKIP_BAD_ROWS, textFlags } from "./groups";
import { repeated } from "./values";

/** The request's own checks say which numbers will do. */
function number(text: string): number {
  if (/^(\d+\.?\d*|\.\d+)(e\d+)?$/i.test(text)) return Number(text);
  throw new InvalidArgumentError("It must be a number from 0 up.");
}

function requestFlags(command: Command): Command {
  for (const [name, { type, placeholder, help = "" }] of Object.entries(TEXT_FIELDS)) {
    // The zone is among the flags that say how to read files.
    if (name === "timeZone") continue;
    const usage = type === "switch" ? flagFor(name) : `${flagFor(name)} <${placeholder}>`;
    if (type === "number") command.option(usage, help, number);
    else if (type === "list") command.option(usage, help, repeated);
    else command.option(usage, help);
  }
  return command;
}

const sourceFlags = (command: Command): Command =>
  command
    .option("--model <file>", "from artrip train")
    .option(...CITY)
    .option("--pois <file>", "the places of a city that has no log");

const poiFileFlags = (command: Command): Command => command.option(...POI_COLUMNS).option(...SKIP_BAD_ROWS);

export function addRecommend(program: Command): void {
  const command = program
    .command("recommend")
    .description("Plan itineraries. A request needs --start, and --length or --max-minutes.");
  requestFlags(sourceFlags(command))
    .option("--queries <file>", "many requests, with a column for any flag above, such as start,max_minutes")
    .option("--travel-times <file>", "your own minutes between places: from,to,minutes or a matrix")
    .addOption(format("table", "json", "csv", "geojson", "gpx", "ics", "html"))
    .action(async (flags) => (await import("../commands/recommend")).recommend(flags));
  example(
    backendFlag(textFlags(poiFileFlags(command))),
    'recommend --city glasgow --start "Buchanan Street" --start-time 10:00 --max-minutes 240',
    "recommend --model city.model --start Station --end Harbour --length 5",
  );
}

export function addPois(program: Command): void {
  const command = program
    .command("pois")
    .description("List the places, or search them.")
    .argument("[words...]", "shows only the places whose id, name or category has them all");
  poiFileFlags(sourceFlags(command))
    .option("--encoding <name>", "of the file (default: utf-8)")
    .addOption(format("table", "json", "csv"))
    .action(async (words, flags) => (await import("../commands/pois")).pois(words, flags));
  example(command, "pois --city glasgow museum");
}
