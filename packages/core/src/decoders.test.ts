import { createRandom, distinct, fitPredictor, greedy, restorePredictor, topK, topP } from "@artrip/core";
import { nucleus } from "@artrip/core/internal";
import { mechanismContract } from "@artrip/core/testing";
import fc from "fast-check";
import { expect, test } from "vitest";
import { onEachBackend } from "#test/tensors";

/** `rows` has the scores of each middle position. */
function decodeWith(mechanisms, rows, { start = 0, end = 1, seed = 0, oneShot = true } = {}) {
  const predictor = fitPredictor(mechanisms, { trips: [], poiCount: rows[0].length });
  const scorer = { oneShot, scoresAt: (position) => [Float32Array.from(rows[position - 1])] };
  return predictor.decode(scorer, [{ start, end, length: rows.length + 2 }], [createRandom(seed)])[0].stops;
}
const drawn = (decoder, row) =>
  new Set(Array.from({ length: 300 }, (_, seed) => decodeWith([decoder], [row], { seed })[1]));

test("greedy repeats, and breaks ties toward the lower id", () => {
  expect(
    decodeWith(
      [greedy()],
      [
        [0, 0, 5, 5],
        [0, 0, 5, 5],
      ],
    ),
  ).toEqual([0, 2, 2, 1]);
});

test("top-k and top-p draw only their candidates", () => {
  expect(drawn(topK({ k: 2 }), [1, 3, 2, 2])).toEqual(new Set([1, 2]));
  expect(drawn(topK({ k: 9 }), [1, 3, 2, -Infinity])).toEqual(new Set([0, 1, 2]));
  expect(drawn(topP({ p: 0.8 }), [1, 3, 2, 0])).toEqual(new Set([1, 2]));
});

test("the nucleus equals the one found by sorting", () => {
  const scores = fc.array(fc.integer({ min: -4, max: 4 }), { minLength: 1, maxLength: 40 });
  fc.assert(
    fc.property(
      scores,
      fc.integer({ min: 1, max: 20 }),
      fc.constantFrom(0, 0.5, 1, 300),
      (row, twentieths, confidence) => {
        const weights = row.map((score) => Math.exp(confidence * (score - Math.max(...row))));
        let missing = (twentieths / 20 - 1e-6) * weights.reduce((a, b) => a + b);
        const kept = [];
        for (const id of [...row.keys()].sort((a, b) => row[b] - row[a])) {
          if (missing > 0) kept.push(id);
          missing -= weights[id];
        }
        expect(nucleus(Float32Array.from(row), { confidence, topP: twentieths / 20 }).ids).toEqual(
          kept.sort((a, b) => a - b),
        );
      },
    ),
    { numRuns: 500 },
  );
});

test("distinct finds the assignment that exhaustive search does", () => {
  const rows = fc.array(fc.array(fc.integer({ min: -3, max: 3 }), { minLength: 7, maxLength: 7 }), {
    minLength: 1,
    maxLength: 4,
  });
  fc.assert(
    fc.property(rows, (scores) => {
      const chance = (at, id) =>
        Math.exp(scores[at][id]) / scores[at].reduce((sum, score) => sum + Math.exp(score), 0);
      const best = (at, free) =>
        at === scores.length
          ? 0
          : Math.max(
              ...free.map(
                (id) =>
                  chance(at, id) +
                  best(
                    at + 1,
                    free.filter((other) => other !== id),
                  ),
              ),
            );
      const stops = decodeWith([distinct()], scores);
      expect(new Set(stops).size).toBe(stops.length);
      expect(stops.slice(1, -1).reduce((sum, id, at) => sum + chance(at, id), 0)).toBeCloseTo(
        best(0, [2, 3, 4, 5, 6]),
        9,
      );
    }),
  );
});

test.each([true, false])("distinct allows a round trip and counts the POIs, one-shot: %s", (oneShot) => {
  expect(
    decodeWith(
      [distinct()],
      [
        [9, 2, 1],
        [9, 1, 2],
      ],
      { start: 0, end: 0, oneShot },
    ),
  ).toEqual([0, 1, 2, 0]);
  expect(() =>
    decodeWith(
      [distinct()],
      [
        [1, 1, 1],
        [1, 1, 1],
      ],
      { oneShot },
    ),
  ).toThrow(/4 distinct stops were asked for, but only 3/);
  const banning = [0, 0, 1, -Infinity];
  expect(() => decodeWith([distinct()], [banning, banning], { oneShot })).toThrow(
    /only 1 are allowed|nothing is left/,
  );
});

test("faults are named", () => {
  expect(() => decodeWith([], [[0, Number.NaN]])).toThrow(
    "logits (position 1, id 1) must be finite or -Infinity, but got NaN",
  );
  expect(() => decodeWith([greedy(), topK()], [[0, 0]])).toThrow(
    /only one mechanism may pick stops, but greedy and topK do/,
  );
  expect(() => decodeWith([{ name: "wild", pick: () => 7 }], [[0, 0]])).toThrow(
    /must be an id from 0 to 1, but got 7/,
  );
  expect(() => restorePredictor([{ name: "toString", options: {}, state: null }])).toThrow(
    /no factory for the mechanism/,
  );
});

onEachBackend("the contract", () => {
  for (const decoder of [greedy(), topK({ k: 3 }), topP({ p: 0.9 }), distinct()]) {
    for (const { name, run } of mechanismContract(decoder, {})) test(`${decoder.name} ${name}`, run);
  }
  test("catches a mechanism that keeps state outside its data", async () => {
    let calls = 0;
    const checks = mechanismContract({ name: "counter", pick: () => 3 + (calls++ % 3) }, {});
    await expect(checks[0].run()).rejects.toThrow(/a second run/);
  });
}, ["cpu"]);
