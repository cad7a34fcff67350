import { recommend, train } from "@artrip/recommenders";
import { expect, test } from "vitest";

test("a long day with lunch goes on into the afternoon", async () => {
  const pois = [..."abcdefg"].map((id, at) => ({
    id,
    category: id === "g" ? "Food" : "Sight",
    lat: 50,
    lon: 4 + at / 10_000,
  }));
  // Each traveller stays half an hour at five places, in a day of eight hours.
  const trips = [..."uvwxyz"].map((id) => ({
    id,
    visits: [0, 1, 2, 3, 4].map((poi) => ({ poi, arrival: 7200 * poi, departure: 7200 * poi + 1800 })),
  }));
  const model = await train({ name: "town", pois, trips });
  const request = { start: "a", startTime: "10:00", maxMinutes: 480, stopFor: "Food=12:00-13:00" };
  const [{ stops, minutes }] = recommend(model, { ...request, travel: "walk", alternatives: 2 });
  const lunch = stops.find(({ id }) => id === "g");
  expect(lunch.arrival.getUTCHours()).toBe(12);
  expect(stops.at(-1)).not.toBe(lunch);
  expect(minutes).toBeGreaterThan(360);
});
