import { readFileSync } from "node:fs";
import { join } from "node:path";
import { runSequences } from "@artrip/bench";
import * as tf from "@tensorflow/tfjs-core";
import { beforeAll, describe, expect, test } from "vitest";
import { scratch } from "#test/files";
import { expectClose, use } from "#test/tensors";
import { measure, repeatsAfterPrompt } from "./measure";
import { studyFiles } from "./study";
import { windowsOf } from "./windows";

beforeAll(() => use("simd"));

test("windows keep the commonest items of the training sequences, and hold out every fifth sequence", () => {
  const sequences = ["zzzzabab", "aaxbabbaa", "ba"].map((letters) => [...letters]);
  expect(windowsOf(sequences, 2, 5)).toEqual({
    idCount: 2,
    training: [
      [0, 0, 1, 0, 1],
      [1, 0, 0],
    ],
    heldOut: [[0, 1, 0, 1]],
  });
});

test("too little data is refused", () => {
  expect(() => windowsOf([[1, 2, 3]], 300, 11)).toThrow("too little to learn from");
});

test("repeats are counted after the prompt, and include repeats of the prompt", () => {
  expect(repeatsAfterPrompt([[7, 7, 1, 7, 2, 1]])).toBe(0.5);
});

test("a model with fixed scores gets the figures worked by hand", () => {
  const scores = Array.from({ length: 12 }, (_, id) => Math.log((12 - id) / 78));
  const predict = (ids) => tf.broadcastTo(scores, [...ids.shape, 12]);
  const { loss, hits, greedy } = measure([[5, 9, 10, 0]], predict, (row) => row, 0);
  expectClose([loss, hits, greedy], [-(scores[9] + scores[10] + scores[0]) / 3, 2 / 3, 1 / 2]);
});

test("a name stays text in the page and its plots", async () => {
  const points = [{ mechanism: "<b>", repeats: 0.5, values: { loss: 1 } }];
  const study = {
    title: "<b>",
    notes: ["<b>"],
    repeatsLabel: "R",
    measures: [{ key: "loss", label: "L" }],
    points,
  };
  const files = await studyFiles("s", study);
  expect([files["s.html"], files["s-loss.svg"]].join()).not.toMatch(/>[^<>]*<b>/);
});

describe("a run with no file", () => {
  const out = scratch();
  let study;
  let leaked;
  beforeAll(async () => {
    const before = tf.memory().numTensors;
    ({ study } = await runSequences({ items: 12, length: 4, steps: 15, seeds: 1, out }));
    leaked = tf.memory().numTensors - before;
  }, 90_000);

  test("says that its lists are synthetic", () => {
    expect(study.notes[0]).toContain("synthetic");
  });

  test("finds that the repeat bias removes the repeats that the data lacks", () => {
    const repeatsOf = (name) => study.points.find(({ mechanism }) => mechanism === name).repeats;
    expect([study.dataRepeats, repeatsOf("plain") > 0.1, repeatsOf("repeat bias, fitted")]).toEqual([
      0,
      true,
      0,
    ]);
  });

  test("marks the data's own repeats in its plots", () => {
    expect(readFileSync(join(out, "sequences-hits.svg"), "utf8")).toContain("the real data");
  });

  test("leaves no tensor", () => {
    expect(leaked).toBe(0);
  });
});
