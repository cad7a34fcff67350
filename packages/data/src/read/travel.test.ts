import { parsePois, parseTravelTimes } from "@artrip/data/browser";
import { expect, test } from "vitest";
import { fileOf, OSRM, POIS } from "#test/inputs";
import { workbook } from "#test/workbook";

const { pois } = await parsePois(fileOf(POIS));
const read = async (content, options) =>
  (await parseTravelTimes(fileOf(content), { pois, ...options })).map(
    ({ from, to, minutes }) => `${from}${to} ${minutes}`,
  );

test.each(
  Object.entries({
    "a list": "from,to,minutes\na,b,2.5\nb,a,Infinity",
    "a matrix": ",a,b\na,0,2.5\nb,Infinity,0",
    "a matrix with a title, a labelled corner and decimal commas":
      "Minutes by tram\nfrom/to;a;b\na;0;2,5\nb;inf;0",
    "a matrix whose corner reads from": "from\ta\tb\na\t\t2.5\nb\tInf\t",
    "a matrix with empty rows and columns": ",a,b,,\n,,,,\na,0,2.5,,\nb,∞,0,,",
    "a matrix in a workbook": workbook({
      m: [
        ["", "a", "b"],
        ["a", 0, 2.5],
        ["b", "Infinity", 0],
      ],
    }),
    "OSRM's table for some of the POIs": {
      durations: [
        [0, 150],
        [null, 0],
      ],
      sources: OSRM.sources.slice(0, 2),
      destinations: OSRM.sources.slice(0, 2),
    },
  }),
)("reads %s", async (_, content) => expect(await read(content)).toEqual(["ab 2.5", "ba Infinity"]));

test("a matrix's empty cell gives no time", async () =>
  expect(await read(",a,b,c\na,0,,n/a\nb,1,0")).toEqual(["ba 1"]));

test("OSRM's table is matched by coordinates, in whatever order the POIs are", async () =>
  expect(await read(OSRM, { pois: pois.toReversed() })).toEqual(expect.arrayContaining(["ab 1", "dc 32"])));

test("OSRM's table without waypoints follows the order of the POIs", async () =>
  expect(await read({ durations: OSRM.durations })).toEqual(await read(OSRM)));

test.each([
  ["from,to,minutes\na,b,3\nb,z,4", "unknown-name", 'file, line 3, column to: There is no POI "z"'],
  ["from,to,minutes\na,b,3\na,b,4", "conflict", "line 3, column minutes"],
  ["from,to,minutes\na,b,NaN", "invalid-value", "line 2, column minutes"],
  [",a,z\na,0,1", "unknown-name", "column 3 of the header"],
  [",a,b\na,0,-1", "invalid-value", "line 2, column b"],
  [",a,b\na,0,1\na,0,1", "conflict", 'line 3: "a" is listed twice'],
  ["src,dst,cost\na,b,1\nb,c,2", "bad-file", "has no column for from"],
  [",a,b\na,0,#REF!", "invalid-value", 'column b: "#REF!" is a spreadsheet\'s error'],
  [
    { ...OSRM, sources: OSRM.sources.map(() => ({ location: [11.5, 49.9], distance: 200_000 })) },
    "bad-file",
    "sources 1: OSRM moved this point 200 km",
  ],
  [{ durations: [[0]] }, "bad-file", "there are 4 POIs"],
  [
    { ...OSRM, sources: OSRM.sources.map(({ location }) => ({ location: location.toReversed() })) },
    "bad-file",
    "longitude first",
  ],
])("%j is refused with its place", (content, code, message) =>
  expect(read(content)).rejects.toMatchObject({ code, message: expect.stringContaining(message) }),
);

test("the report has the unused columns and the skipped rows", async () => {
  let report;
  await read("from,to,minutes,km\na,b,3,1\nb,z,4,1", {
    skipBadRows: true,
    onReport: (given) => (report = given),
  });
  expect(report).toMatchObject({ rows: 1, skippedRows: 1, unusedColumns: ["km"] });
});

test("OSRM's legs of no time are refused between places that are far apart, and only there", async () => {
  const durations = [
    [0, 0],
    [0, 0],
  ];
  const apart = (degrees) => [
    { id: "a", lat: 50, lon: 12 },
    { id: "b", lat: 50 + degrees, lon: 12 },
  ];
  expect(await read({ durations }, { pois: apart(0.002) })).toEqual(["ab 0", "ba 0"]);
  await expect(read({ durations }, { pois: apart(0.05) })).rejects.toThrow("no time to the 6 km");
});
