// Takes one measurement of `pnpm bench speed` in a fresh process, and prints it as JSON.

import { useBackend } from "@artrip/bench/backends";
import { timeLayers } from "./speed/layers";
import { timeInference, timeMechanisms } from "./speed/parts";
import type { Hardware } from "./speed/peers";
import { SIZES, timeGroup } from "./speed/scale";
import { cpuMilliseconds } from "./speed/timing";
import { timeTraining } from "./speed/training";

async function measure([section, backend, name, ...more]: string[], hardware?: Hardware): Promise<unknown> {
  const { device } = await useBackend(backend, undefined, hardware === "gpu" ? undefined : hardware);
  if (hardware === "gpu" && device !== "gpu") throw new Error(`The ${backend} backend found no GPU.`);
  const now = hardware === 1 ? cpuMilliseconds : () => performance.now();
  if (section === "training")
    return timeTraining(name, now, backend !== "simd" && hardware !== "gpu", more[0]);
  if (section === "layers") return timeLayers(name, now);
  if (section === "scale") return timeGroup(name, SIZES[more[0]], more[1], more[2]);
  return section === "inference" ? timeInference() : timeMechanisms();
}

const given = process.env.ARTRIP_HARDWARE;
measure(process.argv.slice(2), given === "gpu" ? given : Number(given) || undefined).then(
  (result) => console.log(JSON.stringify(result)),
  (error: Error) => {
    console.error(error.message.replaceAll("\n", " "));
    process.exitCode = 1;
  },
);
