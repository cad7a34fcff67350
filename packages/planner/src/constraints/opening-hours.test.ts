import { localTime } from "@artrip/planner";
import { recommend, train } from "@artrip/recommenders";
import { expect, test, vi } from "vitest";

/** When each day's visit of an hour to a place with these hours begins, by the local clock. */
async function beginnings(openingHours, request) {
  const pois = [
    { id: "home" },
    ...Array.from({ length: request.days ?? 1 }, (_, at) => ({ id: `${at}`, stayMinutes: 60, openingHours })),
  ];
  const [{ stops, clock }] = recommend(await train({ name: "town", pois, trips: [] }), {
    start: "home",
    length: 2,
    ...request,
  });
  return stops
    .filter(({ id }) => id !== "home")
    .map(({ arrival, waitMinutes }) =>
      localTime(new Date(+arrival + 60_000 * waitMinutes), clock).time.slice(0, 5),
    );
}

const MONDAY = "2025-06-02T09:00";

test.each([
  ["10:00-17:00", "09:00", "10:00"],
  ["08:00-09:59,14:00-17:00", "09:00", "14:00"],
  ["08:00-10:00", "09:00", "09:00"],
  ["22:00-02:00", "00:30", "00:30"],
  ["24/7", "23:45", "23:45"],
  ["Mo-Su 10:00-17:00; PH off", "09:00", "10:00"],
  ["Mo 11:00-17:00; Tu-Su 09:00-17:00", MONDAY, "11:00"],
  ["Mo-Fr 10:00-17:00, PH 09:00-12:00", MONDAY, "10:00"],
  ["Mo,PH 10:00-17:00; SH 09:00-17:00", MONDAY, "10:00"],
  ["PH,Mo 10:00-17:00", MONDAY, "10:00"],
  ["18:00+", MONDAY, "18:00"],
])("a place open %s, for someone who leaves at %s, is visited at %s", async (hours, startTime, expected) => {
  expect(await beginnings(hours, { startTime })).toEqual([expected]);
});

test.each([
  ["Tu-Su 10:00-17:00", { startTime: MONDAY, maxMinutes: 600 }],
  ['"by appointment"', { startTime: MONDAY }],
  ["10:00-17:00; PH off", { startTime: "2025-12-25T09:00", country: "GB/Scotland", maxMinutes: 600 }],
])("a place open %s is refused for %j", async (hours, request) => {
  await expect(beginnings(hours, request)).rejects.toMatchObject({
    code: "infeasible",
    message: expect.stringContaining("the opening hours"),
  });
});

test("hours are the zone's own, on each side of a change of the clocks", async () => {
  const request = { startTime: new Date("2025-03-29T00:30Z"), timeZone: "Europe/London", days: 3 };
  expect(await beginnings("10:00-17:00", request)).toEqual(["10:00", "10:00", "10:00"]);
});

test.each([
  ["Tu-Su 10:00-17:00", "09:00", "startTime"],
  ["10:00-17:00", new Date(0), "timeZone"],
])("the hours %s are not guessed at for the start time %s", async (hours, startTime, field) => {
  await expect(beginnings(hours, { startTime })).rejects.toMatchObject({ code: "conflict", field });
});

test.each(["zz", "gb/Scotlnd"])("the country %s is our error, and nothing is printed", async (country) => {
  const print = vi.spyOn(console, "error");
  await expect(beginnings("10:00-17:00", { startTime: MONDAY, country })).rejects.toMatchObject({
    code: "unknown-name",
    field: "country",
  });
  expect(console.error).toBe(print);
  expect(print).not.toHaveBeenCalled();
  print.mockRestore();
});

test.each([
  ["Mo-Sa 09:00-18:00; PH off", { lat: 48.137, lon: 11.575 }, "2027-12-25T10:00"],
  ["sunrise-sunset", { lat: 59.91, lon: 10.75 }, "2027-12-15T16:45"],
  ['Tu-Su 10:00-18:00 || "by appointment"', { lat: 50, lon: 12 }, "2027-04-12T03:00"],
])("a place open %s at %j is no stop of a day that starts at %s", async (openingHours, at, startTime) => {
  const pois = [
    { id: "home", ...at },
    { id: "shut", openingHours, ...at },
    { id: "open", openingHours: "24/7", ...at },
  ];
  const model = await train({ name: "town", pois, trips: [] });
  const [{ stops }] = recommend(model, { start: "home", startTime, maxMinutes: 200 });
  expect(stops.map(({ id }) => id)).toEqual(["home", "open"]);
});
