import { readFileSync } from "node:fs";
import { join } from "node:path";
import { runSequences } from "@artrip/bench";
import { createRandom } from "@artrip/core";
import { freshWeights } from "@artrip/nn";
import * as tf from "@tensorflow/tfjs-core";
import { beforeAll, describe, expect, test } from "vitest";
import { scratch } from "#test/files";
import { expectClose, normal, use } from "#test/tensors";
import { backboneOf, WIDTH } from "./backbones";
import { batchesOf, trainingInputs, windowsOf } from "./batches";
import { logOf } from "./log";
import { meanOver, measure, noScores } from "./measure";
import { studyFiles } from "./study";

beforeAll(() => use("simd"));

const lettered = (...words) => ({ sequences: words.map((word) => [...word]) });

describe("a log", () => {
  test("is split by user, with the commonest item first", () => {
    expect(logOf(lettered("ba", "aab", "abca", "c"), "users")).toMatchObject({
      idCount: 3,
      test: [{ ids: [1, 0], first: 1 }],
      validation: [{ ids: [0, 0, 1], first: 1 }],
      training: [{ ids: [0, 1, 2, 0], first: 1 }],
    });
  });

  test("is split as its file says", () => {
    const log = logOf({ ...lettered("aa", "ab", "ba"), parts: ["training", "test", "validation"] }, "users");
    expect([log.training, log.test, log.validation].map(([{ ids }]) => ids.join(""))).toEqual([
      "00",
      "01",
      "10",
    ]);
  });

  test("leaves out the last two items, and trains on neither", () => {
    expect(logOf(lettered("aabcd", "ba"), "last")).toMatchObject({
      training: [{ ids: [0, 0, 1] }, { ids: [1, 0] }],
      validation: [{ ids: [0, 0, 1, 2], first: 3 }],
      test: [{ ids: [0, 0, 1, 2, 3], first: 4 }],
    });
  });

  test("reports the file's own repeats, and what is dropped", () => {
    const notes = logOf(lettered("abxa", "aayb", "azwb", "bvua"), "users", 2).notes.join(" ");
    expect(notes).toContain("12.5% of the events repeat an item of their own sequence, and 12.5% of those");
    expect(notes).toContain("drops 6 events, or 37.5%. 20.0% of the rest are repeats");
  });

  test("with too little in it is refused", () => {
    expect(() => logOf(lettered("abc"), "users")).toThrow("too little to learn from");
  });
});

test("batches hold each target once, after as much of its history as they promise", () => {
  const random = createRandom(0);
  const cases = Array.from({ length: 200 }, () => {
    const ids = new Array(2 + random.integer(40)).fill(0);
    return { ids, first: 1 + random.integer(ids.length - 1) };
  });
  const asked = cases.map(() => []);
  for (const { windows, length } of batchesOf(windowsOf(cases, 10, 5), 10)) {
    for (const { user, start, first, end } of windows) {
      expect(end - start <= length && first - start >= Math.min(first, 6)).toBe(true);
      for (let at = first; at <= end; at++) asked[user].push(at);
    }
  }
  expect(asked.map((own) => own.sort((a, b) => a - b))).toEqual(
    cases.map(({ ids, first }) => [...ids.keys()].slice(first)),
  );
});

test("a step's candidates hold its own ids, and stand for the whole catalogue", () => {
  const [batch] = batchesOf(windowsOf([{ ids: [9000, 5, 9000, 7], first: 1 }], 4, 4), 4);
  const order = Int32Array.from({ length: 10_000 }, (_, id) => id);
  const { targets, candidates, boosts } = trainingInputs(batch, order, createRandom(0));
  expect(Array.from(targets.values, (place) => candidates.values[place])).toEqual([5, 9000, 7]);
  expect(new Set(candidates.values).size).toBe(2048);
  expectClose(
    boosts.values.reduce((sum, boost) => sum + Math.exp(boost), 0),
    10_000,
  );
});

test.each(["gru", "lstm", "sasrec"])("%s sees no later item", (name) => {
  const weights = freshWeights(createRandom(0));
  const [backbone, items] = [backboneOf(name, weights, 5), normal([1, 5, WIDTH])];
  expectClose(tf.slice(backbone(items), 0, 3), backbone(tf.slice(items, 0, [1, 3, WIDTH])));
  weights.dispose();
});

