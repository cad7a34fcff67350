import { useSimdBackend } from "@artrip/backend-simd";
import { createRandom } from "@artrip/core";
import { driftingLoss } from "@artrip/drifting";
import { guide } from "@artrip/guiding";
import * as tf from "@tensorflow/tfjs-core";
import fc from "fast-check";
import { expect, test } from "vitest";
import { checkParity, expectParity, tensorOf } from "#test/parity";
import { expectClose, normal, use } from "#test/tensors";

const size = fc.constantFrom(0, 1, 1, 2, 3, 4, 5, 7, 9);
const shapeOf = (minLength, maxLength = 4, axis = size) =>
  fc.array(axis, { minLength, maxLength }).filter((shape) => shape.reduce((a, b) => a * (b || 1), 1) < 400);
const filledShape = (minLength, maxLength) => shapeOf(minLength, maxLength, size.filter(Boolean));
const withTensor = (shapes, settingsFor = () => []) =>
  shapes.chain((shape) => fc.tuple(fc.tuple(tensorOf(shape)), ...settingsFor(shape)));
const axisOf = (shape) => fc.integer({ min: -shape.length, max: shape.length - 1 });
const idsOf = (count, least, most) =>
  fc
    .array(fc.integer({ min: least, max: most }), { minLength: count, maxLength: count })
    .map((values) => ({ shape: [count], values, dtype: "int32" }));
const randomTensor = (shape) => ({
  shape,
  values: Array.from({ length: tf.util.sizeFromShape(shape) }, createRandom(shape[0]).normal),
});

test("the tests cover kernels with and without FMA", async () => {
  expect([await useSimdBackend(), await useSimdBackend({ fma: false })]).toEqual([
    { name: "simd", fma: true },
    { name: "simd-plain", fma: false },
  ]);
});

const UNARY = {
  ...Object.fromEntries(
    "abs neg square sqrt rsqrt reciprocal exp log sigmoid tanh relu relu6 elu softplus log1p erf floor isNaN isInf isFinite zerosLike onesLike clone"
      .split(" ")
      .map((name) => [name, tf[name]]),
  ),
  leakyRelu: (x) => tf.leakyRelu(x, 0.3),
  step: (x) => tf.step(x, 0.3),
  clipByValue: (x) => tf.clipByValue(x, -1, 0.5),
  logicalNot: (x) => tf.logicalNot(tf.greater(x, 0)),
  cast: (x) =>
    ["bool", "int32"].flatMap((from) =>
      ["float32", "int32", "bool"].map((to) => tf.cast(tf.cast(x, from), to)),
    ),
  fill: (x) => [tf.fill(x.shape, 2.5), tf.fill(x.shape, -3, "int32"), tf.fill(x.shape, 1, "bool")],
  reshape: (x) => [tf.reshape(x, [x.size]), tf.expandDims(x, -1), tf.expandDims(x)],
};
test.each(Object.keys(UNARY))("%s", (name) => checkParity(withTensor(shapeOf(0)), UNARY[name]));

test("exp, log and tanh are accurate over their whole range", async () => {
  await use("simd");
  const relativeError = (op, exact, values) => {
    const results = op(tf.tensor1d(values)).dataSync();
    return Math.max(...values.map((value, at) => Math.abs(results[at] / exact(Math.fround(value)) - 1)));
  };
  const between = (low, high) =>
    Array.from({ length: 5000 }, (_, at) => low + ((high - low) * (at + 0.5)) / 5000);
  expect(relativeError(tf.exp, Math.exp, between(-86.9, 88.7))).toBeLessThan(4e-7);
  expect(relativeError(tf.log, Math.log, between(-100, 88).map(Math.exp))).toBeLessThan(4e-7);
  expect(relativeError(tf.tanh, Math.tanh, between(-12, 4).map(Math.exp))).toBeLessThan(2e-6);
  expectClose(tf.exp([-200, -87.2, 88.8, 1e30]), [0, 0, Infinity, Infinity]);
});

