// Takes one measurement of `pnpm bench speed` in a fresh process, and prints it as JSON.

import { useBackend } from "./backends";
import { timeInference, timeMechanisms } from "./speed/parts";
import { SIZES, timeGroup } from "./speed/scale";
import { timeTraining } from "./speed/training";

async function measure([section, backend, name, size, folder, command]: string[]): Promise<unknown> {
  await useBackend(backend);
  if (section === "training") return timeTraining(name, backend);
  if (section === "scale") return timeGroup(name, SIZES[size], folder, command);
  return section === "inference" ? timeInference() : timeMechanisms();
}

measure(process.argv.slice(2)).then(
  (result) => console.log(JSON.stringify(result)),
  (error: Error) => {
    console.error(error.message.replaceAll("\n", " "));
    process.exitCode = 1;
  },
);
