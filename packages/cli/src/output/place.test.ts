import { expect, test } from "vitest";
import { placeOf } from "./place";

const pois = [
  { id: "1", name: "Kunstsammlungen Chemnitz", category: "museum" },
  { id: "2", name: "Chemnitz Town Museum" },
  { id: "3", name: "Old Town Museum" },
];

test.each([
  ["chemnitz-places", "Chemnitz"],
  ["new_york_2024", "New York"],
  ["tokyo-visits", "Tokyo"],
  ["town", undefined],
  ["museum", undefined],
  ["final copy", undefined],
])("a dataset called %s is in %s", (name, place) => expect(placeOf({ name, pois })).toBe(place));
