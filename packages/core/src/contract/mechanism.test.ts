import { mechanismContract } from "@artrip/core/testing";
import * as tf from "@tensorflow/tfjs-core";
import { beforeAll, expect, test } from "vitest";
import { use } from "#test/tensors";

beforeAll(() => use("cpu"));

/** Gives `result` after doing `harm`. */
const after = (_harm, result) => result;
const UNTOUCHED = "changes and disposes no argument";
let calls = 0;

test.each([
  ["a NaN loss", { loss: () => tf.scalar(Number.NaN) }, "gives a finite scalar as its loss"],
  ["a loss for each trip", { loss: () => tf.zeros([1]) }, "gives a finite scalar as its loss"],
  ["a loss over the padding", { loss: (logits) => tf.mean(logits) }, "ignores padding"],
  ["a rescore that overwrites its scores", { rescore: (scores) => scores.fill(0, 0, 1) }, UNTOUCHED],
  ["a pick that sorts its scores", { pick: (scores) => after(scores.sort(), 3) }, UNTOUCHED],
  ["a fit that reorders the trips", { fit: ({ trips }) => after(trips.reverse(), null) }, UNTOUCHED],
  [
    "a reshape that disposes its logits",
    { reshape: (logits) => [tf.neg(logits), logits.dispose()][0] },
    UNTOUCHED,
  ],
  [
    "a loss that disposes its mask",
    { loss: (_, { mask }) => after(mask.dispose(), tf.scalar(0)) },
    UNTOUCHED,
  ],
  ["a rescore that leaks", { rescore: (scores) => tf.tensor(scores).dataSync() }, "leaves no tensor"],
  ["a pick that counts its calls", { pick: () => 3 + (calls++ % 3) }, "gives one result for one seed"],
])("the contract fails %s", async (_, hooks, promise) => {
  const broken = () => ({ name: "broken", ...hooks });
  const check = mechanismContract(broken(), { broken }).find(({ name }) => name === promise);
  await expect(check.run()).rejects.toThrow(/expected|argument|finite scalar/);
});
