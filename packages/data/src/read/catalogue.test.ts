import { parsePois } from "@artrip/data/browser";
import { expect, test } from "vitest";
import { fileOf, GEOJSON, OVERPASS, POIS } from "#test/inputs";

const read = (content, options) => parsePois(fileOf(content), options);
const poisOf = async (...args) => (await read(...args)).pois;

test.each(
  Object.entries({
    GeoJSON: GEOJSON,
    "GeoJSON by lines": GEOJSON.features.map((feature) => JSON.stringify(feature)).join("\n"),
    "Overpass's JSON": OVERPASS,
  }),
)("%s gives the same POIs as CSV", async (_, content) =>
  expect(await poisOf(content)).toEqual(await poisOf(POIS)),
);

test("reads every column that a plan can use, and reports the others", async () => {
  const { pois, report } = await read(
    "id,X,Y,stay_minutes,opening_hours,popularity,score,notes\na,11.5,48.1,15,10:00-17:00,120,4.5,hi",
  );
  expect(pois).toEqual([
    {
      id: "a",
      lat: 48.1,
      lon: 11.5,
      stayMinutes: 15,
      openingHours: "10:00-17:00",
      popularity: 120,
      score: 4.5,
    },
  ]);
  expect(report).toMatchObject({
    columns: { lon: "X", stayMinutes: "stay_minutes" },
    unusedColumns: ["notes"],
  });
});

test.each(["opening_hour", "hours", "closes_at", "duration", "stay_minuts"])(
  "the column %s may be a constraint, so it is refused",
  (header) =>
    expect(read(`poi,${header}\na,1`)).rejects.toMatchObject({ code: "unknown-option", field: header }),
);

test("columns can be named", async () =>
  expect(await poisOf("ref,duration\na,20", { poiColumns: { poi: "ref", stayMinutes: "duration" } })).toEqual(
    [{ id: "a", stayMinutes: 20 }],
  ));

test("a shape stands at the middle of its box, across the date line too", async () => {
  const ring = [
    [179, 10],
    [-177, 10],
    [-177, 12],
    [179, 10],
  ];
  const feature = {
    type: "Feature",
    properties: { id: "a" },
    geometry: { type: "Polygon", coordinates: [ring] },
  };
  expect(await poisOf(feature)).toEqual([{ id: "a", lat: 11, lon: -179 }]);
});

const featuresWith = (...all) => ({
  type: "FeatureCollection",
  features: all.map((properties) => ({ properties, geometry: { type: "Point", coordinates: [12, 50] } })),
});

test.each([
  [
    [{ name: "A" }, { name: "B" }],
    ["feature/1", "feature/2"],
  ],
  [
    [{ name: "A", location: "indoor" }, { name: "B" }],
    ["feature/1", "feature/2"],
  ],
  [
    [
      { id: "a", place: "square" },
      { id: "b", place: "square" },
    ],
    ["a", "b"],
  ],
  [
    [{ id: "a" }, { name: "B" }],
    ["a", "feature/2"],
  ],
  [
    [{ place: "gate" }, { place: "mill" }],
    ["gate", "mill"],
  ],
])("features with the properties %j have the ids %j", async (properties, ids) =>
  expect((await poisOf(featuresWith(...properties))).map(({ id }) => id)).toEqual(ids),
);

test("an Overpass way stands at its centre or among its nodes, which are no places themselves", async () => {
  const elements = [
    {
      type: "way",
      id: 1,
      center: { lat: 1, lon: 2 },
      tags: { leisure: "park", location: "roof", opening_hours: "24/7" },
    },
    { type: "way", id: 2, nodes: [1, 8], tags: { historic: "yes" } },
    { type: "node", id: 1, lat: 1, lon: 2 },
    { type: "node", id: 8, lat: 3, lon: 4 },
    { type: "node", id: 2, lat: 1, lon: 1, tags: { name: "Well" } },
  ];
  expect(await poisOf({ elements })).toEqual([
    { id: "1", category: "park", lat: 1, lon: 2, openingHours: "24/7" },
    { id: "way/2", category: "historic", lat: 2, lon: 3 },
    { id: "node/2", name: "Well", lat: 1, lon: 1 },
  ]);
});

test("a number that may have a thousands separator is refused, unless the file shows its decimal mark", async () => {
  await expect(read('poi,popularity\na,"1,234"')).rejects.toThrow("could be 1.234 or 1234");
  expect((await poisOf("poi;score\na;1,234\nb;0,5"))[0].score).toBe(1.234);
});

test("each POI can be located", async () =>
  expect((await read(`Title\n${POIS}`)).locate("b")).toBe("file, line 4"));

test("a place far from the others is reported", async () =>
  expect((await read(POIS.replace("48.103,11.504", "0,0"))).report.notes.join()).toContain(
    "Moth Museum at 0, 0 (file, line 3)",
  ));
