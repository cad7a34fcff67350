// Rewrites src/prior.ts. See docs/route.md.

import { writeFileSync } from "node:fs";
import { fitPrior } from "../dist/index.js";
import { readAll } from "./data.mjs";

const { logs, cities } = await readAll();
const prior = { ...(await fitPrior(cities)), withLog: (await fitPrior(logs)).withLog };

const lines = Object.entries(prior).flatMap(([kind, weights]) => [
  `  ${kind}: {`,
  ...Object.entries(weights)
    .map(([name, weight]) => [name, Number(weight.toFixed(3))])
    .filter(([, weight]) => weight !== 0)
    .map(([name, weight]) => `    ${name}: ${weight},`),
  "  },",
]);
writeFileSync(
  new URL("../src/prior.ts", import.meta.url),
  `// Written by scripts/fit-prior.mjs.

import type { Prior } from "./weights";

/**
 * \`withLog\` was fitted on the Tokyo and Weeplaces logs alone, so that it has seen no trip of the bench's five cities.
 * The other two were fitted on those five cities.
 */
export const PRIOR: Prior = {
${lines.join("\n")}
};
`,
);
