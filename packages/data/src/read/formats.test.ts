import { gzipSync } from "node:zlib";
import { parseVisits } from "@artrip/data/browser";
import { expect, test } from "vitest";
import { fileOf, POIS, VISIT_ROWS, VISITS } from "#test/inputs";
import { sheetXml, workbook } from "#test/workbook";

const read = (content, options) => parseVisits(fileOf(content), options);
const datasetOf = async (...args) => (await read(...args)).dataset;
const notesOn = async (...args) => (await read(...args)).report.files[0].notes.join();

const HEAD = ["user", "poi", "time"];
const dated = VISIT_ROWS.map(([user, poi, time]) => [user, poi, new Date(`${time}Z`)]);
const checkIns = VISIT_ROWS.map(([user, poi, time]) => ({
  createdAt: time,
  user: { id: user },
  venue: { id: poi },
}));

test.each(
  Object.entries({
    gzip: gzipSync(VISITS),
    "gzipped JSON": gzipSync(JSON.stringify(checkIns)),
    "a workbook of text": workbook({ log: [HEAD, ...VISIT_ROWS] }),
    "a workbook with a title and date cells": workbook({ log: [["My trips"], [], HEAD, ...dated] }),
    "a workbook with the date and the clock apart": workbook({
      log: [
        ["user", "poi", "date", "time"],
        ...VISIT_ROWS.map(([user, poi, time]) => [
          user,
          poi,
          new Date(time.slice(0, 10)),
          new Date(`1899-12-30T${time.slice(11)}Z`),
        ]),
      ],
    }),
    "JSON deep in a wrapper": { meta: { code: 200 }, response: { checkins: { items: checkIns } } },
  }),
)("%s gives the same trips as CSV", async (_, content) =>
  expect(await datasetOf(content)).toEqual(await datasetOf(VISITS)),
);

test("one workbook can hold the visits and the POIs, and the report names the sheets left", async () => {
  const places = POIS.replace("name", "poi_name")
    .split("\n")
    .map((line) => line.split(","));
  const book = workbook({ places, log: [HEAD, ...VISIT_ROWS] });
  const { dataset, report } = await read(book, { pois: fileOf(book) });
  expect(dataset).toEqual(await datasetOf(VISITS, { pois: fileOf(POIS) }));
  expect(report.files[0].notes).toEqual(["These sheets were not read: places."]);
});

test("windows-1252 gives the names as typed", async () => {
  const bytes = Buffer.from("trip,poi\n1,\x8akoda\n1,Anne\x92s\n1,\x8cuvre", "latin1");
  const { pois } = await datasetOf(bytes, { encoding: "windows-1252" });
  expect(pois.map(({ id }) => id)).toEqual(["Anne’s", "Œuvre", "Škoda"]);
});

test("a column at any depth can be named, also inside a list", async () => {
  const venue = { id: "a", at: { gps: { n: 48.1, e: 11.5 } }, categories: [{ name: "Museum" }] };
  const columns = { lat: "venue.at.gps.n", lon: "venue.at.gps.e", category: "venue.categories[0].name" };
  expect((await datasetOf([{ trip: 1, venue }], { columns })).pois).toEqual([
    { id: "a", category: "Museum", lat: 48.1, lon: 11.5 },
  ]);
});

test("a file with no user is one person's, and the report says so", async () => {
  const items = checkIns.map(({ user: _, ...rest }) => rest);
  expect((await datasetOf({ items })).trips.map(({ visits }) => visits.length)).toEqual([4, 4, 4]);
  expect(await notesOn({ items })).toContain("one person's");
});

test("Foursquare's file is read by the documented recipe", async () => {
  const line = "470\t49bb\t4bf5\tCaf\xe9\t40.71\t-74.00\t-240\tTue Apr 03 18:00:09 +0000 2012";
  const columns = { user: 1, poi: 2, category: 4, lat: 5, lon: 6, offset: 7, time: 8 };
  expect(await datasetOf(Buffer.from(line, "latin1"), { columns, encoding: "windows-1252" })).toMatchObject({
    pois: [{ id: "49bb", category: "Café", lat: 40.71, lon: -74 }],
    trips: [{ visits: [{ hour: 14 }] }],
  });
});

