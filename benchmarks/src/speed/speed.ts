import { cpus } from "node:os";
import { BACKEND_NAMES, useBackend } from "@artrip/bench/backends";
import { checkChoice, checkOptions } from "@artrip/core/internal";
import { readVisits } from "@artrip/data";
import { withFolder } from "@artrip/data/write";
import { DEFAULT_OUT, tableAsMarkdown, unrecordedSpeed } from "../borrowed";
import { meterOf } from "./meter";
import { SECTIONS } from "./sections";

/**
 * What {@link runSpeed} measures.
 */
export interface SpeedOptions {
  /** Any of `summary`, `machine`, `training`, `inference`, `mechanisms`, `decoding` and `scale`. The default is all. */
  sections?: string[];
  /** By default every backend for the CPU that is installed, and simd alone for `summary` and `scale`. */
  backend?: string;
  /** The path of a log of visits, for the large city. The default is a synthetic town of 3,680 POIs. */
  visits?: string;
  /** The path of the `artrip` command's script. Without it, commands are not timed. */
  command?: string;
  /** Where `speed.md` goes. The default is `bench-results`. */
  out?: string;
  /** Gets each measurement's name as it starts, and why any was skipped. */
  onNotice?(message: string): void;
}

/**
 * Times training, inference and the mechanisms on each backend, beside PyTorch and JAX if `ARTRIP_PYTHON` or `python3`
 * has them, and every public function on growing cities. Ratios are for the first backend.
 *
 * @returns The tables as Markdown.
 */
export async function runSpeed(options: SpeedOptions = {}): Promise<string> {
  checkOptions("runSpeed", options, ["sections", "backend", "visits", "command", "out", "onNotice"]);
  const { sections = Object.keys(SECTIONS), backend, visits, out = DEFAULT_OUT, onNotice } = options;
  for (const name of sections) checkChoice("runSpeed", "sections", name, Object.keys(SECTIONS));
  // A fault in the log is the user's to mend, and should not show up minutes later as a skipped row.
  if (visits !== undefined) await readVisits(visits);
  const first = await useBackend(backend ?? "auto", onNotice);
  const backends = backend
    ? [first.name]
    : BACKEND_NAMES.filter((name) => name !== "auto" && name !== "webgpu");
  const meter = meterOf(options);
  const target = {
    run: "speed",
    names: ["speed.md"],
    inputs: visits ? [visits] : [],
    unrecorded: unrecordedSpeed,
  };

  return withFolder(out, target, async (folder) => {
    const tables: string[] = [];
    for (const name of sections) tables.push(...(await SECTIONS[name](meter, backends)).map(tableAsMarkdown));
    const machine = `Measured on ${cpus()[0]?.model} with Node ${process.versions.node}, ${first.fma ? "with" : "without"} FMA.\n`;
    const text = [...tables, machine].join("\n");
    await folder.publish({ "speed.md": text });
    return text;
  });
}
