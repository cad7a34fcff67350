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
    "trips --visits foursquare.tsv --encoding windows-1252 --columns user,poi,_,category,lat,lon,offset,time",
  );
}
