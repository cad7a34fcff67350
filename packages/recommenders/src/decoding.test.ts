import { decodingsOf, noRepeat, queryOf } from "@artrip/core";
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

test.each(["route", "base", "rnn", "markov"])("recommend keeps a new constraint with %s", async (method) => {
  const model = await train(town, { method, ...(/base|rnn/.test(method) && { epochs: 2 }) });
  const falling = { name: "falling", allowsAfter: (stops) => (poi) => poi < stops.at(-1) - 1 };
  const [{ stops }] = recommend(model, { start: "9", end: "10", length: 6, constraints: [falling] });
  const ids = stops.slice(0, -1).map((stop) => Number(stop.id));
  expect(ids.slice(1).map((id, at) => id < ids[at] - 1)).toEqual([true, true, true, true]);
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
    "one of bans, allowsAfter and accepts",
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
    const pair = [0, 1].map((start) => ({ start, end: 9, length: 6 }));
    const shared = decodingsOf(decoder, pair);
    for (const stops of [
      [0, 2, 3, 4],
      [1, 5],
      [0, 7, 3, 4],
      [1, 5, 6],
      [0, 7],
      [0, 2, 3],
    ]) {
      const [alone] = decodingsOf(decoder, [pair[stops[0]]]);
      for (let length = 1; length < stops.length; length++) alone.scorer.scoresAfter(stops.slice(0, length));
      expectClose(shared[stops[0]].scorer.scoresAfter(stops), alone.scorer.scoresAfter(stops));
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
