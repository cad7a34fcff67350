import { syntheticTown } from "@artrip/data";
import { expect, test } from "vitest";
import { datasetChecksum } from "./version";

const town = syntheticTown({ trips: 5 });
const nameless = { ...town, pois: town.pois.map(({ name: _, ...poi }) => poi) };
const asCity = (dataset) => ({ ...dataset, name: "glasgow", hoursAreUtc: true });

test("a public city's checksum is the same before and after its names arrive", () =>
  expect(datasetChecksum(asCity(nameless))).toBe(datasetChecksum(asCity(town))));

test("the user's own names count, since a plug-in may learn from them", () =>
  expect(datasetChecksum(nameless)).not.toBe(datasetChecksum(town)));
