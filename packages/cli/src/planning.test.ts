import { spawn } from "node:child_process";
import { once } from "node:events";
import { copyFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { SAMPLE } from "#test/cities";
import { artrip, ROOT, scratch } from "#test/files";

const NEAR = "a,48.1,11.5\nb,48.103,11.504\nc,48.106,11.501\nd,48.104,11.497";
const poisOf = (rows = NEAR) => `poi,lat,lon\n${rows}`;
const clock = (minutes) => new Date(60_000 * minutes).toISOString().slice(11, 16);

/** Six people who each went a, b, c, d from 09:00, with `gap` minutes between arrivals. */
function logOf(gap, stay) {
  const rows = [1, 2, 3, 4, 5, 6].flatMap((day) =>
    [..."abcd"].map((poi, at) => {
      const times = [0, ...(stay ? [stay] : [])].map(
        (later) => `2024-05-1${day} ${clock(540 + gap * at + later)}`,
      );
      return [`u${day}`, poi, ...times].join();
    }),
  );
  return [`user,poi,time${stay ? ",departure" : ""}`, ...rows].join("\n");
}

function trained(files, flags = "") {
  const cwd = scratch({ "pois.csv": poisOf(), "visits.csv": logOf(60), ...files });
  const training = artrip(`train --visits visits.csv --pois pois.csv --no-evaluate --out m ${flags}`.trim(), {
    cwd,
  });
  const run = (line) => artrip(`recommend --model m ${line}`, { cwd });
  const stops = (line) => JSON.parse(run(`${line} --format json`).stdout).results[0].itineraries[0].stops;
  return { cwd, training, run, stops };
}

const A_TO_D = "--start a --end d --length 4 --start-time 09:00";
const column = (stops, key) => stops.map((stop) => stop[key]);

describe("in a city with a metro, where everyone stayed 90 minutes and rode 20", () => {
  const files = {
    "pois.csv": poisOf("a,48.1,11.5\nb,48.19,11.5\nc,48.19,11.63\nd,48.1,11.63"),
    "visits.csv": logOf(110),
    "travel.csv": "from,to,minutes\na,b,20\nb,c,20\nc,d,20\na,c,25\nb,d,25\na,d,20",
  };

  test("travel times given to train reveal the stays", () => {
    const stops = trained(files, "--travel-times travel.csv").stops(`${A_TO_D} --travel-times travel.csv`);
    expect(column(stops, "arrival")).toEqual(["09:00", "09:20", "11:10", "13:00"]);
  });

  test("with none, arrivals are still as far apart as the log's, and most of that is the stay", () => {
    const [, second, third] = trained(files).stops(A_TO_D);
    expect(second.stayMinutes + third.travelMinutes).toBeCloseTo(110, 0);
    expect(second.stayMinutes).toBeGreaterThan(60);
  });
});

test("a log's departures give the stays", () => {
  expect(column(trained({ "visits.csv": logOf(180, 20) }).stops(A_TO_D), "stayMinutes")).toEqual([
    0, 20, 20, 0,
  ]);
});

describe("a place at 0,0", () => {
  const town = trained({ "pois.csv": poisOf(NEAR.replace("48.103,11.504", "0,0")) });

  test("is reported when it is read", () =>
    expect(town.training.stderr).toMatch(/\bb\b.*far from|far from.*\bb\b/is));

  test("is not chosen unasked", () => {
    expect(column(town.stops("--start a --end d --length 3"), "id")).toEqual(["a", "c", "d"]);
    expect(town.run(A_TO_D)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("far from all the others"),
    });
  });

  test("is reached on a later day, which is marked", () => {
    expect(town.run(`${A_TO_D} --include b --travel walk`).stdout).toMatch(/\d\d:\d\d \+\d+ days/);
  });
});

