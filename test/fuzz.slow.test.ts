import { createHash } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { createRandom } from "@artrip/core";
import { readPois, readQueries, readSequences, readTexts, readTravelTimes, readVisits } from "@artrip/data";
import { loadModel, recommend, saveModel, train } from "@artrip/recommenders";
import { beforeAll, expect, test } from "vitest";
import { SAMPLE } from "#test/cities";
import { ROOT, scratch } from "#test/files";
import { GEOJSON, OSRM, OVERPASS, POIS } from "#test/inputs";
import { use } from "#test/tensors";
import { sheetXml, workbook } from "#test/workbook";
import { readInstances } from "../benchmarks/src/planning/instances";
import { readLines } from "../packages/bench/src/exchange/submission";

beforeAll(() => use("simd"));

const SNIPPETS = [
  '"',
  ",",
  ";",
  "\n",
  "\r",
  "\t",
  " ",
  "\0",
  "-",
  ".",
  ":",
  "0",
  "99999999999999999999",
  "1e999",
  "NaN",
  "null",
  "{",
  "]",
  "__proto__",
  "é",
  "+25:00",
];
const VALUES = [null, -1, 0, 0.5, 1e9, 1e308, "x", "", [], {}, true];

function mutated(bytes, random) {
  let result = bytes;
  for (let edits = 1 + random.integer(3); edits > 0; edits--) {
    const [at, other] = [random.integer(result.length), random.integer(result.length)];
    const [inserted, removed] = [
      [Buffer.from(SNIPPETS[random.integer(SNIPPETS.length)]), random.integer(2)],
      [Buffer.from(String(random.integer(10))), 1],
      [Buffer.of(random.integer(256)), 1],
      [Buffer.of(), random.integer(random.uniform() < 0.1 ? result.length : 12)],
      [result.subarray(other, other + random.integer(40)), 0],
    ][random.integer(5)];
    result = Buffer.concat([result.subarray(0, at), inserted, result.subarray(at + removed)]);
  }
  return result;
}

/** Changes one value of a model and mends the checksum, so that the change reaches the code behind it. */
function forged(text, random) {
  const content = JSON.parse(text.split("\n")[1]);
  for (let parent = content; ; ) {
    const key = random.shuffled(Object.keys(parent))[0];
    if (
      typeof parent[key] === "object" &&
      Object.keys(parent[key] ?? {}).length > 0 &&
      random.uniform() < 0.85
    )
      parent = parent[key];
    else {
      parent[key] = VALUES[random.integer(VALUES.length)];
      break;
    }
  }
  const body = JSON.stringify(content);
  const head = {
    ...JSON.parse(text.split("\n")[0]),
    sha256: createHash("sha256").update(body).digest("hex"),
  };
  return `${JSON.stringify(head)}\n${body}`;
}

function refuseNonFinite(key, value) {
  if (typeof value === "number" && !Number.isFinite(value)) throw new Error(`${key} is ${value}`);
  return value;
}

async function survives(count, attempt) {
  const outcomes = { result: 0, refusal: 0 };
  for (let seed = 0; seed < count; seed++) {
    try {
      JSON.stringify(await attempt(createRandom(seed)), refuseNonFinite);
      outcomes.result++;
    } catch (error) {
      expect(error.name, `seed ${seed}: ${error.stack}`).toBe("InputError");
      expect(error.message, `seed ${seed}`).not.toMatch(/\bundefined\b.*\bundefined\b/);
      outcomes.refusal++;
    }
  }
  return outcomes;
}

function answers(model) {
  const [start, end] = [model.pois[0].id, model.pois.at(-1).id];
  return recommend(model, {
    start,
    end,
    length: 4,
    alternatives: 2,
    maxMinutes: 600,
    startTime: new Date(0),
    timeZone: "UTC",
  });
}

const sample = (name) => readFileSync(join(SAMPLE, name), "utf8");
const visits = sample("visits.csv").split("\n").slice(0, 25);
const objects = visits
  .slice(1)
  .map((line) => line.split(","))
  .map(([user, poi, time]) => ({ user, poi, time: Date.parse(`${time}Z`) }));
async function throughTraining(path, pois) {
  const { dataset, report } = await readVisits(path, { pois, timeZone: "Europe/Paris" });
  return [dataset, report, answers(await train(dataset))];
}

const folder = scratch({ "visits.csv": visits.join("\n"), "pois.csv": POIS });
const { pois } = await readPois(join(folder, "pois.csv"));
const nested = objects
  .slice(0, 6)
  .map(({ poi, time }) => ({ createdAt: time, venue: { id: poi, kinds: ["Park"] } }));
