import { f1, pairsF1, repetition, strictPairsF1 } from "@artrip/core";
import fc from "fast-check";
import { expect, test } from "vitest";
import { expectClose, golden } from "#test/tensors";

test.each(golden.metrics)("scores $recommended", ({ real, recommended, ...expected }) => {
  const scores = [f1(real, recommended), pairsF1(real, recommended), repetition(recommended)];
  expectClose(scores, [expected.f1, expected.pairsF1, expected.rep], 1e-12);
});

test("a round trip's return counts as a repeat", () => {
  expect(repetition(["hotel", "a", "b", "hotel"])).toBe(0.25);
});

test("trips too short for a pair still get a number", () => {
  expect([f1([], []), pairsF1([1], [1]), pairsF1([1], [2]), repetition([])]).toEqual([1, 1, 0, 0]);
});

test("F1 is symmetric, and a trip without repeats matches itself", () => {
  const trip = fc.array(fc.nat(6), { maxLength: 8 });
  fc.assert(
    fc.property(trip, trip, (a, b) => {
      expect(f1(a, b)).toBe(f1(b, a));
      expect(pairsF1([...new Set(a)], [...new Set(a)])).toBe(1);
    }),
  );
});

test("strict pairs-F1 pays once for the pair that repeated ends earn four times", () => {
  expect([pairsF1, strictPairsF1].map((metric) => metric([4, 2, 8, 5], [4, 4, 5, 5]))).toEqual([
    4 / 6,
    1 / 6,
  ]);
});

test("strict pairs-F1 is pairs-F1 where nothing repeats", () => {
  const trip = fc.uniqueArray(fc.nat(6));
  fc.assert(fc.property(trip, trip, (a, b) => strictPairsF1(a, b) === pairsF1(a, b)));
});

test("no answer has a higher strict pairs-F1 than the real trip, which has 1", () => {
  const trip = fc.array(fc.nat(3), { maxLength: 12 });
  fc.assert(fc.property(trip, trip, (a, b) => strictPairsF1(a, b) <= 1 && strictPairsF1(a, a) === 1));
});
