import { adapting } from "@artrip/adapting";
import { mechanismContract } from "@artrip/core/testing";
import { beforeAll, expect, test } from "vitest";
import { expectClose, use } from "#test/tensors";
import { releasedCandidates } from "./released";

beforeAll(() => use("cpu"));

// At a confidence of 0.5, the best three have the probabilities 0.1, 0.6 and 0.3.
const scores = Float32Array.of(1, 0.9, 6, 3).map((odds) => 2 * Math.log(odds));

test.each([0.5, 0.9])(
  "at a confidence of %d, 0.6 and 0.3 are kept and get a second softmax",
  (confidence) => {
    const { ids, probabilities } = releasedCandidates(scores, { confidence, topP: 0.85, length: 3 });
    expect(ids).toEqual([2, 3]);
    expectClose(probabilities, [1 / (1 + Math.exp(-0.3)), 1 / (1 + Math.exp(0.3))]);
  },
);

test("the mechanism draws only among as many stops as the trip has", () => {
  const { pick } = adapting({ sampler: "released", topP: 1 });
  const draw = (uniform) =>
    pick(scores, { query: { length: 3 }, stops: [0], random: { uniform: () => uniform } }, 0);
  expect([0, 0.3, 0.5, 0.99].map(draw)).toEqual([0, 0, 2, 3]);
});

for (const { name, run } of mechanismContract(adapting({ sampler: "released" }), { adapting }))
  test(name, run);