const broadcastPair = shapeOf(0, 6).chain((shape) => {
  const operand = fc
    .tuple(fc.nat(shape.length), ...shape.map((axis) => fc.constantFrom(axis, axis, 1)))
    .chain(([skipped, ...axes]) => tensorOf(axes.slice(skipped)));
  return fc.tuple(fc.tuple(operand, operand));
});
const BINARY = {
  ...Object.fromEntries(
    "add sub mul div maximum minimum squaredDifference equal notEqual less lessEqual greater greaterEqual"
      .split(" ")
      .map((name) => [name, tf[name]]),
  ),
  pow: tf.pow,
  integers: (a, b) =>
    "add sub mul maximum minimum equal notEqual less lessEqual greater greaterEqual"
      .split(" ")
      .map((name) => tf[name](tf.cast(a, "int32"), tf.cast(b, "int32"))),
  logic: (a, b) => [tf.logicalAnd, tf.logicalOr].map((op) => op(tf.greater(a, 0), tf.greater(b, 0))),
  where: (a, b) => (a.size * b.size === 0 ? [] : tf.where(tf.greater(a, b), a, b)),
};
test.each(Object.keys(BINARY))("%s broadcasts", (name) =>
  checkParity(broadcastPair, BINARY[name], { numRuns: 80 }),
);

test.each(["sum", "max", "min", "mean"])("%s over any axes", (name) =>
  checkParity(
    withTensor(name === "sum" ? shapeOf(1) : filledShape(1), (shape) => [
      fc.subarray([...shape.keys()], { minLength: 1 }),
      fc.boolean(),
    ]),
    tf[name],
    { numRuns: 120 },
  ),
);

const LONG = 2_000_001;
test.each([
  ["a row", () => tf.mean(tf.fill([LONG], 0.1))],
  ["columns", () => tf.mean(tf.fill([LONG, 2], 0.1), 0)],
  ["a middle axis", () => tf.mean(tf.fill([2, LONG, 2], 0.1), 1)],
  [
    "a segment",
    () => tf.div(tf.unsortedSegmentSum(tf.fill([LONG], 0.1), tf.zeros([LONG], "int32"), 1), LONG),
  ],
  ["a product", () => tf.div(tf.matMul(tf.fill([1, LONG], 0.1), tf.ones([LONG, 2])), LONG)],
])("a long sum over %s keeps its precision", async (_, mean) => {
  await use("simd");
  tf.tidy(() => {
    const result = mean();
    expectClose(result, new Array(result.size).fill(0.1), 2e-6);
  });
});

test.each(["any", "all"])("%s over any axes", (name) =>
  checkParity(
    withTensor(filledShape(1), (shape) => [fc.subarray([...shape.keys()], { minLength: 1 })]),
    (x, axes) => tf[name](tf.greater(x, 0), axes),
  ),
);

test.each(["argMax", "argMin"])("%s", (name) =>
  checkParity(withTensor(filledShape(1)), (x) => tf[name](x, -1)),
);

test("reverse", () =>
  checkParity(
    withTensor(filledShape(1), (shape) => [fc.subarray([...shape.keys()], { minLength: 1 })]),
    tf.reverse,
  ));

test("gather with a batch axis", () =>
  checkParity(fc.tuple(fc.tuple(tensorOf([2, 3, 4]), idsOf(10, 0, 2))), (x, ids) =>
    [1, 2].map((axis) => tf.gather(x, tf.reshape(ids, [2, 5]), axis, 1)),
  ));

test("softmax", () => checkParity(withTensor(filledShape(1, 3)), tf.softmax, { numRuns: 100 }));

test("transpose", () =>
  checkParity(
    withTensor(shapeOf(2, 6), (shape) => [
      fc.shuffledSubarray([...shape.keys()], { minLength: shape.length }),
    ]),
    tf.transpose,
    { numRuns: 150 },
  ));

test("slice", () =>
  checkParity(
    withTensor(shapeOf(1), (shape) => [
      fc.tuple(...shape.map((axis) => fc.tuple(fc.nat(axis), fc.nat(axis)))),
    ]),
    (x, ends) =>
      tf.slice(
        x,
        ends.map((pair) => Math.min(...pair)),
        ends.map(([a, b]) => Math.abs(a - b)),
      ),
    { numRuns: 100 },
  ));

