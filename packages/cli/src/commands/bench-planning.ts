import { realpathSync } from "node:fs";
import { type PlanningOptions, runPlanning } from "@artrip/bench";
import { note, print } from "../output/terminal";
import { inputsOf, readOwnData, refuseFlags, type VisitsFlags } from "./data";

type Flags = VisitsFlags &
  Pick<PlanningOptions, "sections" | "instances" | "peerSeconds" | "out"> & { city?: string[] };

export async function planning(flags: Flags): Promise<void> {
  const { sections, instances, peerSeconds, city, visits, out } = flags;
  if (sections && !sections.includes("orienteering"))
    refuseFlags({ instances, peerSeconds }, "without the orienteering section");
  if (sections && !sections.includes("trips")) refuseFlags({ city, visits }, "without the trips section");
  const { own } = await readOwnData(flags);
  const data = { cities: city, dataset: own?.dataset, inputs: inputsOf(flags), out };
  const command = realpathSync(process.argv[1]);
  await print(await runPlanning({ ...data, sections, instances, peerSeconds, command, onNotice: note }));
}
