// `pnpm bench speed` and `pnpm bench planning`.

import { runProgram } from "./borrowed";
import { addPlanning } from "./planning/command";
import { addSpeed } from "./speed/command";

await runProgram("pnpm bench", (program) => {
  addSpeed(program);
  addPlanning(program);
});
