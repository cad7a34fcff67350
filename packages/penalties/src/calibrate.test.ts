import { calibrate } from "@artrip/penalties";
import fc from "fast-check";
import { expect, test, vi } from "vitest";

const [LOOP, FRESH] = [[[0, 0, 0, 0]], [[0, 1, 2, 3]]];

test("finds any threshold to within 5%, in at most 13 calls", async () => {
  await fc.assert(
    fc.asyncProperty(fc.integer({ min: -100, max: 100 }), async (exponent) => {
      const needed = 2 ** (exponent / 10);
      const generate = vi.fn(async (strength) => (strength < needed ? LOOP : FRESH));
      const { strength } = await calibrate({ generate, reference: FRESH });
      expect(strength / needed).toBeGreaterThanOrEqual(1);
      expect(strength / needed).toBeLessThanOrEqual(1.05);
      expect(generate.mock.calls.length).toBeLessThanOrEqual(13);
    }),
  );
});

test("stops at the reference's own rate of n-grams, not at none", async () => {
  const generate = (strength) => (strength < 1 ? LOOP : strength < 3 ? [[0, 1, 0, 1]] : FRESH);
  const found = await calibrate({ generate, reference: [[5, 6, 5, 6]], n: 2 });
  expect(found).toEqual({ strength: 1, rate: 1 / 3, target: 1 / 3 });
});

test("a model that needs no help takes one call", async () => {
  const generate = vi.fn(() => FRESH);
  expect(await calibrate({ generate, reference: LOOP })).toEqual({ strength: 0, rate: 0, target: 0.75 });
  expect(generate).toHaveBeenCalledOnce();
});

test("ends when any strength above 0 is enough", async () => {
  const { strength } = await calibrate({ generate: (tried) => (tried > 0 ? FRESH : LOOP), reference: FRESH });
  expect(strength).toBeCloseTo(0, 3);
});

test("says so if no strength is enough, and names the closest", async () => {
  const generate = (strength) => (strength === 4 ? [[0, 0, 1, 2]] : LOOP);
  await expect(calibrate({ generate, reference: FRESH, most: 10 })).rejects.toMatchObject({
    code: "infeasible",
    message: expect.stringMatching(/no strength up to 10 .* 0%\. The closest was 25%, at a strength of 4\./),
  });
});

test.each([
  [{ generate: () => undefined }, "generate(0) must be an array of arrays of ids, but got undefined"],
  [{ generate: () => [[1]] }, "generate(0) needs a sequence of more than 1 ids"],
  [{ reference: [] }, "reference needs a sequence"],
  [{ reference: ["some text"] }, "reference must be an array of arrays of ids"],
  [{ generate: 1 }, "generate must be a function"],
])("fault %# is named", async (options, message) => {
  await expect(calibrate({ generate: () => LOOP, reference: FRESH, ...options })).rejects.toThrow(message);
});