test("pad and tile", () =>
  checkParity(
    withTensor(filledShape(1, 3), (shape) => [fc.tuple(...shape.map(() => fc.tuple(fc.nat(2), fc.nat(2))))]),
    (x, pads) => [
      tf.pad(x, pads, 7),
      tf.tile(
        x,
        pads.map(([times]) => times + 1),
      ),
    ],
  ));

test("concat, split, stack and unstack", () =>
  checkParity(
    withTensor(filledShape(1), (shape) => [axisOf(shape)]),
    (x, axis) => {
      const at = axis < 0 ? axis + x.rank : axis;
      const [empty, ...pieces] = tf.split(x, [0, 1, x.shape[at] - 1], axis);
      return [
        ...pieces,
        tf.concat([pieces[1], x, empty, pieces[0]], axis),
        tf.stack([x, tf.neg(x)], at),
        ...tf.unstack(x, axis),
      ];
    },
  ));

test("gather, its gradient, scatter and one-hot", () =>
  checkParity(
    fc
      .tuple(filledShape(1, 3), size)
      .chain(([shape, count]) =>
        fc.tuple(fc.tuple(tensorOf(shape, { finite: true }), idsOf(count, 0, shape[0] - 1))),
      ),
    (x, ids) => {
      const rows = tf.gather(x, ids);
      if (ids.size === 0) return rows;
      const last = tf.gather(tf.transpose(x), ids, x.rank - 1);
      const sums = [
        tf.unsortedSegmentSum(rows, tf.sub(ids, tf.scalar(1, "int32")), 3),
        tf.scatterND(tf.expandDims(ids, 1), rows, x.shape),
      ];
      return [rows, last, ...sums, tf.oneHot(ids, 3), tf.oneHot(ids, 5, 2.5, -1, "float32")];
    },
  ));

test("an index out of range is an error", async () => {
  await use("simd");
  const ids = tf.tensor1d([0, -1], "int32");
  expect(() => tf.gather(tf.ones([2, 2]), ids)).toThrow("the index -1 is not in [0, 1]");
  expect(() => tf.scatterND(tf.expandDims(ids, 1), tf.ones([2, 2]), [2, 2])).toThrow(
    "the index -1 is not in [0, 1]",
  );
});

const side = fc.constantFrom(0, 1, 2, 3, 4, 5, 8, 9, 13, 17);
const products = fc
  .tuple(
    side,
    side,
    side,
    fc.boolean(),
    fc.boolean(),
    fc.constantFrom(
      [[], []],
      [[3], [3]],
      [[1], [2]],
      [[2], []],
      [
        [2, 2],
        [2, 2],
      ],
    ),
  )
  .chain(([m, n, k, transposeA, transposeB, [outerA, outerB]]) => {
    const a = tensorOf([...outerA, ...(transposeA ? [k, m] : [m, k])]);
    const b = tensorOf([...outerB, ...(transposeB ? [n, k] : [k, n])]);
    return fc.tuple(fc.tuple(a, b, tensorOf([n])), fc.constant({ transposeA, transposeB }));
  });

test("matMul in every transpose", () =>
  checkParity(products, (a, b, _, { transposeA, transposeB }) => tf.matMul(a, b, transposeA, transposeB), {
    numRuns: 200,
  }));

test.each(["linear", "relu", "sigmoid", "leakyrelu", "elu"])("fused matMul with %s", (activation) =>
  checkParity(products, (a, b, bias, flags) => tf.fused.matMul({ a, b, bias, activation, ...flags })),
);

test.each([
  [101, 67, 530],
  [5, 64, 1030],
  [257, 256, 259],
])("matMul across cache blocks, %d by %d by %d", (m, n, k) =>
  expectParity(
    [randomTensor([m, k]), randomTensor([k, n])],
    (a, b) => [tf.matMul(a, b), tf.matMul(tf.transpose(a), tf.transpose(b), true, true)],
    2e-4,
  ),
);

test.each([0.5, Infinity])("matMul on sequences that end in zeros, with a value of %d", (value) => {
  const padded = ([batch, length, width], real) => {
    const { values } = randomTensor([batch, length, width]);
    const isReal = (at) => Math.floor(at / width) % length < real[Math.floor(at / width / length)];
    return {
      shape: [batch, length, width],
      values: values.map((x, at) => (isReal(at) ? x : 0)).with(1, value),
    };
  };
  return expectParity(
    [padded([3, 11, 601], [4, 0, 11]), padded([3, 11, 11], [9, 2, 3])],
    (x, mixing) => [tf.matMul(x, x, false, true), tf.matMul(mixing, x)],
    2e-4,
  );
});

