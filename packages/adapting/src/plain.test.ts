import * as tensors from "@artrip/adapting";
import { adaptingStep } from "@artrip/adapting/plain";
import * as transformers from "@artrip/adapting/transformers";
import * as webLlm from "@artrip/adapting/web-llm";
import * as tf from "@tensorflow/tfjs-core";
import { beforeAll, describe, expect, test } from "vitest";
import { ADAPTERS, pickOf } from "#test/logits";
import { expectClose, use } from "#test/tensors";

beforeAll(() => use("cpu"));
const logits = Float32Array.of(1, 2, 1.5, 0, 2);
const seeds = Array.from({ length: 20 }, (_, seed) => seed);
const plainDraws = seeds.map((seed) => adaptingStep(logits, [1n, -1], { seed, distinct: true }));

test("the plain step draws from the nucleus of the ids not yet used", () => {
  expect(new Set(plainDraws)).toEqual(new Set([0, 2, 4]));
});

test("the main entry draws the same, from an array or a tensor", () => {
  const draw = (from, seed) => tensors.adaptingStep(from, [1n, -1], { seed, distinct: true });
  expect(seeds.map((seed) => draw(logits, seed))).toEqual(plainDraws);
  expect(seeds.map((seed) => draw(tf.tensor(logits), seed).arraySync())).toEqual(plainDraws);
});

test.each([
  ["the plain step", (values) => adaptingStep(Float32Array.from(values), [])],
  ["adaptingStep", (values) => tensors.adaptingStep(tf.tensor(values), [])],
  [
    "adaptingSample",
    (values) => tensors.adaptingSample(tf.tensor([values, [0, 0, 0]]), 1, { mask: tf.tensor([1, 0]) }),
  ],
  ["adaptingProbabilities", (values) => tensors.adaptingProbabilities(tf.tensor([values]), 1)],
  [
    "transformers.js's processor",
    (values) => ADAPTERS.transformers(transformers.adaptingProcessor(), values, []),
  ],
  ["web-llm's processor", (values) => ADAPTERS.webLlm(webLlm.adaptingProcessor(), values, [])],
])("%s refuses probabilities, and takes their logarithm", (_, call) => {
  const probabilities = [0.99, 0.005, 0.005];
  expect(() => call(probabilities)).toThrow(/but got probabilities.* Pass their logarithm/);
  expect(() => call(probabilities.map(Math.log))).not.toThrow();
});

describe.each(Object.entries({ transformers, webLlm }))("%s", (name, { adaptingProcessor }) => {
  const process = (options, row, history) => ADAPTERS[name](adaptingProcessor(options), row, history);

  test("with draw, only the plain step's draw is left", () => {
    const rows = seeds.map((seed) => process({ draw: true, seed, distinct: true }, logits, [1n, -1]));
    expect(rows.map(pickOf)).toEqual(plainDraws);
    expect(rows.map((row) => row.filter(Number.isFinite).length)).toEqual(seeds.map(() => 1));
  });

  test.each([-Infinity, -3.4028235e38])("distinct never picks what a mask of %d bans", (mask) => {
    expect(pickOf(process({ distinct: true, draw: true }, [mask, mask, 20, mask], [2, 1]))).toBe(2);
    expect(() => process({ distinct: true }, [mask, 3, 20, mask], [2, 1])).toThrow("nothing is left to pick");
  });

  test.each([[[-1, 0]], [[0n]], [[0, 99]]])("the history %o counts as the id 0", (history) => {
    expectClose(process({ distinct: true }, [0, 0, 0], history).map(Math.exp), [0, 0.5, 0.5]);
  });

  test("a seed needs draw", () => {
    expect(() => adaptingProcessor({ seed: 0 })).toThrow("seed does nothing without draw: true");
  });
});

test("a processor refuses to go on once a later one has banned all that it kept", () => {
  const [processor, ids] = [transformers.adaptingProcessor({ draw: true }), [2n]];
  ADAPTERS.transformers(processor, [0, 0, 20], ids);
  ids.push(0n);
  expect(() => ADAPTERS.transformers(processor, [0, 0, 20], ids)).toThrow("it must come last");
});

test("distinct can leave the prompt out", () => {
  const processor = transformers.adaptingProcessor({ distinct: true, promptLength: 2 });
  expect(pickOf(ADAPTERS.transformers(processor, [0, 0, 20, 0], [2n, 1n]))).toBe(2);
});

test("a seed gives varied draws over a sliding window, and the same ones again", () => {
  const drawn = () => {
    const ids = [0, 1, 2, 3, 4, 5, 6, 7];
    while (ids.length < 28) ids.push(adaptingStep(new Float32Array(1000), ids.slice(-8), { seed: 0 }));
    return ids.slice(8);
  };
  expect(new Set(drawn()).size).toBeGreaterThan(17);
  expect(drawn()).toEqual(drawn());
});

test.each(Object.entries({ transformers, webLlm }))(
  "a seeded processor for %s tells histories of one length apart",
  (name, adapter) => {
    const processor = adapter.adaptingProcessor({ draw: true, seed: 0 });
    const picks = seeds.map((id) => {
      processor.resetState?.();
      return pickOf(ADAPTERS[name](processor, new Float32Array(1000), [BigInt(id), 5n]));
    });
    expect(new Set(picks).size).toBeGreaterThan(17);
  },
);