test.each(["takenUnix", "shot_epoch", "scannedAt"])("the time column %s is found", async (header) => {
  const { report } = await read(`trip,poi,photoID,${header}\n1,a,1715688001,1715688000`);
  expect([report.columns.time, report.unusedColumns]).toEqual([header, ["photoID"]]);
});

test.each([
  ["trip,poi\n1,a", {}, /no time column/],
  ["trip,poi,time\n1,a,1715688000", {}, /taken as UTC/],
  ["trip,poi,time\n1,a,2024-05-14T12:00Z", {}, /taken as UTC/],
  ["trip,poi,time\n1,a,1715688000", { timeZone: "Asia/Tokyo" }, /^$/],
  ["trip,poi,time\n1,a,2024-05-14 12:00", {}, /^$/],
])("%j with %j gets the note %s", async (content, options, note) =>
  expect(await notesOn(content, options)).toMatch(note),
);

test("a column with values and no header is reported by its number", async () =>
  expect((await read("trip,poi,,\n1,a,x,")).report.unusedColumns).toEqual(["3"]));

test.each(["2024-05-13 23:50,2024-05-14 00:10", "2024-05-13 23:50,00:10", "2024-05-13T23:50+09:00,00:10"])(
  "the arrival and departure %s make a stay of 20 minutes",
  async (times) => {
    const [{ arrival, departure, stay }] = (await datasetOf(`user,poi,time,departure\nu,a,${times}`)).trips[0]
      .visits;
    expect([stay, departure - arrival]).toEqual([1200, 1200]);
  },
);

test("a departure before its arrival is reported", async () => {
  const { report } = await read("user,poi,time,departure\nu,a,2024-05-13 10:00,2024-05-13 09:00");
  expect(report.notes.join()).toContain("give no stay: 1, from file, line 2");
});

test("several files make one log, each in its own spelling", async () => {
  const later = fileOf("Venue;Visitor;When\nd;u5;15/05/2024 13:00", "later");
  const { dataset, report } = await parseVisits([fileOf(VISITS.replace(/u5,d.*/, "")), later]);
  expect([dataset, report.files.map(({ rows }) => rows), report.rows]).toEqual([
    await datasetOf(VISITS),
    [11, 1],
    12,
  ]);
});

test.each([
  ["other", "trip,user,poi,time\n1,u,a,1", "has a trip column"],
  ["file", VISITS, "is given twice"],
])("a second file %s with %j is refused", (name, content, message) =>
  expect(parseVisits([fileOf(VISITS), fileOf(content, name)])).rejects.toMatchObject({
    code: "conflict",
    message: expect.stringContaining(message),
  }),
);

test.each([
  ["a cut gzip file", gzipSync(VISITS).subarray(0, 40), "bad-file", "damaged gzip"],
  ["a cut workbook", workbook({ log: [HEAD] }).subarray(0, 300), "bad-file", "not an .xlsx workbook"],
  ["an .xls workbook", Buffer.of(0xd0, 0xcf, 0x11, 0xe0, 0), "bad-file", "Save it as a plain .xlsx"],
  [
    "a workbook's bad cell",
    workbook({ log: [HEAD, ["u", "a", "soon"]] }),
    "invalid-value",
    "sheet log, row 2, column time",
  ],
  [
    "a stray cell in the last corner",
    workbook({ log: sheetXml([["x"]]).replace("A1", "XFD1048576") }),
    "too-large",
    "stray cell",
  ],
  ["a column that may be the user", "member_no,poi,time\n1,a,1", "bad-file", '--columns "user=member_no"'],
])("%s is refused", (_, content, code, message) =>
  expect(read(content)).rejects.toMatchObject({ code, message: expect.stringContaining(message) }),
);
