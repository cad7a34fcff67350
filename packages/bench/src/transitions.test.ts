import { expect, test } from "vitest";
import { expectClose, golden } from "#test/tensors";
import { pmr, sparsity } from "./transitions";

test.each(golden.pmr)("sparsity and PMR %#", ({ matrices, ...expected }) => {
  expectClose([sparsity(matrices), pmr(matrices)], [expected.sparsity, expected.pmr], 1e-12);
});

test("PMR is 0 without moves and refuses ragged matrices", () => {
  expect(pmr([[[0]], [[0]]])).toBe(0);
  expect(() => pmr([[[0, 1]]])).toThrow(/pmr: matrices must be one or more square/);
});
