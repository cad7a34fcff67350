import type { Command } from "commander";
import { ARTRIP } from "../artrip";
import {
  inputsOf,
  list,
  note,
  print,
  readOwnData,
  refuseFlags,
  type VisitsFlags,
  visitsFlags,
  wholeFrom,
} from "../borrowed";
import { type PlanningOptions, runPlanning } from "./planning";

type Flags = VisitsFlags &
  Pick<PlanningOptions, "sections" | "instances" | "peerSeconds" | "out"> & { city?: string[] };

async function planning(flags: Flags): Promise<void> {
  const { sections, instances, peerSeconds, city, visits, out } = flags;
  if (sections && !sections.includes("orienteering"))
    refuseFlags({ instances, peerSeconds }, "without the orienteering section");
  if (sections && !sections.includes("trips")) refuseFlags({ city, visits }, "without the trips section");
  const { own } = await readOwnData(flags);
  const data = { cities: city, dataset: own?.dataset, inputs: inputsOf(flags), out };
  await print(
    await runPlanning({ ...data, sections, instances, peerSeconds, command: ARTRIP, onNotice: note }),
  );
}

export function addPlanning(bench: Command): void {
  const command = bench
    .command("planning")
    .description("Score the day planner on orienteering instances and on held-out trips.")
    .option("--sections <names>", "any of orienteering,trips,requests (default: all)", list)
    .option(
      "--instances <path>",
      "an orienteering instance, or a folder of them (default: two synthetic ones)",
    )
    .option(
      "--peer-seconds <n>",
      "how long OR-Tools searches, or 0 to leave it out (default: 10)",
      wholeFrom(0),
    )
    .option("--city <names>", "for held-out trips (default: the five public cities)", list)
    .option("--out <dir>", "where the tables go (default: bench-results)")
    .action(planning);
  visitsFlags(command);
}
