import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { writeWhole } from "@artrip/data/write";
import { toCsv } from "@artrip/formats/internal";
import { inScratchFolder } from "../scratch";
import { LAYERS_CASES } from "./layers";
import { POI_COUNTS } from "./parts";
import { type Hardware, jsonFrom, runPeer } from "./peers";
import type { Timings } from "./scale";
import { datasetOf, type StepTimes, TRAINING_CASES } from "./training";

type Times = Record<string, number>;

export interface MeterOptions {
  visits?: string;
  command?: string;
  onNotice?(message: string): void;
}

const SCALE_TIMEOUT_MS = 120_000;

const on = (hardware: Hardware = 1): string =>
  hardware === 1 ? "" : hardware === "gpu" ? ", on the GPU" : `, on ${hardware} cores`;

/** Takes each measurement once, in a process of its own. One that cannot be taken is `undefined`, with a notice. */
export function meterOf({ visits = "", command = "", onNotice }: MeterOptions) {
  const taken = new Map<string, unknown>();
  const faults = new Set<string>();
  function once<Result>(what: string, measure: () => Result | string): Result | undefined {
    if (!taken.has(what)) {
      onNotice?.(`Timing ${what}`);
      const result = measure();
      const failed = typeof result === "string";
      if (failed && !faults.has(result)) onNotice?.(`Skipped ${what}: ${result}`);
      if (failed) faults.add(result);
      taken.set(what, failed ? undefined : result);
    }
    return taken.get(what) as Result | undefined;
  }

  const script = fileURLToPath(new URL("../dist/probe.js", import.meta.url));
  const probe = <Result>(what: string[], hardware?: Hardware, more: string[] = [], timeout?: number) =>
    once(what.join(", ") + on(hardware), () =>
      jsonFrom<Result>(process.execPath, [script, ...what, ...more], { hardware, timeout }),
    );

  /** The peers get the very trips that we train on, in the layout of the public cities' files. */
  async function peerStep(
    peer: "PyTorch" | "JAX",
    name: string,
    hardware: Hardware = 1,
  ): Promise<number | undefined> {
    const setting = TRAINING_CASES[name];
    const { city, batchSize, feedForward = 128, epochs = 50 } = setting;
    const what = `${peer}, ${name}${on(hardware)}`;
    if (!city) return undefined;
    let trips: Awaited<ReturnType<typeof datasetOf>>["trips"];
    try {
      ({ trips } = await datasetOf(setting, visits));
    } catch (error) {
      return once<number>(what, () => (error as Error).message);
    }
    const rows = trips.flatMap((trip, id) =>
      trip.visits.map(({ poi, arrival }, at) => [id, poi, Math.round(arrival ?? at), trip.visits.length]),
    );
    const flags = ["--city", city, "--batch", batchSize, "--ff", feedForward, "--epochs", epochs];
    const [file, ...more] = peer === "JAX" ? ["artrip_jax.py"] : ["artrip_torch.py", "--time-only"];
    return inScratchFolder(async (folder) => {
      await writeWhole(
        join(folder, `traj-${city}.csv`),
        toCsv([["trajID", "poiID", "startTime", "trajLen"], ...rows]),
      );
      return once(what, () => runPeer<{ ms_per_step: number }>(file, [...flags, ...more], hardware, folder))
        ?.ms_per_step;
    });
  }

  return {
    step: (backend: string, name: string, hardware: Hardware = 1) =>
      probe<StepTimes>(["training", backend, name], hardware, [visits]),
    layers: (backend: string, name: string, hardware: Hardware = 1) =>
      probe<number>(["layers", backend, name], hardware),
    parts: (section: "inference" | "mechanisms", backend: string) => probe<Times>([section, backend], 1),
    scale: (backend: string, group: string, size: string) =>
      inScratchFolder((folder) =>
        probe<{ times: Timings; megabytes: number }>(
          ["scale", backend, group, size],
          undefined,
          [folder, command],
          SCALE_TIMEOUT_MS,
        ),
      ),
    peerStep,
    peerLayers: (hardware: Hardware = 1) =>
      once(`PyTorch, layers${on(hardware)}`, () =>
        runPeer<Times>("torch_layers.py", [JSON.stringify(LAYERS_CASES)], hardware),
      ),
    peerParts: (section: "inference" | "mechanisms") =>
      once(`PyTorch, ${section}`, () =>
        runPeer<Times>("torch_parts.py", section === "inference" ? [] : POI_COUNTS, 1),
      ),
  };
}

export type Meter = ReturnType<typeof meterOf>;
