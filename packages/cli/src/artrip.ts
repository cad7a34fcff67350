#!/usr/bin/env node
// Each command's code is imported only when it runs, so that --help is quick.

import { addBench, addWorker } from "./flags/bench";
import { addPois, addRecommend } from "./flags/recommend";
import { addTrain } from "./flags/train";
import { addTrips } from "./flags/trips";
import { runProgram } from "./program";

await runProgram("artrip", (program) => {
  program.description("Trip recommendation without repeated stops.");
  for (const add of [addTrips, addTrain, addPois, addRecommend, addBench, addWorker]) add(program);
  program.addHelpText(
    "after",
    "\nExample:\n  artrip train --visits checkins.csv --out city.model\n  artrip recommend --model city.model --start 12 --end 40 --length 5",
  );
});
