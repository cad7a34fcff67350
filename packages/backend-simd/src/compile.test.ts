import { adam, compileStep } from "@artrip/nn";
import * as tf from "@tensorflow/tfjs-core";
import { beforeAll, expect, test, vi } from "vitest";
import { expectClose, use } from "#test/tensors";

beforeAll(() => use("simd"));

const input = (...values) => ({ x: { values: Float32Array.from(values), shape: [values.length] } });
function compiled(step) {
  const spy = vi.fn(step);
  const run = compileStep(spy, { replayable: true });
  return { spy, run, on: (...values) => [...run(input(...values))[0].values] };
}

test("records once for each shape and variant, and replays without tensors", () => {
  const before = tf.memory().heapBytesInUse;
  const { spy, run, on } = compiled(({ x }, variant) => [
    tf.concat([tf.exp(tf.tensor([variant])), tf.square(x)]),
  ]);
  expect([on(2), on(3), on(1, 2), on(4), on(5, 6)]).toEqual([
    [1, 4],
    [1, 9],
    [1, 1, 4],
    [1, 16],
    [1, 25, 36],
  ]);
  expect(spy).toHaveBeenCalledTimes(2);
  expectClose(run(input(2), 1)[0].values, [Math.E, 4]);
  run.dispose();
  expect(tf.memory().heapBytesInUse).toBe(before);
});

test("a step that reads a value runs every time", () => {
  const reading = compiled(({ x }) => [tf.scalar(x.dataSync()[0] + 1)]);
  expect([reading.on(1), reading.on(5)]).toEqual([[2], [6]]);
});

test("a kernel of the cpu backend is replayed", () => {
  const falling = compiled(({ x }) => [tf.cumsum(x)]);
  expect([falling.on(1, 1), falling.on(2, 3)]).toEqual([
    [1, 2],
    [2, 5],
  ]);
  expect(falling.spy).toHaveBeenCalledOnce();
});

test("sees an assignment between calls, and repeats one inside the step", () => {
  const weight = tf.variable(tf.tensor([2]));
  const scaled = compiled(({ x }) => [tf.mul(x, weight)]);
  expect([scaled.on(1), scaled.on(2)]).toEqual([[2], [4]]);
  weight.assign(tf.tensor([10]));
  expect([scaled.on(1), scaled.on(2)]).toEqual([[10], [20]]);
  const adding = compiled(({ x }) => {
    weight.assign(tf.add(weight, x));
    return [weight];
  });
  expect([adding.on(1), adding.on(1), adding.on(1)]).toEqual([[11], [12], [13]]);
});

test("a disposed tensor is an error and not stale memory", () => {
  const captured = tf.tensor([2]);
  const { on } = compiled(({ x }) => [tf.mul(x, captured)]);
  on(1);
  captured.dispose();
  expect(() => on(1)).toThrow();
});

test("an update in place spares a clone", () => {
  const weight = tf.tidy(() => tf.variable(tf.tensor([1])));
  const optimizer = adam([weight], 0.1);
  const { run } = compiled(({ x, rates }) => {
    optimizer.update({ [weight.name]: x }, rates);
    return [];
  });
  const step = () => run({ ...input(1), rates: optimizer.nextRates() });
  step();
  step();
  const snapshot = tf.clone(weight);
  step();
  step();
  expectClose([snapshot.arraySync(), weight.arraySync()], [0.8, 0.6]);
});

test("a replay checks indices and input sizes", () => {
  const run = compileStep(({ ids }) => [tf.gather(tf.tensor([5, 6]), ids)], { replayable: true });
  const at = (...ids) => run({ ids: { values: Int32Array.from(ids), shape: [1] } })[0].values[0];
  expect([at(0), at(1)]).toEqual([5, 6]);
  expect(() => at(2)).toThrow("the index 2 is not in [0, 1]");
  expect(() => at(0, 1)).toThrow(/2 values, but its shape is \[1\]/);
});
