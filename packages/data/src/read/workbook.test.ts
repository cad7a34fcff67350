import { join } from "node:path";
import { readQueries } from "@artrip/data";
import { parsePois, parseVisits } from "@artrip/data/browser";
import { expect, test, vi } from "vitest";
import { scratch } from "#test/files";
import { fileOf } from "#test/inputs";
import { sheetXml, workbook } from "#test/workbook";

const UNCALCULATED = { settings: '<calcPr fullCalcOnLoad="1"/>' };

const placeWith = (header, cell, book) =>
  parsePois(
    fileOf(
      workbook(
        {
          P: [
            ["poi", header],
            ["a", cell],
          ],
        },
        book,
      ),
    ),
  );

test.each([
  [
    "stay_minutes",
    { type: "e", xml: "<f>VLOOKUP(A4,X!A:B,2,0)</f><v>#REF!</v>" },
    '"#REF!" is a spreadsheet\'s error',
  ],
  ["opening_hours", { type: "e", xml: "<v>#N/A</v>" }, '"#N/A" is a spreadsheet\'s error'],
  ["stay_minutes", { xml: "<f>60*2</f>" }, '"=60*2" is a formula with no stored value'],
  ["stay_minutes", { xml: "<f>60*2</f><v />" }, '"=60*2" is a formula'],
  ["stay_minutes", { xml: "<f>60*2</f><v>0</v>" }, '"=60*2" is a formula', UNCALCULATED],
  ["name", { type: "str", xml: '<f t="shared" si="0"/>' }, '"=" is a formula'],
])("the column %s with the cell %j is refused by cell", (header, cell, message, book) =>
  expect(placeWith(header, cell, book)).rejects.toThrow(`sheet P, row 2, column ${header}: ${message}`),
);

test.each([
  ["stay_minutes", { xml: "<f>60*2</f><v>120</v>" }, { stayMinutes: 120 }],
  ["stay_minutes", { xml: "<f>1-1</f><v>0</v>" }, { stayMinutes: 0 }],
  ["name", { type: "str", xml: '<f>""</f><v></v>' }, {}],
  ["remarks", { type: "e", xml: "<v>#REF!</v>" }, {}],
])("the column %s with the cell %j gives %j", async (header, cell, fields) =>
  expect((await placeWith(header, cell)).pois).toEqual([{ id: "a", ...fields }]),
);

test.each([
  ['<workbookPr date1904="true"/>', new Date("2021-06-13T10:00Z")],
  ['<workbookPr date1904="1"/>', new Date("2021-06-13T10:00Z")],
  ['<workbookPr date1904="1"/>', 44_360 + 10 / 24],
  ['<workbookPr date1904="false"/>', new Date("2025-06-14T10:00Z")],
  ["", { type: "d", xml: "<v>2025-06-14T10:00:00</v>" }],
])("with %j, the date cell %j is 14 June 2025 in any machine's zone", async (settings, cell) => {
  vi.stubEnv("TZ", "Asia/Tokyo");
  const book = workbook(
    {
      log: [
        ["user", "poi", "time"],
        ["u", "a", cell],
      ],
    },
    { settings },
  );
  const [{ arrival }] = (await parseVisits(fileOf(book))).dataset.trips[0].visits;
  expect(arrival).toBe(Date.parse("2025-06-14T10:00Z") / 1000);
  vi.unstubAllEnvs();
});

test("a cell that has lost its date format is still a date", async () => {
  const log = [
    ["user", "poi", "time"],
    ["u", "a", new Date("2025-06-14T10:00Z")],
    ["u", "b", 45_822.5],
  ];
  const [{ visits }] = (await parseVisits(fileOf(workbook({ log })))).dataset.trips;
  expect(visits.map(({ hour }) => hour)).toEqual([10, 12]);
});

test("visible sheets with the same columns make one table, and every sheet is accounted for", async () => {
  const sheets = {
    Old: [
      ["trip", "poi"],
      [1, "x"],
    ],
    Jan: [
      ["trip", "poi"],
      [1, "a"],
    ],
    Notes: [["Collected by hand"]],
    Feb: [["February"], ["", "POI", "Trip"], ["", "b", 2]],
  };
  const { dataset, report, locate } = await parseVisits(fileOf(workbook(sheets, { hidden: ["Old"] })));
  expect([dataset.pois, locate("b")]).toEqual([[{ id: "a" }, { id: "b" }], "file, sheet Feb, row 3"]);
  expect(report.files[0].notes.slice(1)).toEqual([
    "These sheets have the same columns, and were read as one table: Jan, Feb.",
    "These sheets were not read: Notes.",
    "These hidden sheets were not read: Old.",
  ]);
});

test.each([
  [{ Data: [["poi"], ["a"]] }, "only in hidden sheets, such as Data"],
  [{ Cover: [["Hello"]], Data: [["poi"], ["a"]] }, "hidden sheets were not read: Data"],
])("the table of %j is hidden, and the refusal says so", (sheets, message) =>
  expect(parsePois(fileOf(workbook(sheets, { hidden: ["Data"] })))).rejects.toThrow(message),
);

test("queries are read from every sheet that has their columns, and the others are reported", async () => {
  const book = workbook({
    Sat: [
      ["start", "length"],
      ["a", 3],
    ],
    Sun: [
      ["start", "length"],
      ["b", 4],
    ],
    Ideas: [["Go by boat"]],
  });
  const onReport = vi.fn();
  const rows = await readQueries(join(scratch({ book }), "book"), { onReport });
  expect(rows.map(({ start, where }) => `${start}, ${where()}`)).toEqual([
    "a, sheet Sat, row 2",
    "b, sheet Sun, row 2",
  ]);
  expect(onReport.mock.calls[0][0].notes).toContain("These sheets were not read: Ideas.");
});

test("a sheet past the limit of rows is refused before the library sees it", () => {
  const log = sheetXml([["poi"]]).replace("</sheetData>", `${"<row/>".repeat(500_001)}$&`);
  return expect(parsePois(fileOf(workbook({ log })))).rejects.toMatchObject({
    code: "too-large",
    message: expect.stringContaining("500000 rows in a sheet"),
  });
});
