import { execFileSync } from "node:child_process";
import { setTimeout as sleep } from "node:timers/promises";
import { useSimdBackend } from "@artrip/backend-simd";
import { adam, compileStep, crossEntropy } from "@artrip/nn";
import * as tf from "@tensorflow/tfjs-core";
import { beforeAll, expect, test } from "vitest";
import { normal, use } from "#test/tensors";

beforeAll(() => use("simd"));

// No size is a whole number of vectors, so that a write past the end of a part would show.
const rows = () => normal([131, 1103]);
const targets = () => tf.range(0, 131, 1, "int32");
const product = (m, n, k, transposeA, transposeB) => () => {
  const [a, b] = [normal(transposeA ? [k, m] : [m, k]), normal(transposeB ? [n, k] : [k, n], 1)];
  return () => tf.fused.matMul({ a, b, transposeA, transposeB, bias: normal([n], 2) });
};
const ofRows = (op) => () => {
  const x = rows();
  return () => op(x);
};

const CASES = {
  "a wide product": product(37, 1103, 131, false, false),
  "a wide product of transposes": product(37, 1103, 131, true, true),
  "a tall product": product(1103, 37, 131, false, true),
  "a tall product of a transpose": product(1103, 37, 131, true, false),
  "a long product": product(9, 133, 8301, false, true),
  "a batch of products": ofRows((x) =>
    tf.matMul(tf.reshape(x, [131, 1, 1103]), tf.reshape(x, [131, 1103, 1])),
  ),
  "a softmax": ofRows(tf.softmax),
  "a broadcast": ofRows((x) => tf.sub(tf.exp(x), tf.max(x, 1, true))),
  "a loss's gradient": ofRows(tf.grad((x) => crossEntropy(x, targets(), tf.ones([131])))),
  "a replay in strips": () => {
    const x = { values: rows().dataSync(), shape: [131, 1103] };
    const step = compileStep(({ x }) => [tf.grad((x) => tf.sum(tf.log(tf.softmax(tf.square(x)))))(x)], {
      replayable: true,
    });
    return () => tf.tensor(step({ x })[0].values);
  },
  "Adam's update": ofRows((x) => {
    const weights = tf.variable(x);
    const optimizer = adam([weights], 0.1);
    optimizer.update({ [weights.name]: tf.square(x) }, tf.tensor(optimizer.nextRates().values));
    return weights;
  }),
};

const team = () => tf.backend().heap.team;

/** Starts the helpers, and waits until one is running. */
async function withThreads(threads) {
  await useSimdBackend({ threads });
  const x = tf.zeros([2 ** 17]);
  while (threads > 1 && !team().helpers?.board.awake[0]) {
    tf.neg(x).dispose();
    if (!team().helpers.board.awake[0]) await sleep(1);
  }
}

test("one, two and five threads give the very same numbers", async () => {
  const results = {};
  for (const threads of [1, 2, 5]) {
    await withThreads(threads);
    for (const [name, prepare] of Object.entries(CASES)) {
      const compute = prepare();
      for (let run = 0; run < 4; run++) {
        const bytes = Buffer.from(tf.tidy(compute).dataSync().buffer);
        results[name] ??= bytes;
        expect(bytes.equals(results[name]), `${name} on ${threads} threads`).toBe(true);
      }
    }
  }
});

test("a bad index in any thread's part is an error, after which the threads go on", async () => {
  await withThreads(2);
  const table = normal([4, 1103]);
  for (const at of [0, 130]) {
    const ids = tf.tensor1d(new Int32Array(131).with(at, 7), "int32");
    expect(() => tf.gather(table, ids)).toThrow("the index 7 is not in [0, 3]");
  }
  expect(tf.gather(table, tf.ones([131], "int32")).arraySync()[130]).toEqual(table.arraySync()[1]);
});

test("small ops start no thread, and idle threads sleep", async () => {
  await useSimdBackend({ threads: 3 });
  tf.softmax(tf.matMul(normal([20, 96]), normal([96, 288])));
  expect(team().helpers).toBeUndefined();
  await withThreads(3);
  await expect.poll(() => team().helpers.board.awake[0]).toBe(0);
});

test("threads keep no process alive", () => {
  const script = `
    import { useSimdBackend } from "@artrip/backend-simd";
    import * as tf from "@tensorflow/tfjs-core";
    await useSimdBackend({ threads: 2 });
    console.log(tf.sum(tf.matMul(tf.ones([256, 256]), tf.ones([256, 256]))).arraySync());`;
  const options = { cwd: new URL("../..", import.meta.url), encoding: "utf8", timeout: 60_000 };
  expect(execFileSync(process.execPath, ["--input-type=module", "-e", script], options)).toBe(`${2 ** 24}\n`);
});

test("a count of threads that is no count is refused", async () => {
  await expect(useSimdBackend({ threads: 0 })).rejects.toThrow("threads must be a whole number from 1 up");
});
