import { repeatRate } from "@artrip/core";
import fc from "fast-check";
import { expect, test } from "vitest";

test.each([
  [[[1, 2, 1, 2]], 1, 0.5],
  [[[1, 2, 1, 2]], 2, 1 / 3],
  [[[7, 7, 7], [7]], 1, 0.5],
  [[[1, 23, 12, 3]], 2, 0],
  [[["a,b", "c", "a", "b,c"]], 2, 0],
  [[[1, 1], []], 3, 0],
  [[], 1, 0],
])("in %j, the share of repeated %d-grams is %d", (sequences, n, rate) => {
  expect(repeatRate(sequences, { n })).toBeCloseTo(rate);
});

test("bigints and typed arrays hold ids too", () => {
  expect(repeatRate([[7n, 7], BigInt64Array.of(1n, 1n), Int32Array.of(2, 2)])).toBe(0.5);
});

test("a copy of a sequence changes nothing, since only its own past counts", () => {
  fc.assert(
    fc.property(fc.array(fc.nat(3)), fc.integer({ min: 1, max: 4 }), (ids, n) => {
      expect(repeatRate([ids, ids], { n })).toBe(repeatRate([ids], { n }));
    }),
  );
});

test.each([
  [[1, 2], {}, "sequences[0] must be an array of ids, but got 1"],
  [[[0.5]], {}, "sequences[0][0] must be a whole number or a string, but got 0.5"],
  [[[1]], { n: 0 }, "n must be a whole number from 1 up"],
])("refuses %j with %j", (sequences, options, message) => {
  expect(() => repeatRate(sequences, options)).toThrow(message);
});
