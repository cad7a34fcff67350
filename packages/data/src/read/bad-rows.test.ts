import { parseVisits } from "@artrip/data/browser";
import { describe, expect, test } from "vitest";
import { fileOf, POIS, VISITS } from "#test/inputs";

const read = (content, options) => parseVisits(fileOf(content), options);
const LONG_TRIP = Array.from({ length: 257 }, (_, stop) => `far,p${stop},${1715688000 + stop}`).join("\n");

describe.each([
  ["an unknown POI", "u3,gone,2024-05-13 14:00", 1, "unknown-name", { pois: fileOf(POIS) }],
  ["an empty cell", ",new,2024-05-13 14:00", 1, "invalid-value"],
  ["an unreadable time", "u3,new,teatime", 1, "invalid-value"],
  ["a row with too many values", "u3,new,2024-05-13 14:00,x", 1, "bad-file"],
  ["a line of totals", "Total: 12", 1, "bad-file"],
  ["a trip of 257 stops", LONG_TRIP, 257, "too-large"],
])("%s", (_, rows, count, code, options) => {
  test("is refused, with the way on", () =>
    expect(read(VISITS + rows, options)).rejects.toMatchObject({
      code,
      message: expect.stringMatching(/^file, line 14.*--skip-bad-rows/),
    }));

  test("can be skipped, and is then counted and listed and leaves no trace", async () => {
    const { dataset, report } = await read(VISITS + rows, { ...options, skipBadRows: true });
    expect(dataset).toEqual((await read(VISITS, options)).dataset);
    expect(report).toMatchObject({
      rows: 12,
      skippedRows: count,
      files: [{ faults: [expect.stringContaining("line 14")] }],
    });
  });
});

test.each([
  ["dates whose order is in doubt", "user,poi,time\nu,a,01/02/2024\nu,b,2024-05-13", "--date-format"],
  ["a quote that swallows the rest", `${VISITS}u,"a\nu,b,1`, "Quoted field"],
  ["a file of nothing but bad rows", "user,poi,time\nu,a,teatime", "has only bad rows"],
])("skipping does not hide %s", (_, content, message) =>
  expect(read(content, { skipBadRows: true })).rejects.toThrow(message),
);

test.each(["NaN", "n/a", "NA", "null", "#N/A"])("%s in an optional number is an empty cell", async (cell) =>
  expect((await read(`trip,poi,lat,lon,photos\n1,a,${cell},${cell},${cell}`)).dataset).toEqual(
    (await read("trip,poi\n1,a")).dataset,
  ),
);

test("an error names its field", () =>
  expect(read("trip,poi,latitude\n1,a,91")).rejects.toMatchObject({ code: "invalid-value", field: "lat" }));

const naming = (option, role, ...headers) => ({ option, role, headers });
const places = (content) => ({ pois: fileOf(content) });

test.each([
  ["user,where\nu,a", {}, [naming("columns", "poi", "user", "where")]],
  ["member,poi,time\nu,a,1", {}, [naming("columns", "user", "member", "poi", "time")]],
  ["user,poi\nu,a", places("ref,name\na,A"), [naming("poiColumns", "poi", "ref", "name")]],
  ["user,poi\nu,a", places("poi,lat,east\na,1,2"), [naming("poiColumns", "lon", "poi", "lat", "east")]],
  [Buffer.from("user,poi\nu,é", "latin1"), {}, [{ option: "encoding" }]],
  ["user,poi,time\nu,a,01/02/2024 10:00", {}, [{ option: "dateFormat" }]],
  ["user,poi,time\nu,a,soon", {}, [{ option: "dateFormat" }, { option: "skipBadRows" }]],
])("the refusal of %j with %j names the options that may mend it", (content, options, remedies) =>
  expect(parseVisits(fileOf(content), options)).rejects.toMatchObject({ remedies }),
);