const cells = [
  ["user", "poi", "time"],
  ...objects.slice(0, 6).map(({ user, poi, time }) => [user, poi, new Date(time)]),
];
const INSTANCE = "4 1 2 1\n0 200\n0 0 0 0 0 0 0 0 100\n1 1 1 10 5 1 1 1 20 60\n2 3.5 1 10 7 1 1 1 0 80\n";
const PREDICTIONS = 'dataset,seed,fold,trip,recommended\ntown,0,1,t1,"[1,2,3]"\ntown,0,2,t2,"[4,2,1]"\n';
/** Infinity is a travel time, so it is left out before the check for numbers that are not finite. */
const travel = async (path, options) =>
  (await readTravelTimes(path, options)).filter(({ minutes }) => minutes !== Infinity);

test.each([
  ["CSV visits", visits.join("\n"), throughTraining],
  [
    "visits with worded dates",
    visits
      .join("\n")
      .replaceAll("2020-01-", "Jan 2020 ")
      .replace(/Jan 2020 (\d+)/g, "$1 Jan 2020"),
    throughTraining,
  ],
  ["JSON visits", JSON.stringify(objects), throughTraining],
  ["JSON Lines visits", objects.map((object) => JSON.stringify(object)).join("\n"), throughTraining],
  ["POI files", sample("pois.csv"), (path) => throughTraining(join(folder, "visits.csv"), path)],
  ["queries", sample("queries.csv"), readQueries],
  ["travel times", sample("travel.csv"), travel],
  ["travel matrices", ",a,b,c\na,0,2,Infinity\nb,2,0,\nc,2.5,2,0", (path) => travel(path, { pois })],
  ["OSRM tables", JSON.stringify(OSRM), (path) => travel(path, { pois })],
  [
    "POI files with hours",
    "id,X,Y,stay_minutes,opening_hours,score\na,1,2,15,Mo 9:00-17:00,3\nb,1,2,,,",
    readPois,
  ],
  ["GeoJSON files", JSON.stringify(GEOJSON), readPois],
  ["Overpass files", JSON.stringify(OVERPASS), readPois],
  [
    "nested JSON visits",
    JSON.stringify({ page: { items: nested } }),
    (path) => readVisits(path, { columns: { category: "venue.kinds.0" } }),
  ],
  [
    "second visits files with bad rows skipped",
    visits.join("\n"),
    (path) => readVisits([join(folder, "visits.csv"), path], { skipBadRows: true }),
  ],
  // A checksum guards a gzip file, so half of these are mutated before they are packed.
  [
    "gzip files",
    visits.join("\n"),
    readVisits,
    (bytes, random) => (random.uniform() < 0.5 ? gzipSync(bytes) : mutated(gzipSync(bytes), random)),
  ],
  ["tables of sequences", visits.join("\n"), readSequences],
  ["JSON sequences", '{"u1":[1,2,3],"u2":["a","b"],"u3":[4,5,6,7]}', readSequences],
  ["JSON texts", '["Once upon a time","There was a moth"]', readTexts],
  ["orienteering instances", INSTANCE, readInstances],
  ["predictions", PREDICTIONS, (path) => readLines(path, "mine")],
  ["workbooks", workbook({ log: cells }), readVisits],
  ["sheets", sheetXml(cells), readVisits, (bytes) => workbook({ log: bytes })],
])("1,500 mutated %s give a result or a clear error", async (_, text, read, pack = (bytes) => bytes) => {
  const { result, refusal } = await survives(1500, (random) => {
    writeFileSync(join(folder, "mutant"), pack(mutated(Buffer.from(text), random), random));
    return read(join(folder, "mutant"));
  });
  expect(Math.min(result, refusal)).toBeGreaterThan(15);
});

const formatOne = (kind) => readFileSync(join(ROOT, `test/fixtures/format-1-${kind}.model`), "utf8");
const fresh = await train(
  (await readVisits(join(SAMPLE, "visits.csv"), { pois: join(SAMPLE, "places.csv") })).dataset,
);

test.each([
  ["format 1 route", formatOne("route")],
  ["format 1 network", formatOne("network")],
  ["format 2 route", await saveModel(fresh)],
])("5,000 mutated %s model files give a result or a clear error", async (_, text) => {
  const { result, refusal } = await survives(5000, async (random) => {
    const model = await loadModel(
      random.uniform() < 0.5 ? forged(text, random) : String(mutated(Buffer.from(text), random)),
    );
    try {
      return answers(model);
    } finally {
      model.dispose();
    }
  });
  expect(Math.min(result, refusal)).toBeGreaterThan(15);
});
