import { mkdtempSync, rmSync } from "node:fs";
import { cpus, tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { checkChoice, checkOptions } from "@artrip/core/internal";
import { BACKEND_NAMES, useBackend } from "../backends";
import { DEFAULT_OUT } from "../options";
import { writeFiles } from "../outputs";
import { tableAsMarkdown } from "../report/markdown";
import type { Table } from "../report/tables";
import { POI_COUNTS } from "./parts";
import { jsonFrom, runPeer } from "./peers";
import { GROUPS, SIZES, type Timings } from "./scale";
import { TRAINING_CASES } from "./training";

/**
 * What {@link runSpeed} measures.
 * @expand
 */
export interface SpeedOptions {
  /** Any of `training`, `inference`, `mechanisms` and `scale`. The default is all four. */
  sections?: string[];
  /** By default every backend that is installed, and simd alone for `scale`. */
  backend?: string;
  /** The path of the `artrip` command's script. Without it, commands are not timed. */
  command?: string;
  /** Where `speed.md` goes. The default is `bench-results`. */
  out?: string;
  /** Gets each measurement's name as it starts, and why any was skipped. */
  onNotice?(message: string): void;
}

const SCALE_TIMEOUT_MS = 120_000;

const figure = (value?: number | string): string =>
  typeof value === "number"
    ? Number(value.toPrecision(3)).toLocaleString("en-US", { maximumFractionDigits: 4 })
    : (value ?? "-");
const ratio = (theirs?: number, ours?: number): string =>
  theirs && ours ? `${(theirs / ours).toFixed(1)}×` : "-";

function meter({ onNotice, command }: SpeedOptions, backends: string[]): Record<string, () => Table[]> {
  const noted = new Set<string>();
  function orNotice<Result>(what: string, result: Result | string): Result | undefined {
    if (typeof result !== "string") return result;
    if (!noted.has(result)) onNotice?.(`Skipped ${what}: ${result}`);
    noted.add(result);
    return undefined;
  }
  const script = fileURLToPath(new URL("../dist/probe.js", import.meta.url));
  function probe<Result>(args: string[], timeout?: number): Result | string {
    onNotice?.(`Timing ${args.slice(0, 4).join(", ")}`);
    return jsonFrom<Result>(process.execPath, [script, ...args], { oneCore: args[0] !== "scale", timeout });
  }

  function training(): Table[] {
    const body = Object.entries(TRAINING_CASES).map(([name, { city, batchSize, feedForward }]) => {
      const ours = backends.map((backend) => orNotice(backend, probe<number>(["training", backend, name])));
      const flags = ["--city", city?.[1] ?? "", "--batch", batchSize, "--ff", feedForward ?? 128];
      const peer = (label: string, file: string, ...more: string[]) =>
        city && orNotice(label, runPeer<{ ms_per_step: number }>(file, [...flags, ...more]))?.ms_per_step;
      const peers = [peer("PyTorch", "artrip_torch.py", "--run-folds", "1"), peer("JAX", "artrip_jax.py")];
      return [
        name,
        ...[...ours, ...peers].map(figure),
        ...[...peers, ours[backends.indexOf("wasm")]].map((theirs) => ratio(theirs, ours[0])),
      ];
    });
    const notes = [
      "CPU time on one core. Ours is over three 50-epoch fits in a fresh process, with recording and batch assembly.",
      "Backends other than simd stop after two seconds. JAX's leaves out its compiling. Rows with no city use a synthetic town.",
    ];
    return [
      {
        title: "Training step, ms",
        notes,
        head: ["Setting", ...backends, "PyTorch", "JAX", "vs PyTorch", "vs JAX", "vs wasm"],
        body,
      },
    ];
  }

  let torch: Record<string, number> | undefined;
  function parts(section: string, title: string, note: string): Table[] {
    const ours = backends.map((backend) =>
      orNotice(backend, probe<Record<string, number>>([section, backend])),
    );
    torch ??= orNotice("PyTorch", runPeer<Record<string, number>>("torch_parts.py", POI_COUNTS)) ?? {};
    const body = Object.keys(ours[0] ?? {}).map((name) => [
      name,
      ...[...ours, torch].map((times) => figure(times?.[name])),
      ratio(torch?.[name], ours[0]?.[name]),
    ]);
    return [{ title, notes: [note], head: ["Call", ...backends, "PyTorch", "vs PyTorch"], body }];
  }

  function scale(): Table[] {
    const [times, memory]: string[][][] = [[], []];
    for (const group of Object.keys(GROUPS)) {
      const runs = Object.keys(SIZES).map((size) => {
        const folder = mkdtempSync(join(tmpdir(), "artrip-"));
        const run = probe<{ times: Timings; megabytes: number }>(
          ["scale", backends[0], group, size, folder, command ?? ""],
          SCALE_TIMEOUT_MS,
        );
        rmSync(folder, { recursive: true });
        return orNotice(`${group}, ${size}`, run);
      });
      for (const name of Object.keys(runs[0]?.times ?? {}))
        times.push([name, ...runs.map((run) => (run ? figure(run.times[name]) : "failed"))]);
      memory.push([group, ...runs.map((run) => figure(run?.megabytes))]);
    }
    const { trips, pois, longest } = SIZES.Usual;
    const note = `The usual size is ${trips} synthetic trips of up to ${longest} stops over ${pois} POIs. Queries have the longest length.`;
    return [
      {
        title: "Time by size, ms",
        notes: [note, "Each is one call, so the short ones are mostly warm-up."],
        head: ["Call", ...Object.keys(SIZES)],
        body: times,
      },
      {
        title: "Peak memory by size, MiB",
        notes: ["Of the whole process, with the city in it."],
        head: ["Calls", ...Object.keys(SIZES)],
        body: memory,
      },
    ];
  }

  return {
    training,
    inference: () =>
      parts(
        "inference",
        "Inference, ms a query",
        "Five stops among 27 POIs, decoded with no repeat, on one core.",
      ),
    mechanisms: () =>
      parts(
        "mechanisms",
        "Mechanisms alone, ms",
        "One unrecorded call on 4 sequences of 8 positions, on one core.",
      ),
    scale,
  };
}

/**
 * Times training, inference and the mechanisms on each backend, beside PyTorch and JAX if `ARTRIP_PYTHON` or `python3`
 * has them, and every public function on growing cities. Ratios are for the first backend.
 *
 * @returns The tables as Markdown.
 * @example
 * ```js
 * (await runSpeed({ sections: ["inference"], backend: "simd" })).includes("rnn, one query"); // => true
 * ```
 */
export async function runSpeed(options: SpeedOptions = {}): Promise<string> {
  checkOptions("runSpeed", options, ["sections", "backend", "command", "out", "onNotice"]);
  const first = await useBackend(options.backend ?? "auto");
  const sections = meter(
    options,
    options.backend ? [first.name] : BACKEND_NAMES.filter((name) => name !== "auto"),
  );
  const chosen = options.sections ?? Object.keys(sections);
  for (const name of chosen) checkChoice("speed", "each section", name, Object.keys(sections));
  const machine = `Measured on ${cpus()[0]?.model} with Node ${process.versions.node}, ${first.fma ? "with" : "without"} FMA.\n`;
  const text = [...chosen.flatMap((name) => sections[name]()).map(tableAsMarkdown), machine].join("\n");
  await writeFiles(options.out ?? DEFAULT_OUT, { "speed.md": text });
  return text;
}
