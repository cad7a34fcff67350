// Nine-hour days with no other flags, on real data. The checks share no table or number with the planner.

import { join } from "node:path";
import { createRandom, distanceKm } from "@artrip/core";
import { readPois, readVisits, syntheticTown } from "@artrip/data";
import { recommend, train } from "@artrip/recommenders";
import { expect, test } from "vitest";
import { hasData } from "#test/files";

const fileOf = (path) => join(process.env.ARTRIP_DATA, "..", path);
const logOf = async (visits, pois, timeZone) =>
  (await readVisits(fileOf(visits), { pois: fileOf(pois), timeZone })).dataset;
const DATA = {
  Chemnitz: async () => ({
    name: "",
    pois: (await readPois(fileOf("osm/chemnitz.geojson"))).pois,
    trips: [],
  }),
  Tokyo: () => logOf("checkins/tokyo-visits.csv", "checkins/tokyo-pois.csv", "Asia/Tokyo"),
  Weeplaces: () => logOf("checkins/weeplaces-visits.csv", "checkins/weeplaces-pois.csv"),
  Glasgow: () => logOf("flickr/traj-Glas.csv", "flickr/poi-Glas.csv"),
};

const NO_SIGHT =
  /^(transport|travel|office|building|factory|school|hotel|guest_house)|:home$|office|buildings|academic|gym|grocery|pharmacy/i;
const MEAL = /^(restaurant|food)/i;
const hourOf = (date) => (date.getTime() / 3_600_000) % 24;

function faultsIn({ stops, minutes }, hasNames) {
  const [start, ...visits] = stops;
  const meals = visits.filter(({ category }) => MEAL.test(category));
  const faultsAt = (stop, at) => {
    const km = distanceKm(stops[at], stop);
    const beginning = hourOf(stop.arrival) + stop.waitMinutes / 60;
    return Object.entries({
      "no sight": NO_SIGHT.test(stop.category),
      "no name": hasNames && !stop.name,
      "a meal out of hours": meals.includes(stop) && !(beginning > 11.5 && beginning < 14.5),
      "too short a stay": stop.stayMinutes < (/museum/i.test(stop.category) ? 40 : 10),
      "too long a stay": stop.stayMinutes > 180,
      "too quick a leg": km > (stop.travelMinutes / 60) * (km < 0.3 ? 7 : 50),
      "out of reach": distanceKm(start, stop) > 35,
      "a long wait": stop.waitMinutes > 30,
      "unknown hours, unsaid": !stop.openingHours && stop.hoursKnown !== false,
      "too many of a kind": visits.filter(({ category }) => category === stop.category).length > 4,
    }).flatMap(([fault, isThere]) => (isThere ? `${stop.id}: ${fault}` : []));
  };
  return [
    ...visits.flatMap(faultsAt),
    ...(meals.length > 1 ? ["two lunches"] : []),
    ...(visits.length > 11 ? ["too many stops"] : []),
    ...(minutes > 540.01 || hourOf(stops.at(-1).departure) > 18.01 ? ["too long"] : []),
  ];
}

test.skipIf(!hasData("checkins", "osm")).each(Object.keys(DATA))(
  "a tourist could follow 30 days in %s",
  async (name) => {
    const model = await train(await DATA[name]());
    const { pois } = model;
    // Weeplaces has lone airports, from which there is nothing to see.
    const isInCity = (poi) =>
      pois.filter((other) => !NO_SIGHT.test(other.category) && distanceKm(poi, other) < 25).length >= 4;
    const starts = createRandom(0).shuffled(pois).slice(0, 100).filter(isInCity);
    for (let at = 0; at < 30; at++) {
      const { lat, lon } = starts[at % starts.length];
      const start = { lat: lat + 0.002, lon: lon + at / 10_000 };
      const [day] = recommend(model, { start, startTime: "2027-04-10T09:00", maxMinutes: 540 });
      expect(faultsIn(day, name === "Chemnitz"), `from ${start.lat},${start.lon}`).toEqual([]);
      expect(day.stops.length).toBeGreaterThan(3);
      if (name !== "Glasgow") expect(day.stops.some(({ category }) => MEAL.test(category))).toBe(true);
    }
  },
);

test.skipIf(!hasData("checkins", "osm"))("a route through Glasgow's photos has real stays", async () => {
  const [{ stops }] = recommend(await train(await DATA.Glasgow()), {
    start: "16",
    length: 8,
    startTime: "10:00",
  });
  expect(Math.min(...stops.slice(1).map(({ stayMinutes }) => stayMinutes))).toBeGreaterThanOrEqual(15);
});

test("twenty alternatives for three days among 1,000 scored places all differ in half their stops", async () => {
  const town = syntheticTown({ pois: 1000 });
  const model = await train({
    ...town,
    pois: town.pois.map((poi, at) => ({ ...poi, score: 1 + ((7 * at) % 20) })),
  });
  const plans = recommend(model, { start: "500", maxMinutes: 480, days: 3, alternatives: 20 });
  const [best, ...others] = plans.map(
    ({ stops }) => new Set(stops.map(({ id }) => id).filter((id) => id !== "500")),
  );
  expect(others).toHaveLength(19);
  for (const other of others)
    expect([...other].filter((id) => best.has(id)).length).toBeLessThanOrEqual(
      Math.max(best.size, other.size) / 2,
    );
});
