import { distanceKm, f1, hasMiddle, queryOf, stopsOf } from "@artrip/core";
import { syntheticTown } from "@artrip/data";
import { fitPrior, route } from "@artrip/models-route";
import { expect, test } from "vitest";

const town = syntheticTown({ pois: 49, trips: 400 });
const middleOf = (recommender, query) => recommender.recommend([query])[0].stops.slice(1, -1);
/** POIs on the equator, given as kilometres east and north. */
const mapOf = (spots) => ({
  name: "map",
  pois: spots.map(([east, north, more], id) => ({ id: `${id}`, lon: east / 111, lat: north / 111, ...more })),
  trips: [],
});

test("with no log, it takes the places on the way, in order", async () => {
  const map = mapOf([
    [0, 0],
    [3, 0],
    [2, 0.1],
    [1.5, 4],
    [1, 0],
    [-3, 0],
  ]);
  expect(middleOf(await route().fit(map), { start: 0, end: 1, length: 4 })).toEqual([4, 2]);
});

test.each([1, 1e6])(
  "with no log, popularity in units of %d decides between places that lie alike",
  async (unit) => {
    async function choice(north, south) {
      const map = mapOf([
        [0, 0],
        [2, 0],
        [1, 0.3, { popularity: north * unit }],
        [1, -0.3, { popularity: south * unit }],
      ]);
      return middleOf(await route().fit(map), { start: 0, end: 1, length: 3 });
    }
    expect([await choice(9, 0), await choice(1, 9)]).toEqual([[2], [3]]);
  },
);

test("a model with no log and no coordinates still answers, and survives saving", async () => {
  const fitted = await route().fit({ name: "ids", pois: [..."abcde"].map((id) => ({ id })), trips: [] });
  const restored = route().restore(JSON.parse(JSON.stringify(fitted.toData())));
  expect(middleOf(restored, { start: 0, end: 1, length: 5 }).sort()).toEqual([2, 3, 4]);
});

test("popularity gives a place that the log lacks its chance", async () => {
  const visits = town.pois.map((_, poi) => town.trips.filter((trip) => stopsOf(trip).includes(poi)).length);
  const best = visits.indexOf(Math.max(...visits));
  const tests = town.trips.filter((trip) => stopsOf(trip).slice(1, -1).includes(best));
  const trips = town.trips.filter((trip) => !stopsOf(trip).includes(best));
  async function timesChosen(popularityOfNew) {
    const pois = town.pois.map((poi, at) => ({
      ...poi,
      popularity: at === best ? popularityOfNew : visits[at],
    }));
    const recommender = await route().fit({ ...town, pois, trips });
    return tests.filter((trip) => middleOf(recommender, queryOf(trip)).includes(best)).length;
  }
  const chosen = await timesChosen(visits[best]);
  expect(chosen).toBeGreaterThan(tests.length / 4);
  expect(chosen).toBeGreaterThan(2 * (await timesChosen(0)));
});

test("a prior fitted on one town plans another better than a prior of zeros", async () => {
  const tests = town.trips.filter(hasMiddle).slice(0, 150);
  async function meanF1(prior) {
    const answers = (await route({ prior }).fit({ ...town, trips: [] })).recommend(tests.map(queryOf));
    return answers.reduce((sum, { stops }, at) => sum + f1(stopsOf(tests[at]), stops) / tests.length, 0);
  }
  const zeros = await meanF1({ withLog: {}, withPopularity: {}, withMap: {} });
  expect(await meanF1(await fitPrior([syntheticTown({ seed: 1, trips: 80 })]))).toBeGreaterThan(zeros + 0.03);
});

test("a prior of the wrong shape, or from no trips, is refused", async () => {
  expect(() => route({ prior: { withLog: { typo: 1 }, withPopularity: {}, withMap: {} } })).toThrow(
    "what fitPrior returns",
  );
  await expect(fitPrior([{ ...town, trips: [] }])).rejects.toThrow("no trip of three or more stops");
});

test("appeal closes the ends and the visited POIs, and favours those near a start with no end", async () => {
  const scores = (await route().fit(town)).appeal({ start: 24, length: 5, visited: [3] });
  expect([...scores.keys()].filter((poi) => !Number.isFinite(scores[poi]))).toEqual([3, 24]);
  expect(distanceKm(town.pois[24], town.pois[scores.indexOf(Math.max(...scores))])).toBeLessThan(1);
});

test("appeal from coordinates leaves every POI open, and favours those nearby", async () => {
  const { lat, lon } = town.pois[48];
  const scores = (await route().fit(town)).appeal({ start: { lat: lat + 0.001, lon }, length: 4 });
  expect(scores.every((score) => Number.isFinite(score) && score <= 0)).toBe(true);
  expect(distanceKm(town.pois[48], town.pois[scores.indexOf(Math.max(...scores))])).toBeLessThan(1);
});

test.each([-1, Number.NaN, Infinity])("a popularity of %d is refused", (popularity) =>
  expect(route().fit(mapOf([[0, 0, { popularity }]]))).rejects.toThrow(
    "popularity must be a finite number from 0 up",
  ),
);
