import { join } from "node:path";
import { loadCity, parseTime, readQueries, readVisits } from "@artrip/data";
import { describe, expect, test } from "vitest";
import { hasData, scratch } from "#test/files";

function read(content, { pois, ...options } = {}) {
  const folder = scratch({ visits: content, pois: pois ?? "" });
  return readVisits(join(folder, "visits"), { ...options, pois: pois && join(folder, "pois") });
}
const outline = ({ pois, trips }) =>
  trips.map(({ visits }) => visits.map(({ poi, hour }) => `${pois[poi].id}@${hour}`).join(" "));
const outlineOf = async (...args) => outline((await read(...args)).dataset);

const ROWS = [
  ["u", "007", "2024-05-31 09:30", "1.5"],
  ["u", "é", "2024-05-31 14:05", "2.5"],
  ["u", "7", "2024-05-31 11:00", "3"],
];
const HEAD = ["user", "poi", "time", "lat"];
const csv = (separator = ",", head = HEAD) => [head, ...ROWS].map((row) => row.join(separator)).join("\n");
const objects = ROWS.map((row) => Object.fromEntries(row.map((value, at) => [HEAD[at], value])));

test.each(
  Object.entries({
    commas: [csv()],
    "tabs and CRLF": [csv("\t").replaceAll("\n", "\r\n")],
    "semicolons and decimal commas": [csv(";").replace(/(\d)\.(\d)/g, "$1,$2")],
    "spaces and quotes": [csv(", ").replace("007", '"007"')],
    "a byte-order mark, a title and empty rows": [
      `\uFEFFMy trips, 2024\n\n${csv().replaceAll("\n", "\n,,,\n")}\n\n`,
    ],
    "other headers": [csv("|", ["User ID", "VenueId", "Check-in Time", "Latitude"])],
    "date and time apart": [csv(",", ["user", "poi", "date,time", "lat"]).replaceAll(" ", ",")],
    "named columns": [
      csv(",", ["who", "where", "at", "y"]),
      { columns: { user: "who", poi: "where", time: "at" } },
    ],
    "no header": [ROWS.map((row) => row.join("\t")).join("\n"), { columns: { user: 1, poi: 2, time: 3 } }],
    JSON: [JSON.stringify(objects, null, 2)],
    "JSON in a wrapper": [
      JSON.stringify({
        version: 1,
        visits: objects.map(({ poi, ...rest }) => ({ ...rest, venue: { id: poi } })),
      }),
    ],
    "JSON Lines": [objects.map((object) => JSON.stringify(object)).join("\n\n")],
    "another encoding": [Buffer.from(csv(), "latin1"), { encoding: "windows-1252" }],
  }),
)("reads %s", async (_, args) => expect(await outlineOf(...args)).toEqual(["007@9 7@11 é@14"]));

test.each([
  "1717165800",
  "1717165800000",
  "2024-05-31T14:30:00Z",
  "2024-05-31T14:30:00.000",
  "2024/5/31 14:30",
  "31/05/2024 14:30",
  "31.05.24 14:30:00",
  "5/31/2024 2:30 PM",
  "5/31/24, 2:30:00 pm",
  "31-May-24 14:30",
  "Friday, May 31st, 2024 at 2:30 p.m.",
  "Fri May 31 14:30:00 +0000 2024",
  "Fri, 31 May 2024 14:30:00 GMT",
  "20240531T143000Z",
  "45443.604166667",
  "2024-05-31 16:30+02:00",
  "2024-05-31 09:30:00-05",
])("reads the time %s", (text) => expect(parseTime(text).seconds).toBe(1717165800));

test.each([
  ["its own offset", "2024-05-31T23:30:00+09:00", "America/New_York", 23],
  ["the zone, for a moment", "1717165800", "Asia/Kolkata", 20],
  ["the zone, for Z", "2024-01-31T14:30Z", "Europe/Paris", 15],
  ["the clock as written", "2024-03-31 03:30", "Europe/Paris", 3],
  ["UTC, with nothing else", "1717165800", undefined, 14],
])("the hour comes from %s", async (_, time, timeZone, hour) =>
  expect(await outlineOf(`user,poi,time\nu,a,${time}`, { timeZone })).toEqual([`a@${hour}`]),
);

test("a local time is placed in its zone, on the days that clocks change too", () => {
  const utc = (text) =>
    new Date(1000 * parseTime(text, { timeZone: "Europe/Paris" }).seconds).toISOString().slice(11, 16);
  expect(["2024-03-31 01:30", "2024-03-31 03:30", "2024-10-27 02:30", "2024-10-27 03:30"].map(utc)).toEqual([
    "00:30",
    "01:30",
    "00:30",
    "02:30",
  ]);
});

test("one date settles the order for its whole column", async () => {
  const file = "user,poi,time\nu,a,01/02/2024 09:00\nu,b,02/01/2024 09:00";
  await expect(read(file)).rejects.toThrow(
    /line 2, column time: "01\/02\/2024 09:00" could have its day or its month first.*--date-format/,
  );
  expect(await outlineOf(file, { dateFormat: "DD/MM/YYYY" })).toEqual(["b@9", "a@9"]);
  expect(await outlineOf(`${file}\nu,c,02/13/2024 09:00`)).toEqual(["a@9", "b@9", "c@9"]);
});

