import { answering, distinct, fitPredictor, greedy, restorePredictor, topK, topP } from "@artrip/core";
import { nucleus } from "@artrip/core/internal";
import { mechanismContract } from "@artrip/core/testing";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { onEachBackend } from "#test/tensors";

/** `rows` has the scores of each middle position. */
function decodeWith(mechanisms, rows, { start = 0, end = 1, seed = 0, oneShot = true } = {}) {
  const predictor = fitPredictor(mechanisms, { trips: [], poiCount: rows[0].length });
  const scorer = { oneShot, scoresAt: (position) => [Float32Array.from(rows[position - 1])] };
  const { recommend } = answering({
    poiCount: rows[0].length,
    ...predictor.decoderFor(() => scorer, oneShot),
  });
  return recommend([{ start, end, length: rows.length + 2 }], { seed })[0].stops;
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

describe.each([true, false])("distinct, one-shot: %s", (oneShot) => {
  const stopsFor = (rows, options) => decodeWith([distinct()], rows, { oneShot, ...options });

  test("allows a round trip", () => {
    expect(
      stopsFor(
        [
          [9, 2, 1],
          [9, 1, 2],
        ],
        { start: 0, end: 0 },
      ),
    ).toEqual([0, 1, 2, 0]);
  });

  test.each([
    ["length", "too few POIs exist", [1, 1, 1]],
    ["noRepeat", "the model bans too many", [0, 0, 1, -Infinity]],
  ])("names %s when %s", (field, _, row) => {
    expect(() => stopsFor([row, row])).toThrow(expect.objectContaining({ code: "infeasible", field }));
  });

  test("goes with any picker", () => {
    const row = [9, 9, 3, 2, 1];
    expect(decodeWith([topK({ k: 1 }), distinct()], [row, row, row], { oneShot })).toEqual([0, 2, 3, 4, 1]);
  });
});

describe("assignment", () => {
  // Greedy picking would give POI 2 to the first position, though the second needs it more.
  const rows = [
    [0, 0, 2, 1, 0],
    [0, 0, 5, 0, 1],
  ];
  const rescoring = (rescore) => ({ name: "rescoring", rescore });

  test("is not changed by a rescore that changes nothing", () => {
    expect(decodeWith([rescoring((scores) => scores.slice()), distinct()], rows)).toEqual([0, 3, 2, 1]);
  });

  test("follows a rescore that depends on the stops before", () => {
    const notTwoAfterThree = rescoring((scores, { stops }) =>
      stops.at(-1) === 3 ? scores.with(2, -Infinity) : scores,
    );
    expect(decodeWith([notTwoAfterThree, distinct()], rows)).toEqual([0, 3, 4, 1]);
  });

  test("gives way to a picker that is named", () => {
    expect(decodeWith([greedy(), distinct()], rows)).toEqual([0, 2, 4, 1]);
  });
});

test.each([true, false])("a mechanism with only pickAll picks, one-shot: %s", (oneShot) => {
  const worst = { name: "worst", pickAll: (rows) => rows.map((row) => row.indexOf(Math.min(...row))) };
  expect(
    decodeWith(
      [worst],
      [
        [3, 2, 1],
        [1, 2, 3],
      ],
      { oneShot },
    ),
  ).toEqual([0, 2, 0, 1]);
});

test.each([
  [
    "a score that is NaN",
    [],
    [0, Number.NaN],
    "logits (position 1, id 1) must be finite or -Infinity, but got NaN",
  ],
  ["two pickers", [greedy(), topK()], [0, 0], "only one mechanism may pick stops, but greedy and topK do"],
  [
    "a pick that is no POI",
    [{ name: "wild", pick: () => 7 }],
    [0, 0],
    "must be an id from 0 to 1, but got 7",
  ],
  [
    "a banned pick",
    [{ name: "wild", distinct: true, pick: () => 0 }],
    [0, 0, 0],
    "wild picked the banned stop 0",
  ],
])("%s is named", (_, mechanisms, row, message) => {
  expect(() => decodeWith(mechanisms, [row])).toThrow(message);
});

test("saved data cannot name a mechanism that has no factory", () => {
  expect(() => restorePredictor([{ name: "toString", options: {}, state: null }])).toThrow(
    /no factory for the mechanism/,
  );
});

onEachBackend("the contract", () => {
  for (const decoder of [greedy(), topK({ k: 3 }), topP({ p: 0.9 }), distinct()]) {
    for (const { name, run } of mechanismContract(decoder, {})) test(`${decoder.name} ${name}`, run);
  }
}, ["cpu"]);

test("distinct has assignment pick under any name, and its name alone does not", () => {
  const rows = [
    [0, 0, 2, 1],
    [0, 0, 5, 0],
  ];
  expect(decodeWith([{ ...distinct(), name: "renamed" }], rows)).toEqual([0, 3, 2, 1]);
  expect(decodeWith([{ name: "distinct", distinct: true }], rows)).toEqual([0, 2, 3, 1]);
});