test("a dense layer gives equal rows what it gives them alone", async () => {
  await use("simd");
  const [table, kernel, bias] = [[90, 7], [7, 65], [65]].map((shape) => normal(shape));
  const ids = tf.tensor1d(
    Array.from({ length: 200 }, (_, at) => (at * at) % 90),
    "int32",
  );
  const actual = tf.engine().runKernel("Affine", { x: tf.gather(table, ids), kernel, bias });
  expect(actual.arraySync()).toEqual(
    tf.gather(tf.fused.matMul({ a: table, b: kernel, bias }), ids).arraySync(),
  );
});

test("gatherND and scatterND with several axes", () =>
  checkParity(fc.tuple(fc.tuple(tensorOf([3, 4, 2], { finite: true }), idsOf(12, 0, 1))), (x, ids) =>
    [1, 2, 3].flatMap((axes) => {
      const places = tf.reshape(ids, [2, -1, axes]);
      const picked = tf.gatherND(x, places);
      return [picked, tf.scatterND(places, picked, x.shape)];
    }),
  ));

test("ops with no kernel here still work", () =>
  expectParity([randomTensor([1, 4, 4, 2])], (x) => {
    const flat = tf.reshape(x, [-1]);
    const { values, indices } = tf.topk(flat, 3);
    const spectrum = tf.fft(tf.complex(flat, flat));
    const words = tf.string.stringSplit(tf.concat([tf.tensor(["a b"]), tf.tensor(["c"])]), " ").indices;
    const filter = tf.ones([2, 2, 2, 3]);
    const gradient = tf.grad((input) => tf.sin(tf.conv2d(input, filter, 1, "same")))(x);
    return [
      values,
      indices,
      tf.add(indices, indices),
      tf.cumsum(x, 1),
      tf.argMax(x, 2),
      tf.real(spectrum),
      words,
      gradient,
    ];
  }));

test("a tensor moves between backends", async () => {
  await use("cpu");
  const made = tf.tensor([1, 2]);
  await use("simd");
  const doubled = tf.add(made, made);
  await use("cpu");
  expectClose(tf.add(doubled, made), [3, 6]);
});

test("running out of memory is a clear error, and the backend goes on", async () => {
  await use("simd");
  const { heap } = tf.backend();
  expect(() => tf.fill([2 ** 15, 2 ** 15], 0)).toThrow(/out of memory. 4096 MiB were asked for/);
  // These are never written, so they take address space and no real memory.
  const hoard = [];
  expect(() => {
    for (;;) hoard.push(heap.allocate(2 ** 25));
  }).toThrow(/out of memory/);
  // The gaps that earlier tests left would serve too.
  expect(() => {
    for (;;) hoard.unshift(heap.allocate(2 ** 19));
  }).toThrow(/out of memory/);
  heap.release(hoard.pop());
  const high = tf.fill([1024, 1024], 0.5);
  expect(tf.backend().blockOf(high).address).toBeGreaterThan(2 ** 31);
  expectClose(tf.mean(tf.softmax(tf.matMul(high, tf.transpose(high), false, true))), 1 / 1024);
  for (const block of hoard) heap.release(block);
});

test("the mechanisms' own kernels give what their ordinary code does", () =>
  checkParity(
    fc.tuple(fc.tuple(tensorOf([2, 3, 5], { finite: true }), tensorOf([5, 3], { finite: true }))),
    (x, matrix) => {
      const banned = tf.where(tf.greater(x, 2), tf.fill(x.shape, -Infinity), x);
      const mask = tf.tensor([1, 1, 0, 1, 1, 1], [2, 3]);
      const { value, grad } = tf.valueAndGrad((logits) =>
        driftingLoss(logits, { similarity: "paper", mask }),
      )(banned);
      return [value, grad, guide(tf.mul(banned, 1e38), tf.floor(tf.abs(matrix)))];
    },
    { tolerance: 2e-3 },
  ));
