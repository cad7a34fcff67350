import * as tf from "@tensorflow/tfjs-core";
import fc from "fast-check";
import { expect } from "vitest";
import { expectClose, use } from "./tensors";

const SIMD_BACKENDS = ["simd", "simd-plain"];

const ordinary = fc.integer({ min: -3000, max: 3000 }).map((value) => value / 1000);
const awkward = fc.constantFrom(0, 1, -1, Number.NaN, Infinity, -Infinity);

/** A tensor as plain `{ shape, values }`. Some hold NaN and infinities, unless `finite`. */
export function tensorOf(shape, { finite = false } = {}) {
  const size = tf.util.sizeFromShape(shape);
  const listOf = (value) => fc.array(value, { minLength: size, maxLength: size });
  const mixed = fc.oneof({ arbitrary: ordinary, weight: 6 }, { arbitrary: awkward, weight: 1 });
  return (finite ? listOf(ordinary) : fc.oneof(listOf(ordinary), listOf(mixed))).map((values) => ({
    shape,
    values,
  }));
}

async function outputsOn(backend, inputs, compute) {
  await use(backend);
  let outputs;
  tf.tidy(() => {
    const tensors = inputs.map(({ values, shape, dtype }) => tf.tensor(values, shape, dtype));
    outputs = [compute(...tensors)]
      .flat()
      .map((output) => ({ shape: output.shape, dtype: output.dtype, values: output.dataSync() }));
    for (const [at, tensor] of tensors.entries()) expectClose(tensor, inputs[at].values);
  });
  return outputs;
}

/** Checks that both simd variants give what the cpu backend does, and keep no memory. */
export async function expectParity(inputs, compute, tolerance = 2e-5) {
  const expected = await outputsOn("cpu", inputs, compute);
  for (const backend of SIMD_BACKENDS) {
    await use(backend);
    const before = tf.memory().heapBytesInUse;
    const actual = await outputsOn(backend, inputs, compute);
    expect(actual.map(({ shape, dtype }) => [shape, dtype])).toEqual(
      expected.map(({ shape, dtype }) => [shape, dtype]),
    );
    for (const [at, { values }] of actual.entries()) expectClose(values, expected[at].values, tolerance);
    expect(tf.memory().heapBytesInUse).toBe(before);
  }
}

/** `cases` gives `[inputs, ...settings]`, and `compute` takes the tensors and then the settings. */
export function checkParity(cases, compute, { numRuns = 40, tolerance = 2e-5 } = {}) {
  const holds = ([inputs, ...settings]) =>
    expectParity(inputs, (...tensors) => compute(...tensors, ...settings), tolerance);
  return fc.assert(fc.asyncProperty(cases, holds), { numRuns });
}
