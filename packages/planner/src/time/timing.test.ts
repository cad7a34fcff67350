import { createRandom, distanceKm } from "@artrip/core";
import { strayPlaces } from "@artrip/core/internal";
import { syntheticTown } from "@artrip/data";
import { learnTiming } from "@artrip/planner";
import { expect, test } from "vitest";

/** People stay 40 minutes, and ride at 30 km/h after a wait of 15 wherever that beats walking. */
function ridingCity(userOf = (trip) => `u${trip}`) {
  const random = createRandom(0);
  const pois = Array.from({ length: 20 }, (_, at) => ({
    id: `${at}`,
    lat: 0.1 * random.uniform() ** 3,
    lon: 0.1 * random.uniform() ** 3,
  }));
  const trips = Array.from({ length: 100 }, (_, trip) => {
    let arrival = 0;
    const stops = random.shuffled([...pois.keys()]).slice(0, 3 + random.integer(4));
    const visits = stops.map((poi, at) => {
      const km = at > 0 && distanceKm(pois[stops[at - 1]], pois[poi]);
      if (km) arrival += 60 * (40 + random.normal() + Math.min(15 * km, 15 + 2 * km));
      return { poi, arrival };
    });
    return { id: `${trip}`, user: userOf(trip), visits };
  });
  return { name: "city", pois, trips };
}

test("stays and the pace are told apart from arrivals alone", () => {
  const { pace, stays } = learnTiming(ridingCity());
  expect(pace).toEqual({ walkKmPerHour: 4, rideKmPerHour: 30, rideMinutes: 15 });
  for (const stay of stays) expect(Math.abs(stay - 40)).toBeLessThan(2);
});

test("no place has a stay of its own from fewer than three people", () => {
  expect(new Set(learnTiming(ridingCity((trip) => `u${trip % 2}`)).stays).size).toBe(1);
});

test("trips that all take as long mean that stops grow in step with time", () => {
  const visits = [0, 1, 2].map((poi) => ({ poi, arrival: 3600 * poi }));
  const trips = [..."abcde"].map((id) => ({ id, visits }));
  const { stopCount } = learnTiming({ name: "town", pois: [..."abc"].map((id) => ({ id })), trips });
  expect([stopCount.stopsInAnHour, stopCount.growth]).toEqual([expect.closeTo(1), expect.closeTo(1)]);
});

test("wrong clocks do not distort what is learned", () => {
  const town = syntheticTown();
  const delayed = (visits) =>
    visits.map((visit, at) => ({ ...visit, stay: 1e9, arrival: visit.arrival + 1e9 * at }));
  const trips = [...town.trips, ...town.trips.map((trip) => ({ ...trip, visits: delayed(trip.visits) }))];
  expect(learnTiming({ ...town, trips }).stays).toEqual(learnTiming(town).stays);
});

test("places with wrong coordinates are strays, even on one spot, and a second city is not", () => {
  const near = (lat, lon, count) =>
    Array.from({ length: count }, (_, at) => ({ id: "", lat: lat + at / 1000, lon }));
  expect(strayPlaces([...near(0, 0, 1), ...near(0, 0, 1), ...near(48, 11, 9), ...near(52, 13, 2)])).toEqual([
    0, 1,
  ]);
});
