import { answering, noRepeat, queryOf, topK } from "@artrip/core";
import { syntheticTown } from "@artrip/data";
import { loadMethod, recommend, train } from "@artrip/recommenders";
import { beforeAll, expect, test } from "vitest";
import { expectClose, use } from "#test/tensors";

beforeAll(() => use("simd"));

const town = syntheticTown({ pois: 12, trips: 40 });
const queries = town.trips.map(queryOf).filter(({ length }) => length <= 6);
const fitted = async (name) => (await loadMethod(name, { epochs: 2 })).fit(town);

const evenOnly = { name: "evenOnly", allowsAfter: () => (poi) => poi % 2 === 0 };

test.each(["base", "ar-trip", "ar-trip-distinct", "rnn", "rnn+distinct", "bert-trip", "popularity"])(
  "%s keeps a constraint of the caller's",
  async (name) => {
    const answers = (await fitted(name)).recommend(queries, { constraints: [evenOnly] });
    expect(answers.flatMap(({ stops }) => stops.slice(1, -1)).filter((poi) => poi % 2)).toEqual([]);
  },
);

test.each(["route", "base", "rnn", "markov", "perstour", "c-ilp"])(
  "recommend keeps a new constraint with %s",
  async (method) => {
    const model = await train(town, { method, ...(/base|rnn/.test(method) && { epochs: 2 }) });
    const falling = { name: "falling", allowsAfter: (stops) => (poi) => poi < stops.at(-1) - 1 };
    const [{ stops }] = recommend(model, { start: "9", end: "10", length: 6, constraints: [falling] });
    const ids = stops.slice(0, -1).map((stop) => Number(stop.id));
    expect(ids.slice(1).map((id, at) => id < ids[at] - 1)).toEqual([true, true, true, true]);
  },
);

test.each(["route", "perstour", "popularity", "base+distinct"])(
  "%s's own picker keeps an exclude",
  async (name) => {
    const answers = (await fitted(name)).recommend(queries, {
      constraints: [{ name: "mine", exclude: [3, 5, 6] }],
    });
    expect(
      answers.flatMap(({ stops }) => stops.slice(1, -1)).filter((poi) => [3, 5, 6].includes(poi)),
    ).toEqual([]);
  },
);

test("route's own picker keeps an include", async () => {
  const constraints = [{ name: "mine", include: [0, 11] }];
  const [{ stops }] = (await fitted("route")).recommend([{ start: 0, end: 1, length: 3 }], { constraints });
  expect(stops).toEqual([0, 11, 1]);
});

test("a constraint may give its bans as a set", async () => {
  const constraints = [{ name: "mine", bans: () => new Set([0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10]) }];
  const [{ stops }] = (await fitted("popularity")).recommend([{ start: 0, end: 1, length: 3 }], {
    constraints,
  });
  expect(stops).toEqual([0, 11, 1]);
});

test("a picker that misses an include is refused", async () => {
  const popularity = await fitted("popularity");
  const constraints = [{ name: "mine", include: [2, 3] }];
  expect(() => popularity.recommend([{ start: 0, end: 1, length: 3 }], { constraints })).toThrow(
    "the picker greedy cannot keep the constraint mine",
  );
});

test("an exclude that leaves too few POIs is refused", async () => {
  const route = await fitted("route");
  const constraints = [{ name: "mine", exclude: [0, 2, 3] }];
  expect(() => route.recommend([{ start: 0, end: 1, length: 11 }], { constraints })).toThrow(
    "11 distinct stops were asked for, but only 10 POIs are not excluded",
  );
});

test.each([[[12]], [["3"]], [3]])("a constraint that includes %j is refused", async (include) => {
  const route = await fitted("route");
  expect(() => route.recommend(queries, { constraints: [{ name: "mine", include }] })).toThrow(
    /must be an (id|array)/,
  );
});

test("a constraint's lists act as the request's own include and exclude, on any day", async () => {
  const model = await train(town);
  const request = { start: "0", end: "0", length: 4, days: 2 };
  const constraints = [{ name: "mine", include: [11], exclude: [4, 5], accepts: () => true }];
  expect(recommend(model, { ...request, constraints })).toEqual(
    recommend(model, { ...request, include: ["11"], exclude: ["4", "5"] }),
  );
});

