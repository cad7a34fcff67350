// Draws docs/repeat.svg: the paper's network on the sample town, as it is and with repeats banned.

import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { useSimdBackend } from "@artrip/backend-simd";
import { readVisits } from "@artrip/data";
import { routeMap } from "@artrip/formats";
import { recommend, train } from "@artrip/recommenders";
import { ROOT } from "./contents.mjs";

const REQUEST = { start: "Station", end: "Harbour", length: 6, allowRepeats: true };
const METHODS = {
  "A plain Transformer": "transformer",
  "With the three mechanisms": "transformer+guiding+drifting+adapting",
};
const [WIDTH, GAP] = [300, 12];

await useSimdBackend();
const sample = (name) => join(ROOT, `examples/data/${name}.csv`);
const { dataset } = await readVisits(sample("visits"), { pois: sample("pois") });

const maps = [];
for (const [label, method] of Object.entries(METHODS)) {
  const [{ stops }] = recommend(await train(dataset, { method }), REQUEST);
  maps.push(routeMap(dataset.pois, [{ label, stops }], { width: WIDTH }));
}
const height = Math.max(...maps.map((svg) => Number(/ height="(.*?)"/.exec(svg)[1])));
const placed = maps.map((svg, at) => svg.replace("<svg", `<svg x="${at * (WIDTH + GAP)}"`));
const size = `width="${2 * WIDTH + GAP}" height="${height}" viewBox="0 0 ${2 * WIDTH + GAP} ${height}"`;
writeFileSync(
  join(ROOT, "docs/repeat.svg"),
  `<svg xmlns="http://www.w3.org/2000/svg" ${size}><title>One request, answered twice</title>${placed.join("")}</svg>\n`,
);
