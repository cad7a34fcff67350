import { cpus } from "node:os";
import { checkChoice, checkNumber, checkOptions } from "@artrip/core/internal";
import { CITY_NAMES } from "@artrip/data";
import { withFolder } from "@artrip/data/write";
import type { Table } from "../borrowed";
import { type DataOptions, DEFAULT_OUT, loadData, tableAsMarkdown } from "../borrowed";
import { heldOutTables } from "./held-out";
import { readInstances, syntheticInstance } from "./instances";
import { orienteeringTable } from "./orienteering";
import { requestsTable } from "./requests";

/**
 * What {@link runPlanning} measures.
 */
export interface PlanningOptions extends Pick<DataOptions, "cities" | "dataset" | "inputs" | "out"> {
  /** Any of `orienteering`, `trips` and `requests`. The default is all three. */
  sections?: string[];
  /** The path of an orienteering instance, or of a folder of them. The default is two synthetic ones. */
  instances?: string;
  /** How long OR-Tools searches each instance. The default is 10, and 0 leaves it out. */
  peerSeconds?: number;
  /** The path of the `artrip` command's script. Without it, the command is not timed. */
  command?: string;
  /** Gets each measurement's name as it starts, and why any was skipped. */
  onNotice?(message: string): void;
}

const SECTIONS = ["orienteering", "trips", "requests"];
const KEYS = [
  "sections",
  "instances",
  "peerSeconds",
  "cities",
  "dataset",
  "inputs",
  "out",
  "command",
  "onNotice",
] as const;

/**
 * Scores the planner: on orienteering instances, beside OR-Tools if `ARTRIP_PYTHON` or `python3` has it; on held-out
 * trips, given only their start and duration; and for speed among 1,000 places. It writes `planning.md`.
 *
 * @returns The tables as Markdown.
 */
export async function runPlanning(options: PlanningOptions = {}): Promise<string> {
  checkOptions("runPlanning", options, KEYS);
  const {
    sections = SECTIONS,
    instances: path,
    peerSeconds = 10,
    inputs,
    out = DEFAULT_OUT,
    onNotice,
  } = options;
  for (const name of sections) checkChoice("runPlanning", "sections", name, SECTIONS);
  checkNumber("runPlanning", "peerSeconds", peerSeconds, "a finite number from 0 up");
  const instances = path === undefined ? [30, 180].map(syntheticInstance) : await readInstances(path);
  const data = sections.includes("trips") ? await loadData(options, CITY_NAMES, onNotice) : undefined;

  return withFolder(out, { run: "planning", names: ["planning.md"], inputs }, async (folder) => {
    const tables: Table[] = [];
    for (const days of sections.includes("orienteering") ? [1, 3] : [])
      tables.push(await orienteeringTable(instances, days, { ...options, peerSeconds }));
    if (data) tables.push(...(await heldOutTables(data.datasetsFor(CITY_NAMES), onNotice)));
    if (sections.includes("requests")) tables.push(await requestsTable());
    const machine = `Measured on ${cpus()[0]?.model} with Node ${process.versions.node}.\n`;
    const text = [...tables.map(tableAsMarkdown), machine].join("\n");
    await folder.publish({ "planning.md": text });
    return text;
  });
}
