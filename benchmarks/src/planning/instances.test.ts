import { expect, test } from "vitest";
import { instanceOf } from "./instances";

const LINES = ["4 1 1 1", "0 200", "0 0 0 0 0 0 0 0 100", "1 1 1 10 5 1 1 1 20 60"];
const withPlace = (row) => [...LINES.slice(0, 3), row];

test.each(["\n", "\r\n", "\r"])("an instance whose lines end in %j is read", (ending) => {
  const { maxMinutes, pois } = instanceOf("c1", LINES.join(ending));
  expect([maxMinutes, pois[1]]).toEqual([
    100,
    { id: "1", score: 5, stayMinutes: 10, openingHours: "00:20-01:10" },
  ]);
});

test.each([
  ["c1", 1.4],
  ["pr1", 1.41],
  ["PR1", 1.41],
])("a leg of %s is rounded down to %d", (name, minutes) => {
  expect(instanceOf(name, LINES.join("\n")).travelTimes[0].minutes).toBe(minutes);
});

test.each([
  ["no headings", [...LINES.slice(2), ...LINES.slice(2)], "line 1 is a place"],
  ["a negative stay", withPlace("1 1 1 -10 5 20 60"), "line 4 has a negative"],
  ["a window that runs backward", withPlace("1 1 1 10 5 60 20"), "line 4 is before its earliest"],
])("an instance with %s is refused", (_, lines, message) => {
  expect(() => instanceOf("c1", lines.join("\n"))).toThrow(message);
});
