import { createRandom } from "@artrip/core";
import { expect, test } from "vitest";

const draws = (draw, count = 20_000) => Array.from({ length: count }, () => draw());
const mean = (values) => values.reduce((a, b) => a + b) / values.length;

test("zero is a seed like any other", () => {
  expect(draws(createRandom(0).uniform, 5)).toEqual(draws(createRandom(0).uniform, 5));
});

test.each([1, 2 ** 32])("the seed %d gives another stream than 0", (seed) => {
  expect(createRandom(seed).uniform()).not.toBe(createRandom(0).uniform());
});

test("a seed must be whole", () => {
  expect(() => createRandom(0.5)).toThrow("createRandom: seed must be a whole number, but got 0.5.");
});

test("a split ignores earlier draws", () => {
  const used = createRandom(3);
  used.uniform();
  expect(used.split("a").uniform()).toBe(createRandom(3).split("a").uniform());
});

test("splits with different labels differ", () => {
  expect(createRandom(3).split("a").uniform()).not.toBe(createRandom(3).split("b").uniform());
});

test("the first draws of neighbouring seeds are uniform", () => {
  let seed = 0;
  expect(mean(draws(() => createRandom(seed++).uniform()))).toBeCloseTo(0.5, 1.8);
});

test("normal draws have the right moments", () => {
  const normals = draws(createRandom(0).normal);
  expect(mean(normals)).toBeCloseTo(0, 1.3);
  expect(mean(normals.map((value) => value ** 2))).toBeCloseTo(1, 1.2);
});

test("every order of three items is as likely", () => {
  const random = createRandom(0);
  const orders = draws(() => random.shuffled([1, 2, 3]).join(""));
  for (const order of ["123", "132", "213", "231", "312", "321"]) {
    expect(mean(orders.map((drawn) => +(drawn === order)))).toBeCloseTo(1 / 6, 1.7);
  }
});
