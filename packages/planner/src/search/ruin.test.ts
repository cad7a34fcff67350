import { createRandom } from "@artrip/core";
import { recommend, train } from "@artrip/recommenders";
import { expect, test } from "vitest";

test("days that swap their ends keep each day's own hours and limits", async () => {
  const random = createRandom(0);
  // The best places would all go to one day if they could: parks open only on Monday, and museums are limited.
  const pois = Array.from({ length: 30 }, (_, at) => ({
    id: String(at),
    lat: 50 + random.uniform() / 100,
    lon: 4 + random.uniform() / 100,
    category: ["Shop", "Park", "Museum"][at % 3],
    openingHours: at % 3 === 1 ? "Mo 09:00-18:00" : "09:00-18:00",
    score: 1 + 10 * (at % 3) + random.integer(5),
    stayMinutes: 30,
  }));
  const model = await train({ name: "town", pois, trips: [] });
  const request = { start: "0", end: "0", startTime: "2025-06-02T09:00", maxMinutes: 240, days: 2 };
  const [{ stops }] = recommend(model, { ...request, atMost: { Museum: 2 } });
  const count = (day, category) =>
    stops.filter((stop) => stop.day === day && stop.category === category).length;
  expect([count(1, "Museum"), count(2, "Museum"), count(2, "Park")]).toEqual([2, 2, 0]);
  expect(count(1, "Park")).toBeGreaterThan(0);
});
