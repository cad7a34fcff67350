import { createRandom, walkingMinutes } from "@artrip/core";
import { syntheticTown } from "@artrip/data";
import { planTrip } from "@artrip/planner";
import { train } from "@artrip/recommenders";
import fc from "fast-check";
import { beforeAll, expect, test } from "vitest";
import { bare } from "#test/cities";
import { use } from "#test/tensors";

beforeAll(() => use("simd"));

function* routesOf(free, stops, { length, end }) {
  if (stops.length === length - 1) yield [...stops, end];
  else
    for (const poi of free) if (!stops.includes(poi)) yield* routesOf(free, [...stops, poi], { length, end });
}

const setOf = (stops) => stops.toSorted().join();
const poisOf = ({ stops }) => stops.map((stop) => stop.poi);

/** Every route that meets a request, by exhaustive search. */
function solutions({ pois, timing }, request) {
  const { start, end, include, exclude, maxMinutes = Number.MAX_VALUE, travelMinutes } = request;
  const travel = (a, b) => (a === b ? 0 : (travelMinutes?.(a, b) ?? walkingMinutes(pois[a], pois[b])));
  const minutesOf = (stops) =>
    stops
      .slice(1)
      .reduce((sum, stop, at) => sum + travel(stops[at], stop) + (at > 0 ? timing.stays[stops[at]] : 0), 0);
  return [
    ...routesOf(
      [...pois.keys()].filter((poi) => poi !== end),
      [start],
      request,
    ),
  ].filter(
    (stops) =>
      include.every((poi) => stops.includes(poi)) &&
      !exclude.some((poi) => stops.includes(poi)) &&
      minutesOf(stops) <= maxMinutes,
  );
}

/** Neither symmetric nor metric, and with some legs impossible. */
const oddTravel = (seed) => (from, to) =>
  [1, 5, 20, 90, Infinity, undefined][createRandom(seed).split(`${from},${to}`).integer(6)];

function requestsIn(poiCount) {
  const poi = fc.nat(poiCount - 1);
  const sometimes = (arbitrary) => fc.option(arbitrary, { nil: undefined, freq: 2 });
  return fc.record({
    start: poi,
    end: poi,
    length: fc.integer({ min: 2, max: 6 }),
    alternatives: fc.constantFrom(1, 1, 2, 4),
    include: fc.array(poi, { maxLength: 2 }),
    exclude: fc.array(poi, { maxLength: 2 }),
    maxMinutes: sometimes(fc.integer({ min: 10, max: 220 })),
    travelMinutes: sometimes(fc.nat().map(oddTravel)),
  });
}

test.each(["route", "ar-trip", "rnn", "markov", "poirank"])(
  "%s meets every request that has a solution, and no other",
  async (method) => {
    const tally = { met: 0, refused: 0 };
    for (let seed = 0; seed < 6; seed++) {
      const town = syntheticTown({ pois: 4 + seed, trips: 25, seed });
      const model = await train(town, { method, ...(/ar-trip|rnn/.test(method) && { epochs: 3 }) });
      const holds = (request) => {
        const valid = solutions(model, request);
        const isPossible = new Set(valid.map(setOf)).size >= request.alternatives;
        tally[isPossible ? "met" : "refused"]++;
        if (!isPossible) {
          expect(() => planTrip(model, { ...request, travel: "walk" })).toThrow(
            /^(include|exclude|length|maxMinutes|alternatives|No route) /,
          );
          return;
        }
        const trips = planTrip(model, { ...request, travel: "walk" });
        for (const trip of trips) expect(valid.map(String)).toContain(String(poisOf(trip)));
        expect(new Set(trips.map(poisOf).map(setOf)).size).toBe(request.alternatives);
        expect(
          trips.flatMap(({ stops }) => stops).every(({ probability }) => probability > 0 && probability <= 1),
        ).toBe(true);
      };
      fc.assert(fc.property(requestsIn(town.pois.length), holds), { numRuns: 150, seed });
      model.dispose();
    }
    expect(Math.min(tally.met, tally.refused)).toBeGreaterThan(150);
  },
);

const town = syntheticTown();

test("alternatives differ in half their stops, and come likeliest first", async () => {
  const trips = planTrip(await train(town, { method: "rnn", epochs: 3 }), {
    start: 0,
    end: 9,
    length: 6,
    alternatives: 4,
  });
  const likelihoods = trips.map(({ stops }) =>
    stops.reduce((product, stop) => product * stop.probability, 1),
  );
  expect(likelihoods).toEqual(likelihoods.toSorted((a, b) => b - a));
  for (const [at, stops] of trips.map(poisOf).entries()) {
    for (const other of trips.slice(at + 1).map(poisOf))
      expect(stops.filter((poi) => !other.includes(poi)).length).toBeGreaterThan(1);
  }
});

test("a budget too small gives both numbers, and arrivals add up", async () => {
  const model = await train(town);
  const request = { start: 0, end: 9, length: 2, travelMinutes: () => 30 };
  expect(() => planTrip(model, { ...request, maxMinutes: 10 })).toThrow(
    /maxMinutes is 10, but the quickest itinerary of 2 stops takes 30 /,
  );
  const [{ stops, minutes }] = planTrip(model, { ...request, length: 3, include: [4], startTime: 1000 });
  expect(minutes).toBeCloseTo(60 + model.timing.stays[4]);
  expect(stops.map((stop) => stop.arrival)).toEqual([1000, 2800, 1000 + 60 * minutes]);
});

test("a search that is cut short does not call the request impossible", async () => {
  // Two POIs a step apart fool the bound, so no route can be ruled out early.
  const travelMinutes = (from, to) => (from + to === 3 ? 0 : 10);
  const model = {
    ...(await train(town)),
    timing: { stays: town.pois.map(() => 0), typicalWalk: 0, isKnown: true },
  };
  expect(() => planTrip(model, { start: 0, end: 9, length: 14, maxMinutes: 105, travelMinutes })).toThrow(
    /^The search was cut short.*may still exist/,
  );
});

const query = { start: 0, end: 9, length: 4 };

test("a recommender with no decoder refuses a constraint by name", async () => {
  const model = await train(town);
  const planner = { ...model, recommender: { recommend: model.recommender.recommend } };
  expect(() => planTrip(planner, { ...query, exclude: [3] })).toThrow("This method cannot honour exclude.");
});

test("a query takes no budget", async () => {
  const { recommender } = await train(town, { method: "perstour" });
  expect(() => recommender.recommend([{ ...query, maxMinutes: 5 }])).toThrow('unknown option "maxMinutes"');
});

test("data with no times or coordinates refuses a budget", async () => {
  const untimed = await train(bare(town));
  expect(() => planTrip(untimed, { ...query, maxMinutes: 60 })).toThrow(
    "maxMinutes needs times or coordinates",
  );
});

test("data with no times or coordinates gives no arrivals", async () => {
  const [{ stops }] = planTrip(await train(bare(town)), { ...query, startTime: 0 });
  expect(stops[1].arrival).toBeUndefined();
});