describe("in a plain town", () => {
  const town = trained({
    "slow.csv": "from,to,minutes\na,b,600",
    "legs.csv": "from,to,minutes\na,d,70",
    "unknown.csv": "start,end,length,max_time,avoid\na,d,3,60,b",
    "misspelt.csv": "start,end,length\na,d,3\na,zz,3\na,d,1",
    "mixed.csv": 'start,end,length,max_minutes,days\na,d,3,,\na,d,4,5,\na,d,9,,\n"48.1,11.5",,,200,2',
  });

  test("a slow leg of one's own is avoided", () => {
    expect(column(town.stops("--start a --end d --length 3 --travel-times slow.csv"), "id")).toEqual([
      "a",
      "c",
      "d",
    ]);
  });

  test("clocks follow the zone across a change", () => {
    const stops = town.stops(
      "--start a --end d --length 2 --travel-times legs.csv --start-time 2025-03-30T00:30 --time-zone Europe/London",
    );
    expect(column(stops, "arrival")).toEqual(["2025-03-30T00:30:00+00:00", "2025-03-30T02:40:00+01:00"]);
  });

  test("--start fills in a queries file that has no start", () => {
    const queries = join(scratch({ "short.csv": "length\n2\n3" }), "short.csv");
    const { results } = JSON.parse(town.run(`--queries ${queries} --start b --format json`).stdout);
    expect(results.map(({ itineraries: [{ stops }] }) => [stops[0].id, stops.length])).toEqual([
      ["b", 2],
      ["b", 3],
    ]);
  });

  test("an unknown column of a queries file is refused, with the nearest known one", () => {
    expect(town.run("--queries unknown.csv")).toMatchObject({
      status: 2,
      stdout: "",
      stderr: expect.stringMatching(
        /"max_time" \(the nearest known is "max_minutes"\) and "avoid" .*"exclude"\)/,
      ),
    });
  });

  test("every mistake in a queries file is listed before any query is answered", () => {
    expect(town.run("--queries misspelt.csv")).toMatchObject({
      status: 2,
      stdout: "",
      stderr: expect.stringMatching(/line 3: There is no POI "zz".*line 4: .*length must be/s),
    });
  });

  test("a query that cannot be met is reported in its place, and the others are answered", () => {
    const { status, stdout } = town.run("--queries mixed.csv --format json");
    const { results } = JSON.parse(stdout);
    expect(status).toBe(2);
    expect(results.map(({ error }) => error?.field)).toEqual([undefined, "maxMinutes", "length", undefined]);
    expect(results[3].itineraries[0].stops.at(-1).day).toBe(2);
  });
});

test("a POI file alone is enough to plan from, and hours that cannot be read are located", () => {
  const header = "poi,score,stay_minutes,opening_hours\n";
  const cwd = scratch({
    "good.csv": `${header}a,,,\nb,5,30,10:00-11:00\nc,9,30,15:00-16:00`,
    "bad.csv": `${header}a,,,\nb,5,30,whenever`,
  });
  const run = (file) =>
    artrip(`recommend --pois ${file} --start a --end a --start-time 09:00 --max-minutes 120 --format json`, {
      cwd,
    });
  expect(JSON.parse(run("good.csv").stdout).results[0].itineraries[0]).toMatchObject({
    score: 5,
    stops: [{ id: "a", departure: "10:00" }, { id: "b", waitMinutes: 0, departure: "10:30" }, { id: "a" }],
  });
  expect(run("bad.csv")).toMatchObject({
    status: 0,
    stderr: expect.stringMatching(/bad.csv, line 3.*"whenever"/),
  });
});

test("pois searches names and categories in any letter case, and its CSV reads back", () => {
  const places = ["pois", "--pois", join(SAMPLE, "places.csv")];
  const { stdout } = artrip([...places, "FOOD", "cafe", "--format", "csv"]);
  const again = artrip("pois --pois found.csv --format json", { cwd: scratch({ "found.csv": stdout }) });
  expect(JSON.parse(again.stdout).pois).toMatchObject([
    { id: "p11", stayMinutes: 50, openingHours: "08:00-22:00" },
  ]);
});

test("the example server answers, and tells a mistake from a request that cannot be met", async () => {
  const { cwd } = trained({});
  symlinkSync(join(ROOT, "packages/cli/node_modules"), join(cwd, "node_modules"));
  copyFileSync(join(ROOT, "examples/server.mjs"), join(cwd, "server.mjs"));
  const server = spawn(process.execPath, ["server.mjs", "m", "0"], { cwd });
  try {
    const address = String(await once(server.stdout, "data")).trim();
    const queries = ["start=a&maxMinutes=240", "start=zz&length=3", "start=a&maxMinutes=1"];
    const replies = await Promise.all(queries.map((query) => fetch(`${address}/?${query}`)));
    expect(column(replies, "status")).toEqual([200, 400, 422]);
    expect((await replies[0].json()).results[0].itineraries[0].stops[0].id).toBe("a");
  } finally {
    server.kill();
  }
});
