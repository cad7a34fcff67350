import { hasMiddle, stopsOf } from "@artrip/core";
import { loadCity, syntheticTown } from "@artrip/data";
import { expect, test } from "vitest";
import { hasData } from "#test/files";

test.skipIf(!hasData()).each([
  ["Edinburgh", 634, 26, 13],
  ["glasgow", 112, 24, 8],
  ["osaka", 47, 21, 6],
  ["toronto", 335, 26, 13],
  ["melbourne", 442, 81, 20],
])("%s has %d trips over %d POIs, the longest of %d stops", async (city, ...expected) => {
  const { trips, pois } = await loadCity(city);
  const routes = trips.filter(hasMiddle).map(stopsOf);
  expect([
    routes.length,
    new Set(routes.flat()).size,
    Math.max(...routes.map((route) => route.length)),
  ]).toEqual(expected);
  expect(pois.every(({ lat }) => Math.abs(lat) > 30 && Math.abs(lat) < 60)).toBe(true);
});

test("an unknown city gets a suggestion", () =>
  expect(loadCity("glasgo")).rejects.toThrow('Did you mean "glasgow"?'));

test("the town depends on its seed alone, and its trips repeat no stop", () => {
  expect(syntheticTown()).toEqual(syntheticTown({ seed: 0 }));
  expect(syntheticTown()).not.toEqual(syntheticTown({ seed: 1 }));
  for (const route of syntheticTown({ pois: 7 }).trips.map(stopsOf))
    expect(new Set(route).size).toBe(route.length);
});
