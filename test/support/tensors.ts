import { readFileSync } from "node:fs";
import { createRandom } from "@artrip/core";
import * as tf from "@tensorflow/tfjs-core";
import { beforeAll, describe, expect } from "vitest";
import { useSimdBackend } from "../../packages/backend-simd/src/index";
import { useBackend } from "../../packages/bench/src/backends";
import { loadGradients } from "../../packages/nn/src/training/gradients";

export const golden = JSON.parse(readFileSync(new URL("../golden/equations.json", import.meta.url), "utf8"));

/** The slow tests set `ARTRIP_TEST_BACKENDS` to run these suites again on the tensorflow backend. */
const BACKENDS = process.env.ARTRIP_TEST_BACKENDS?.split(",") ?? ["cpu", "wasm", "simd"];

export async function use(backend) {
  if (tf.findBackendFactory(backend)) await tf.setBackend(backend);
  else await (backend === "simd-plain" ? useSimdBackend({ fma: false }) : useBackend(backend));
  await loadGradients();
}

export function onEachBackend(title, suite, backends = BACKENDS) {
  describe.each(backends)(`${title} on %s`, (backend) => {
    beforeAll(() => use(backend));
    suite(backend);
  });
}

const flat = (value) =>
  value instanceof tf.Tensor
    ? [...value.dataSync()]
    : ArrayBuffer.isView(value)
      ? [...value]
      : [value].flat(Infinity);

/** NaN and infinities must match exactly. The tolerance is relative above 1. */
export function expectClose(actual, expected, tolerance = 1e-5) {
  const [got, wanted] = [flat(actual), flat(expected)];
  const isClose = (a, b) => Number.isFinite(b) && Math.abs(a - b) <= tolerance * Math.max(1, Math.abs(b));
  expect(got.map((value, at) => (isClose(value, wanted[at]) ? wanted[at] : value))).toEqual(wanted);
}

export function normal(shape, seed = 0) {
  return tf.tensor(
    Float32Array.from({ length: tf.util.sizeFromShape(shape) }, createRandom(seed).normal),
    shape,
  );
}

/** Checks that `compute` leaves its inputs as they were, and no tensor but its result. */
export function expectTidy(inputs, compute) {
  const [values, before] = [inputs.map(flat), tf.memory().numTensors];
  tf.dispose(compute());
  expect(tf.memory().numTensors).toBe(before);
  expect(inputs.map(flat)).toEqual(values);
}
