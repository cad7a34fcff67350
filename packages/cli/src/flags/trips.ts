import type { Command } from "commander";
import { CITY, example, format, visitsFlags } from "./groups";

export function addTrips(program: Command): void {
  const command = program
    .command("trips")
    .description("Show the trips that a file of visits makes.")
    .option(...CITY)
    .addOption(format("table", "json"))
    .action(async (flags) => (await import("../commands/trips")).trips(flags));
  example(
    visitsFlags(command),
    "trips --visits checkins.csv",
    "trips --visits foursquare.tsv --columns user=1,poi=2,offset=7,time=8",
  );
}
