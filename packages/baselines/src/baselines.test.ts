import { markov, persTour, popularity } from "@artrip/baselines";
import { createRandom, queryOf } from "@artrip/core";
import { syntheticTown } from "@artrip/data";
import { describe, expect, test } from "vitest";
import { loadSolver, solve } from "./budgeted/program";
import { rankSvm } from "./classic/rank-svm";
import { bestWalk } from "./classic/walks";

const tripOf = (user, ...stops) => ({ id: "t", user, visits: stops.map((poi) => ({ poi, stay: 600 })) });
const pois = [0, 1, 2, 3, 20].map((lon) => ({ id: String(lon), lat: 0, lon: lon / 100 }));

test("Popularity counts travellers and not visits", async () => {
  const trips = [tripOf("a", 2), tripOf("a", 2), tripOf("a", 2), tripOf("b", 3), tripOf("c", 3)];
  const recommender = await popularity().fit({ name: "line", pois, trips });
  expect(recommender.recommend([{ start: 0, end: 1, length: 5 }])[0].stops).toEqual([0, 3, 2, 4, 1]);
});

test("the RankSVM has the optimum that one pair gives by hand", async () => {
  // w / 2 · w + 10 (1 - 2w)² is least at 40 / 81.
  const [weight] = await rankSvm(
    [{ rows: Float64Array.of(1, -1), labels: [1, 0] }],
    1,
    async () => undefined,
  );
  expect(weight).toBeCloseTo(40 / 81, 9);
});

test("Viterbi may repeat a middle stop, but never an end", () => {
  const moves = [
    [0, 0, -1, -9],
    [0, 0, 0, 0],
    [0, -1, -99, -1],
    [0, -9, -1, -99],
  ].map((row) => Float64Array.from(row));
  expect(bestWalk({ stops: [0, 0, 0, 0], moves }, { start: 0, end: 1, length: 5 })).toEqual([0, 2, 3, 2, 1]);
});

test("the integer program finds the profit that exhaustive search does", async () => {
  await loadSolver();
  for (let seed = 0; seed < 20; seed++) {
    const random = createRandom(seed);
    const points = Array.from({ length: 7 }, () => [random.uniform(), random.uniform()]);
    const costs = points.map(([x, y]) => points.map(([u, v]) => Math.hypot(x - u, y - v)));
    const problem = {
      profits: points.map(() => 1 + random.integer(9)),
      costs,
      budget: 1.2 + random.uniform(),
      count: seed % 2 ? 3 : undefined,
    };
    const profitOf = (route) => route.reduce((sum, node) => sum + problem.profits[node], 0);
    const fits = (route) =>
      [...route, 1].reduce((sum, node, at) => sum + costs[route[at - 1] ?? 0][node], 0) <= problem.budget &&
      route.length === (problem.count ?? route.length);
    const best = (route) =>
      Math.max(
        fits(route) ? profitOf(route) : -1,
        ...[2, 3, 4, 5, 6].filter((node) => !route.includes(node)).map((node) => best([...route, node])),
      );
    const found = solve(problem);
    expect(found && fits(found) ? profitOf(found) : -1).toBe(best([]));
  }
});

describe("PersTour", async () => {
  const trips = [
    tripOf("a", 4),
    tripOf("b", 4),
    tripOf("c", 4),
    tripOf("d", 0, 1, 3),
    tripOf("e", 2),
    tripOf("f", 2),
  ];
  const recommender = await (await persTour()).fit({ name: "line", pois, trips });
  const query = queryOf(trips[3]);

  test("goes far for the most popular place when it has time", () => {
    expect(recommender.recommend([query])[0].stops).toEqual([0, 4, 3]);
  });

  test("keeps to the query's times", () => {
    expect(recommender.recommend([{ ...query, startTime: 0, endTime: 4000 }])[0].stops).toEqual([0, 2, 3]);
  });

  test("takes its budget from the real trip under the published protocol", () => {
    const [long, short] = recommender.recommendAsPublished([tripOf("z", 0, 4, 3), tripOf("z", 0, 1, 3)]);
    expect([long.stops.includes(4), short.stops]).toEqual([true, [0, 2, 3]]);
  });
});

test("a catalogue past the limit is refused", () =>
  expect(markov().fit(syntheticTown({ pois: 2001, trips: 1 }))).rejects.toThrow(
    "markov takes at most 2000 POIs, and the data has 2001",
  ));
