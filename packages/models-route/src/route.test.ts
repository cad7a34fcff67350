import { popularity } from "@artrip/baselines";
import { createRandom, distanceKm, f1, hasMiddle, queryOf, stopsOf } from "@artrip/core";
import { logSumExp } from "@artrip/core/internal";
import { syntheticTown } from "@artrip/data";
import { route } from "@artrip/models-route";
import { expect, test } from "vitest";
import { bare } from "#test/cities";
import { surveyOf } from "./fit";
import { latticeOf, potentialsOf, WEIGHT_NAMES } from "./lattice";
import { surprise } from "./likelihood";
import { descend } from "./newton";

const town = syntheticTown({ pois: 100, trips: 900 });
const tripOf = (stops, more = {}) => ({ id: "t", visits: stops.map((poi) => ({ poi })), ...more });
const middleOf = (recommender, query) => recommender.recommend([query])[0].stops.slice(1, -1);

test.each([[[2]], [[2, 0]], [[1, 3, 0]]])(
  "the likelihood of %j and its gradient match brute force",
  (path) => {
    const city = surveyOf(town).cityWithout();
    const lattice = latticeOf(
      city,
      { start: 0, end: 11, length: path.length + 2, startTime: 0, endTime: 9000 },
      [1, 2, 10, 12],
    );
    const weights = Float64Array.from({ length: WEIGHT_NAMES.length }, createRandom(0).normal).map(
      (weight) => weight / 3,
    );
    function bruteForce(at) {
      const { stops, first, last, moves } = potentialsOf(lattice, at);
      const weightOf = (own) =>
        own.reduce(
          (product, to, step) => product * stops[to] * (step ? moves[4 * own[step - 1] + to] : first[to]),
          last[own.at(-1)],
        );
      const all = path.reduce(
        (paths) => paths.flatMap((own) => [0, 1, 2, 3].map((next) => [...own, next])),
        [[]],
      );
      return Math.log(all.reduce((sum, own) => sum + weightOf(own), 0) / weightOf(path));
    }
    const gradient = new Float64Array(WEIGHT_NAMES.length);
    expect(surprise({ lattice, paths: [path], importance: 1 }, weights, gradient)).toBeCloseTo(
      bruteForce(weights),
      9,
    );
    for (const [at, slope] of gradient.entries()) {
      expect(slope).toBeCloseTo(
        (bruteForce(weights.with(at, weights[at] + 1e-5)) -
          bruteForce(weights.with(at, weights[at] - 1e-5))) /
          2e-5,
        4,
      );
    }
  },
);

test("stops on paths of their own have the sum of their losses and of their gradients", () => {
  const lattice = latticeOf(
    surveyOf(town).cityWithout(),
    { start: 0, end: 11, length: 4 },
    [1, 2, 10, 12],
    1,
  );
  const weights = Float64Array.from({ length: WEIGHT_NAMES.length }, createRandom(0).normal);
  const [both, first, second] = [[[0], [2]], [[0]], [[2]]].map((paths) => {
    const gradient = new Float64Array(weights.length);
    return [surprise({ lattice, paths, importance: 0.5 }, weights, gradient), ...gradient];
  });
  for (const [at, value] of both.entries()) expect(value).toBeCloseTo(first[at] + second[at], 9);
});

test("Newton's method finds the log-odds of a coin that fell heads 30 times in 40", () => {
  const toss =
    (heads) =>
    ([odds], gradient) => {
      const chance = 1 / (1 + Math.exp(-odds));
      gradient[0] = chance - heads;
      return -Math.log(heads ? chance : 1 - chance);
    };
  const terms = Array.from({ length: 40 }, (_, at) => toss(at < 30 ? 1 : 0));
  const points = [...descend({ terms, centre: Float64Array.of(-3), penalty: 1e-6, enough: 1e-8 })];
  expect(points.at(-1)[0]).toBeCloseTo(Math.log(3), 4);
});