test("splits at gaps, merges revisits and notes a return", async () => {
  const hours = { 1: "h", 2: "a", 3: "a", 4: "b", 5: "a", 13: "h", 22: "c" };
  const file = `user,poi,time\n${Object.entries(hours)
    .map(([hour, poi]) => `u,${poi},2024-05-31 ${hour}:00`)
    .join("\n")}\n\nv,a,1970-01-01 00:00`;
  const { dataset, report } = await read(file);
  expect(outline(dataset)).toEqual(["h@1 a@2 b@4", "c@22", "a@0"]);
  expect(dataset.trips[0]).toMatchObject({
    id: "u-1",
    returned: true,
    visits: [{ stay: 0 }, { stay: 3600, records: 3 }, { stay: 0 }],
  });
  expect(report).toMatchObject({
    rows: 8,
    mergedRows: 3,
    emptyRows: 1,
    implausibleExamples: ["line 10: 1970-01-01T00:00:00.000Z"],
  });
  expect(await outlineOf(file, { gapHours: 9 })).toHaveLength(2);
});

test("without times the order is the order column's or the rows', and users do not share a trip", async () => {
  const { dataset } = await read("trip,user,poi,order\n1,u,10,2\n1,v,9,1\n1,u,x,1\n1,v,10,1");
  expect(dataset.pois.map(({ id }) => id)).toEqual(["9", "10", "x"]);
  expect(dataset.trips.map(({ visits }) => visits.map(({ poi }) => poi))).toEqual([
    [2, 1],
    [0, 1],
  ]);
});

test("categories match in any letter case", async () => {
  const { dataset } = await read("trip,poi,category\n1,a,Park\n1,b,PARK");
  expect(dataset.pois.map(({ category }) => category)).toEqual(["Park", "Park"]);
});

test("the POI file is the catalogue", async () => {
  const { dataset } = await read("trip,poi\n1,a", {
    pois: 'ID;Name;Longitude;Latitude\nz;"=1+1; <b>";4,5;50\na;__proto__;;',
  });
  expect(dataset.pois).toEqual([
    { id: "z", name: "=1+1; <b>", lat: 50, lon: 4.5 },
    { id: "a", name: "__proto__" },
  ]);
});

test.each([
  ['title\nuser,poi,time\nu,"a\nb",1\nu,a,31/31/2024', {}, 'line 5, column time: "31/31/2024" is not a time'],
  ["user,poi,time\nu,,1", {}, 'line 2, column poi: "" is empty'],
  ["user,poi,time\nu,a,1.71717E+09", {}, "scientific notation"],
  ["trip,poi\n1,a\nTotal", {}, 'line 3 has only "Total" for 2 columns'],
  ["trip,user,poi\n1,u,a\n1,,b", {}, "other rows of trip 1 have a user"],
  ['// saved\n[{"a":1}]', {}, "looks like JSON with other text above it"],
  ["trip,poi,time\n1,a,23:00\n1,b,00:30", {}, "may be past midnight"],
  ["user,poi\nu,a,b", {}, "line 2 has 3 values for 2 columns"],
  ['user,poi\nu,"a\nu,b', {}, "line 2: Quoted field unterminated"],
  ["user,poi,lat\nu,a,91", {}, 'column lat: "91" is not a number from -90 to 90'],
  ["user,poi\nu,b", { pois: "poi\na" }, 'line 2, column poi: "b" is not in'],
  ["user,poi,poi\nu,a,b", {}, 'two columns called "poi"'],
  ["user,poi,scan_time\nu,a,1", {}, 'Pass --columns "time=scan_time"'],
  ["u\ta\t1", {}, "has no column for poi"],
  ["poi,lat\na,1", {}, "no column for trip, user or time"],
  ["user,poi", {}, "has no visits"],
  ["", {}, "is empty"],
  ['[{"user":"u","poi":12345678901234567890}]', {}, "item 1, column poi"],
  [Buffer.from("user,poi\nu,é", "latin1"), {}, "--encoding"],
  ["user,poi,time\nu,a,1", { timeZone: "Mars/Olympus" }, "time zone must be"],
])("%j is an error that says why", (content, options, message) =>
  expect(read(content, options)).rejects.toThrow(message),
);

test("reads queries with and without times", async () => {
  const queries = await readQueries(
    join(scratch({ q: "Start;End;Length;Start Time\n007;b;4;09:30\n\nb;c;3;" }), "q"),
  );
  expect(queries).toMatchObject([
    { start: "007", length: 4, startTime: { seconds: 34_200, hasDate: false } },
    { end: "c", startTime: undefined },
  ]);
  expect(queries[1].where()).toBe("line 4");
});

test("a query with no start of its own takes the option's, and is refused without one", async () => {
  const folder = scratch({ none: "max_minutes\n120", some: "start,length\na,3\n,4" });
  const starts = async (name, options) =>
    (await readQueries(join(folder, name), options)).map(({ start }) => start);
  expect([await starts("none", { start: "h" }), await starts("some", { start: "h" })]).toEqual([
    ["h"],
    ["a", "h"],
  ]);
  await expect(starts("none")).rejects.toThrow("no column for start");
  await expect(starts("some")).rejects.toThrow("line 3, column start");
});

describe.skipIf(!hasData("photos"))("the raw photo logs", () => {
  test.each([
    ["glasgow", "Glas"],
    ["osaka", "Osak"],
  ])("give exactly the trips of %s", async (city, code) => {
    const { dataset } = await readVisits(
      join(process.env.ARTRIP_DATA, `../photos/userVisits-${code}-allPOI.csv`),
    );
    const detail = ({ pois, trips }) =>
      trips.map(({ id, user, visits }) => [
        id,
        user,
        visits.map(({ poi, arrival, hour, records }) => [pois[poi].id, arrival, hour, records]),
      ]);
    expect(detail(dataset)).toEqual(detail(await loadCity(city)));
  });
});
