import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import { SAMPLE, SAMPLE_FLAGS } from "#test/cities";
import { artrip, hasData, scratch } from "#test/files";

const NO_CITIES = { env: { ARTRIP_DATA: "", XDG_CACHE_HOME: scratch(), HOME: scratch() } };
const idsIn = ({ stdout }) =>
  JSON.parse(stdout).results.map(({ itineraries }) =>
    itineraries.map(({ stops }) => stops.map((stop) => stop.id)),
  );

test.each(["", "trips", "train", "recommend", "bench", "worker"])(
  "artrip %s --help has an example",
  (command) => {
    expect(artrip(`${command} --help`.trim())).toMatchObject({
      status: 0,
      stdout: expect.stringContaining(`Example:\n  artrip ${command}`),
    });
  },
);

test.each([
  ["bench --folds 1", "whole number from 2 up"],
  ["bench ablaton", 'Did you mean "ablation"?'],
  ["bench --city osaka", "or set ARTRIP_DATA to a folder"],
  ["bench --backend tensorflow", "npm install @tensorflow/tfjs-node-gpu"],
  ["bench sequences --folds 2", "unknown option '--folds'"],
  ["trips --visits nowhere.csv", "Cannot read nowhere.csv"],
  ["train --city glasgow --out no/such/model", "not a folder that can be written to"],
  ["recommend --model m --start a", "Give --start with --length"],
])("artrip %s exits with 2 and says why", (line, message) => {
  expect(artrip(line, { env: { ...NO_CITIES.env, NODE_PATH: "" } })).toMatchObject({
    status: 2,
    stdout: "",
    stderr: expect.stringContaining(message),
  });
});

test("without Glasgow the bench runs the town, labels every table and shows no published figure", () => {
  const { status, stdout, stderr } = artrip("bench --epochs 1 --folds 2 --seeds 1", NO_CITIES);
  expect([status, stderr]).toEqual([0, expect.stringContaining("Running on a synthetic town instead")]);
  expect(stdout.match(/^## .*/gm).map((title) => title.includes("SYNTHETIC"))).toEqual([true, true, true]);
  expect(stdout).not.toMatch(/published/i);
});

test.each(["UTC", "Asia/Tokyo"])("Foursquare's hour is local when the machine is in %s", (TZ) => {
  const rows = ["a", "b", "c"].map(
    (poi, at) => `470\t${poi}\tc1\tBar\t40.7\t-74\t-240\tSat Jun 09 02:3${at}:00 +0000 2012`,
  );
  const options = { cwd: scratch({ "nyc.txt": rows.join("\n") }), env: { TZ } };
  const { stdout } = artrip(
    "trips --visits nyc.txt --columns user,poi,_,category,lat,lon,offset,time --format json",
    options,
  );
  expect(JSON.parse(stdout).trips[0].stops[0]).toEqual({ id: "a", hour: 22 });
});

test.skipIf(!hasData())("a public city needs no earlier step, and shows real names", () => {
  expect(
    artrip(["recommend", "--city", "glasgow", "--start", "1", "--end", "glasgow green", "--length", "5"])
      .stdout,
  ).toContain("1. Glasgow Central railway station");
});

describe("with a trained model", () => {
  const names = { Castle: "=1+1", Harbour: '"<b>&"""', Station: "__proto__" };
  const pois = readFileSync(join(SAMPLE, "pois.csv"), "utf8").replace(
    /Castle|Harbour|Station/g,
    (name) => names[name],
  );
  const cwd = scratch({
    "pois.csv": pois,
    "queries.csv": "start,end,length,start_time\np01,p10,4,13:30\np04,p04,5,",
    "travel.csv": "from,to,minutes\np10,p01,1",
  });
  const recommend = (flags) => artrip(`recommend --model m ${flags}`, { cwd });
  const awkward = (format) =>
    recommend(`--start __proto__ --end p10 --length 3 --include =1+1 --format ${format}`).stdout;

  beforeAll(() => {
    const { stdout } = artrip(
      ["train", "--visits", join(SAMPLE, "visits.csv"), "--pois", "pois.csv", "--out", "m"],
      { cwd },
    );
    expect(stdout).toMatch(/Held-out scores on 29 trips.*route .*popularity/s);
  });

  test("answers a file of queries under constraints", () => {
    const answers = recommend(
      "--queries queries.csv --include p09 --exclude p12,p03 --alternatives 2 --format json",
    );
    expect(idsIn(answers).map((own) => own.map((ids) => ids.length))).toEqual([
      [4, 4],
      [5, 5],
    ]);
    expect(
      idsIn(answers)
        .flat()
        .every((ids) => ids.includes("p09") && !ids.includes("p12") && !ids.includes("p03")),
    ).toBe(true);
    expect(JSON.parse(answers.stdout).results[0].itineraries[0].stops[0].arrival).toBe("13:30");
    expect(recommend("--queries queries.csv --max-minutes 5")).toMatchObject({
      status: 2,
      stdout: expect.stringContaining("maxMinutes is 5"),
      stderr: expect.stringContaining("queries.csv, line 2: maxMinutes is 5"),
    });
  });

  test("takes one's own travel times, and writes arrivals in the start's zone", () => {
    const { stdout } = recommend(
      "--start p01 --end p10 --length 2 --travel-times travel.csv --start-time 2025-06-01T09:00 --time-zone Asia/Tokyo --format csv",
    );
    expect(stdout).toMatch(/,2025-06-01T09:01:00\+09:00,/);
  });

  test("names stay text in every format", () => {
    const expected = ["__proto__", "=1+1", '<b>&"'];
    expect(JSON.parse(awkward("json")).results[0].itineraries[0].stops.map((stop) => stop.name)).toEqual(
      expected,
    );
    expect(
      JSON.parse(awkward("geojson"))
        .features.slice(1)
        .map(({ properties }) => properties.name),
    ).toEqual(expected);
    expect(awkward("table")).toMatch(/1\. __proto__.*2\. =1\+1.*3\. <b>&"/s);
    expect(awkward("csv")).toMatch(/,__proto__,.*,'=1\+1,.*,"<b>&""",/s);
    expect(awkward("gpx")).toContain("<name>&lt;b&gt;&amp;&quot;</name>");
    const page = awkward("html");
    expect(page).not.toContain("<b>&");
    expect(page).toMatch(/<svg.*&lt;b&gt;&amp;.*<\/svg>/s);
  });

  test("a failed train leaves the model and the input as they were", () => {
    const contents = () => readdirSync(cwd).map((name) => readFileSync(join(cwd, name), "utf8"));
    const before = contents();
    expect(artrip(["train", ...SAMPLE_FLAGS, "--out", "m", "--method", "nothing"], { cwd }).status).toBe(2);
    expect(artrip("train --visits pois.csv --out pois.csv", { cwd }).stderr).toContain(
      "would overwrite the input",
    );
    expect(contents()).toEqual(before);
  });
});
