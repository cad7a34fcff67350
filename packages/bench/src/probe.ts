// Takes one measurement of `pnpm bench speed` in a fresh process, and prints it as JSON.

import { useBackend } from "./backends";
import { timeLayers } from "./speed/layers";
import { timeInference, timeMechanisms } from "./speed/parts";
import { SIZES, timeGroup } from "./speed/scale";
import { timeTraining } from "./speed/training";

async function measure([section, backend, name, ...more]: string[]): Promise<unknown> {
  await useBackend(backend);
  if (section === "training") return timeTraining(name, backend, more[0]);
  if (section === "layers") return timeLayers(name);
  if (section === "scale") return timeGroup(name, SIZES[more[0]], more[1], more[2]);
  return section === "inference" ? timeInference() : timeMechanisms();
}

measure(process.argv.slice(2)).then(
  (result) => console.log(JSON.stringify(result)),
  (error: Error) => {
    console.error(error.message.replaceAll("\n", " "));
    process.exitCode = 1;
  },
);