test("a model with fixed scores gets the figures worked by hand", async () => {
  // Id 0 has a chance of 12 / 78, and id 11 of 1 / 78.
  const logChances = Float32Array.from({ length: 12 }, (_, id) => Math.log((12 - id) / 78));
  const predictions = [2, 11, 10].map((target) => ({ user: 0, history: [0, 11, 0], target, logChances }));
  const offsets = () => (id) => (id === 0 ? -Infinity : Math.log(20));
  const [totals, targets] = [noScores(3), { users: new Int32Array(3), areRepeats: new Uint8Array(3) }];
  await measure(predictions, [{ offsets, totals }], 1, targets);
  expectClose(totals.ndcg, [1 / 2, 1, 0]);
  expectClose(
    totals.loss,
    [10, 20, 2].map((odds) => Math.log(85 / odds)),
  );
  expectClose([totals.sampled[0], totals.topRepeats[0]], [20 / 85, 1]);
  expectClose(
    [undefined, true, false].map((isRepeat) => meanOver(totals.hits, targets, isRepeat).mean),
    [2 / 3, 1, 1 / 2],
  );
});

test("an interval counts users, and not their targets", () => {
  const targets = { users: Int32Array.of(0, 1, 0, 1), areRepeats: new Uint8Array(4) };
  expect(meanOver([0, 1, 0, 1], targets)).toEqual({ mean: 0.5, error: 0.5, freedom: 1 });
});

test("a name stays text in the page and its plots", async () => {
  const points = [{ mechanism: "<b>", group: "<b>", repeats: 0.5, values: { loss: 1 } }];
  const study = {
    title: "<b>",
    findings: ["<b>"],
    key: [["<b>", "<b>"]],
    notes: ["<b>"],
    repeatsLabel: "R",
    measures: [{ key: "loss", label: "L" }],
    points,
  };
  const files = await studyFiles("s", study);
  expect([files["s.html"], files["s-loss.svg"]].join()).not.toMatch(/>[^<>]*<b>/);
});

test.each([
  [{ networks: ["bert"] }, "networks"],
  [{ networks: ["gru"], cell: "lstm" }, "not both"],
  [{ retrain: ["guiding"] }, "retrain"],
  [{ split: "time" }, "split"],
])("%j is refused", async (options, message) => {
  await expect(runSequences({ ...options, out: scratch() })).rejects.toThrow(message);
});

describe("a run with no file", () => {
  const out = scratch();
  let study;
  let leaked;
  const pointOf = (name) => study.points.find(({ mechanism }) => mechanism === name);
  beforeAll(async () => {
    const before = tf.memory().numTensors;
    const options = {
      items: 24,
      length: 4,
      steps: 15,
      seeds: 1,
      networks: ["sasrec"],
      retrain: ["layer"],
      out,
    };
    ({ study } = await runSequences(options));
    leaked = tf.memory().numTensors - before;
  }, 90_000);

  test("says that its lists are synthetic", () => {
    expect(study.notes[0]).toContain("synthetic");
  });

  test("finds that the fitted bias removes the repeats that the data lacks, as well as a ban does", () => {
    const [plain, ban, fitted] = ["plain", "rule: ban seen", "repeat bias, fitted"].map(pointOf);
    expect([study.dataRepeats, plain.repeats > 0.1, fitted.repeats]).toEqual([0, true, 0]);
    expect(fitted.values.ndcg).toBeGreaterThan(0.99 * ban.values.ndcg);
    expect(study.findings[0]).toContain("best rule, “ban seen”");
  });

  test("finds that the layer lowers the loss", () => {
    expect(pointOf("repeat bias, trained").values.loss).toBeLessThan(pointOf("plain").values.loss);
  });

  test("explains each mechanism, and marks the data's own repeats", () => {
    const page = readFileSync(join(out, "sequences.html"), "utf8");
    for (const { mechanism } of study.points) expect(page).toContain(`<dt>${mechanism}</dt>`);
    expect(page).toContain("The dashed line is the real data.");
  });

  test("leaves no tensor", () => {
    expect(leaked).toBe(0);
  });
});
