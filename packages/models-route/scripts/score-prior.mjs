// Scores route on the data that its built-in prior has seen, each time with a prior fitted without the city scored.
// See docs/route.md.

import { foldsOf } from "../../bench/dist/index.js";
import { f1, pairsF1, queryOf, stopsOf } from "../../core/dist/index.js";
import { fitPrior, route } from "../dist/index.js";
import { readAll } from "./data.mjs";

const mean = (values) => values.reduce((a, b) => a + b) / values.length;
const shown = (scores) => scores.map((score) => score.toFixed(3)).join(" / ");
const priorWithout = (dataset, all) => fitPrior(all.filter((other) => other !== dataset));

/** Mean F1 and pairs-F1 on the bench's folds of seed 0. `knownOf` turns a fold's training data into what the model is given. */
async function scoresOf(dataset, options, split, knownOf = (training) => training) {
  const pairs = [];
  for (const { test, withheld } of foldsOf(dataset, { split, folds: 3 }, 0)) {
    const hidden = new Set(withheld);
    const training = { ...dataset, trips: dataset.trips.filter((_, index) => !hidden.has(index)) };
    const recommender = await route(options).fit(knownOf(training));
    for (const trip of test.map((index) => dataset.trips[index])) {
      const user = options.personalize ? trip.user : undefined;
      pairs.push([stopsOf(trip), recommender.recommend([{ ...queryOf(trip), user }])[0].stops]);
    }
  }
  return [f1, pairsF1].map((metric) => mean(pairs.map((pair) => metric(...pair))));
}

const mapOnly = (training) => ({ ...training, trips: [] });

function mapAndPopularity(training) {
  const pois = training.pois.map((poi) => ({ ...poi, popularity: 0 }));
  for (const poi of training.trips.flatMap(stopsOf)) pois[poi].popularity++;
  return { ...training, pois, trips: [] };
}

const { logs, cities } = await readAll();

console.log("F1 / pairs-F1 with a log, and the prior of the other log");
for (const log of logs) {
  const prior = await priorWithout(log, logs);
  const variants = {
    route: {},
    personalised: { personalize: true },
    "fewestTravellers=1": { fewestTravellers: 1 },
  };
  for (const split of ["user", "time"]) {
    for (const [name, options] of Object.entries(variants)) {
      // An unseen traveller has no history.
      if (split === "user" && options.personalize) continue;
      console.log(
        `  ${log.name}, split ${split}, ${name}: ${shown(await scoresOf(log, { prior, ...options }, split))}`,
      );
    }
  }
}

console.log("F1 with no log, from the map / with popularity too, and the prior of the other four cities");
const rows = [];
for (const city of cities) {
  const options = { prior: await priorWithout(city, cities) };
  const row = [];
  for (const knownOf of [mapOnly, mapAndPopularity])
    row.push((await scoresOf(city, options, "random", knownOf))[0]);
  console.log(`  ${city.name}: ${shown(row)}`);
  rows.push(row);
}
console.log(`  mean: ${shown([0, 1].map((column) => mean(rows.map((row) => row[column]))))}`);