test("a constraint may be an instance, and hold data under any name", async () => {
  class Above {
    name = "above";
    minutes = 6;
    allowsAfter() {
      return (poi) => poi > this.minutes;
    }
  }
  const [{ stops }] = recommend(await train(town), { start: "7", length: 4, constraints: [new Above()] });
  expect(stops.map(({ id }) => Number(id) > 6)).toEqual([true, true, true, true]);
});

test("a recommender's decoder takes another picker", async () => {
  const { decoder } = await fitted("gd+distinct");
  expect(answering({ ...decoder, picker: topK() }).recommend(queries)).toEqual(
    (await fitted("gd+topK+distinct")).recommend(queries),
  );
});

test("a picker that cannot keep a constraint is refused with both names", async () => {
  const markov = await fitted("markov");
  expect(() => markov.recommend(queries, { constraints: [evenOnly] })).toThrow(
    "the picker viterbi cannot keep the constraint evenOnly",
  );
});

test("a constraint that leaves nothing explains itself", async () => {
  const closed = { name: "closed", allowsAfter: () => () => false, explain: () => "It is a holiday." };
  const popularity = await fitted("popularity");
  expect(() => popularity.recommend(queries, { constraints: [closed] })).toThrow(
    "under the constraint closed, nothing is left to pick at position 1. It is a holiday.",
  );
});

test("a constraint whose hook is misspelt is refused", async () => {
  const popularity = await fitted("popularity");
  expect(() => popularity.recommend(queries, { constraints: [{ name: "mine", ban: () => [3] }] })).toThrow(
    "one of include, exclude, bans, allowsAfter and accepts",
  );
});

test("noRepeat as a constraint is distinct as a mechanism", async () => {
  expect((await fitted("ar-trip")).recommend(queries, { constraints: [noRepeat] })).toEqual(
    (await fitted("ar-trip+distinct")).recommend(queries),
  );
});

test("a repetition penalty of 1 changes no answer", async () => {
  expect((await fitted("gd+repetitionPenalty:penalty=1+distinct")).recommend(queries)).toEqual(
    (await fitted("gd+distinct")).recommend(queries),
  );
});

test.each(["route", "ar-trip", "rnn-al", "markov"])(
  "recommend differs from the bench's %s only where that breaks noRepeat",
  async (method) => {
    const model = await train(town, { method, ...(/ar-trip|rnn/.test(method) && { epochs: 2 }) });
    for (const { start, end, length } of queries) {
      const [{ stops: own }] = model.recommender.recommend([{ start, end, length }]);
      const [{ stops }] = recommend(model, { start: `${start}`, end: `${end}`, length });
      expect(stops.map((stop) => stop.id).join() === own.join()).toBe(new Set(own).size === length);
    }
  },
);

test.each(["rnn", "bert-trip"])(
  "the scorers of %s may be asked about any stops in any order",
  async (name) => {
    const { decoder } = await fitted(name);
    const pair = [0, 1].map((start) => ({ query: { start, end: 9, length: 6 }, constraints: [] }));
    const shared = decoder.scorersFor(pair);
    for (const stops of [
      [0, 2, 3, 4],
      [1, 5],
      [0, 7, 3, 4],
      [1, 5, 6],
      [0, 7],
      [0, 2, 3],
    ]) {
      const [alone] = decoder.scorersFor([pair[stops[0]]]);
      for (let length = 1; length < stops.length; length++) alone.scoresAfter(stops.slice(0, length));
      expectClose(shared[stops[0]].scoresAfter(stops), alone.scoresAfter(stops));
    }
  },
);

test.each(["route", "base", "rnn", "markov", "perstour"])("a disposed %s model says so", async (method) => {
  const model = await train(town, { method, ...(/base|rnn/.test(method) && { epochs: 1 }) });
  model.dispose();
  expect(() => recommend(model, { start: "0", end: "1", length: 4 })).toThrow(
    expect.objectContaining({ code: "disposed" }),
  );
});

test.each(["base", "selftrip", "popularity-draws"])("onEpoch can stop %s", async (name) => {
  const seen = [];
  const onEpoch = ({ epoch }) => seen.push(epoch) === 2 && "stop";
  await (await loadMethod(name, { epochs: 3 })).fit(town, { onEpoch });
  expect(seen).toEqual([1, 2]);
});
