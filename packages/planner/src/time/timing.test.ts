import { createRandom, distanceKm } from "@artrip/core";
import { strayPlaces } from "@artrip/core/internal";
import { syntheticTown } from "@artrip/data";
import { learnTiming } from "@artrip/planner";
import { recommend, train } from "@artrip/recommenders";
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

/** Nine people who each make the same visits. `timesAt` gives a visit's arrival and departure in minutes. */
function logOf(pois, timesAt) {
  const tripOf = (user) => ({
    id: user,
    user,
    visits: pois.map((_, poi) => {
      const [arrival, departure] = timesAt(poi, +user).map((minutes) => 60 * minutes);
      return { poi, arrival, departure };
    }),
  });
  return { name: "town", pois, trips: [..."012345678"].map(tripOf) };
}
const inRow = (degrees, category) =>
  [0, 1, 2, 3].map((at) => ({ id: `${at}`, category, lat: 50 + degrees * at, lon: 12 }));

test("a departure that equals the next arrival says nothing about the leg", async () => {
  const model = await train(logOf(inRow(0.07), (poi) => [80 * poi, 80 * poi + 80]));
  const [, second, third] = recommend(model, { start: "0", end: "2", length: 3, include: ["1"] })[0].stops;
  expect(third.travelMinutes).toBeGreaterThan(20);
  expect(second.stayMinutes + third.travelMinutes).toBeCloseTo(80);
});

test("a learned pace is never quicker than ground transport, even a stored one", async () => {
  const model = await train(logOf(inRow(4.8), (poi) => [100 * poi, 100 * poi + 60]));
  const flying = { walkKmPerHour: 6, rideKmPerHour: 800, rideMinutes: 0 };
  for (const timing of [model.timing, { ...model.timing, pace: flying }])
    expect(recommend({ ...model, timing }, { start: "0", end: "1", length: 2 })[0].minutes).toBeGreaterThan(
      240,
    );
});

test("a single photo is no stay, and a few photos are no whole one", () => {
  const stayIf = (minutes) =>
    learnTiming(
      logOf(inRow(0.001, "Museum"), (poi, user) => [1e4 * poi, 1e4 * poi + (user < 5 ? 0 : minutes)]),
    ).stays[0];
  expect([stayIf(0), stayIf(2), stayIf(70)]).toEqual([90, 45, 70]);
});

test("a stay that nothing gives is the usual one for its kind", () => {
  const pois = ["museum", "artwork", "Food:French", "Whatnot"].map((category) => ({
    id: category,
    category,
  }));
  expect(learnTiming({ name: "town", pois, trips: [] }).stays).toEqual([90, 10, 60, 30]);
});

test("no stay at all comes from a log of two people", () => {
  expect(new Set(learnTiming(ridingCity((trip) => `u${trip % 2}`)).stays)).toEqual(new Set([30]));
});