test.each([
  ["all its columns", town],
  ["ids alone", bare(town)],
])("beats Popularity on a town with %s", async (_, dataset) => {
  const [tests, training] = [
    dataset.trips.slice(0, 150).filter(hasMiddle),
    { ...dataset, trips: dataset.trips.slice(150) },
  ];
  async function meanF1(method) {
    const answers = (await method.fit(training)).recommend(tests.map(queryOf));
    return answers.reduce((sum, { stops }, at) => sum + f1(stopsOf(tests[at]), stops), 0) / tests.length;
  }
  expect(await meanF1(route())).toBeGreaterThan((await meanF1(popularity())) + 0.05);
});

test("a round trip stays near its start, though no training trip is one", async () => {
  const recommender = await route().fit(town);
  for (const start of [0, 37, 55, 99]) {
    for (const stop of middleOf(recommender, { start, end: start, length: 5 }))
      expect(distanceKm(town.pois[start], town.pois[stop])).toBeLessThan(1.5);
  }
});

test("learns from trips that returned to their start", async () => {
  const trips = Array.from({ length: 20 }, (_, at) =>
    at % 2 ? tripOf([0, 7], { returned: true }) : tripOf([0, 3]),
  );
  expect(middleOf(await route().fit({ ...bare(town), trips }), { start: 0, end: 0, length: 3 })).toEqual([7]);
});

test("recommends a POI that nobody has visited if it is on the way", async () => {
  const pois = [0, 1, 2, 30].map((lon) => ({ id: String(lon), lat: 0, lon: lon / 100 }));
  expect(
    middleOf(await route().fit({ name: "line", pois, trips: [tripOf([3])] }), {
      start: 0,
      end: 2,
      length: 3,
    }),
  ).toEqual([1]);
});

test("uses and keeps a traveller's history only when asked to", async () => {
  const trips = Array.from({ length: 40 }, (_, at) =>
    tripOf([0, 2 + (at % 2), 1], { user: at % 2 ? "odile" : "evan" }),
  );
  const dataset = { ...bare(town), trips };
  const personal = await route({ personalize: true }).fit(dataset);
  expect(["evan", "odile"].map((user) => middleOf(personal, { start: 0, end: 1, length: 3, user }))).toEqual([
    [2],
    [3],
  ]);
  expect(JSON.stringify((await route().fit(dataset)).toData())).not.toMatch(/evan|odile/);
});

test("uses the hour of the day", async () => {
  const at = (hour, stop) => ({ id: "t", visits: [0, stop, 1].map((poi) => ({ poi, hour })) });
  const recommender = await route().fit({
    ...bare(town),
    trips: Array.from({ length: 60 }, (_, index) => (index % 2 ? at(22, 3) : at(9, 2))),
  });
  expect(
    [9, 22].map((startHour) => middleOf(recommender, { start: 0, end: 1, length: 3, startHour })),
  ).toEqual([[2], [3]]);
});

test("the quick probabilities are the softmax of the scores, for POIs outside the shortlist too", async () => {
  const { decoder } = await route().fit(town);
  const [scorer] = decoder.scorersFor([{ query: { start: 0, end: 11, length: 5 }, constraints: [] }]);
  const scores = scorer.scoresAfter([0, 1]);
  const quick = scorer.logProbabilitiesAfter([0, 1]);
  for (const [poi, score] of scores.entries()) expect(quick(poi)).toBeCloseTo(score - logSumExp(scores), 4);
});

test("data that does not fit together is refused", async () => {
  const data = (await route().fit(town)).toData();
  data.counts.pois.visits.pop();
  expect(() => route().restore(data)).toThrow("do not fit its catalogue");
  expect(() => route().restore({})).toThrow("lacks the weights");
});

test("fewestTravellers is refused for trips with no user, whose travellers cannot be counted", () =>
  expect(route({ fewestTravellers: 3 }).fit(bare(town))).rejects.toThrow("trip 0 has no user"));
