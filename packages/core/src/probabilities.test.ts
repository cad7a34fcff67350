import { refuseProbabilities } from "@artrip/core/internal";
import { expect, test } from "vitest";

test.each([
  ["a sure model's", [Float32Array.of(0.99, 0.005, 0.005)]],
  ["16-bit", [new Float32Array(100).fill(0.01002)]],
  ["partly one-hot", [Float32Array.of(1, 0), Float32Array.of(0.25, 0.75)]],
])("refuses %s probabilities", (_, rows) => {
  expect(() => refuseProbabilities("step", rows)).toThrow(/step: logits must be .* but got probabilities/);
});

test.each([
  ["log-probabilities", [[-0.1, -2.35]]],
  ["zeros and ones", [[0, 1]]],
  ["small logits", [[0.1, 0]]],
  ["a sum of 1 with a negative logit", [[1.5, -0.5]]],
  ["one row in two that adds up to 1", [Float32Array.of(0.25, 0.75), Float32Array.of(3, 1)]],
  ["no rows", []],
])("accepts %s", (_, rows) => {
  expect(() => refuseProbabilities("step", rows)).not.toThrow();
});
