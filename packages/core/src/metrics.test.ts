import { f1, pairsF1, repetition } from "@artrip/core";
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
