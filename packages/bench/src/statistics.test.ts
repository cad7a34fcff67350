import { expect, test } from "vitest";
import { estimate, fromMargin, holm, marginOf, pooled, pValue } from "./statistics";

const alone = (values) => estimate(values.map((value) => [value]));
// Student's sleep data.
const SLEEP = [1.2, 2.4, 1.3, 1.3, 0, 1, 1.8, 0.8, 4.6, 1.4];

test("with one trip for each traveller, the interval and the test are Student's", () => {
  expect(marginOf(alone(SLEEP))).toBeCloseTo(0.87989, 4);
  expect(pValue(alone(SLEEP))).toBeCloseTo(0.002833, 5);
});

test("copies of each traveller's trip do not narrow the interval", () => {
  expect(marginOf(estimate(SLEEP.map((value) => [value, value, value])))).toBeCloseTo(0.87989, 4);
});

test("clusters of different sizes have the cluster-robust error", () => {
  // The clusters' residuals sum to -3, 4, 4 and -5.
  const error = Math.sqrt((66 * 4) / 3) / 8;
  expect(estimate([[1, 2, 3], [7], [4, 6], [0, 1]])).toEqual({ mean: 3, error, freedom: 3 });
});

test("two cities are pooled as in Welch's test", () => {
  // From scipy.stats.ttest_ind([1, 2, 3, 9], [-4, -5, -7], equal_var=False).
  const both = pooled([alone([1, 2, 3, 9]), alone([4, 5, 7])]);
  expect(both.mean).toBeCloseTo((3.75 + 16 / 3) / 2, 12);
  expect(pValue(both)).toBeCloseTo(0.009127, 6);
});

test("a margin gives its estimate back", () => {
  const found = alone(SLEEP);
  expect(fromMargin(found.mean, marginOf(found), found.freedom).error).toBeCloseTo(found.error, 12);
});

test.each([
  ["no difference", [[0], [0]], 1],
  ["rounding", [[1e-17], [1e-17]], 1],
  ["the same difference for everyone", [[1], [1]], 0],
  ["one traveller", [[1, 1, 1]], 1],
])("%s has a p-value that is a number", (_, clusters, p) => {
  expect(pValue(pooled([estimate(clusters)]))).toBe(p);
});

test("Holm's correction has its textbook values", () => {
  expect(holm([0.04, 0.01, 0.03, 0.5]).map((p) => Number(p.toFixed(9)))).toEqual([0.09, 0.04, 0.09, 0.5]);
});
