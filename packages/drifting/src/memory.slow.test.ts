import { driftingLoss } from "@artrip/drifting";
import * as tf from "@tensorflow/tfjs-core";
import { expect, test } from "vitest";
import { normal, use } from "#test/tensors";

test("the loss and its gradient take memory of the order of the logits", async () => {
  await use("simd");
  const logits = normal([32, 128, 5000]);
  const { kernels } = await tf.profile(() => tf.valueAndGrad((x) => driftingLoss(x))(logits));
  // Unlike tfjs's own count, this one does not count a tensor again for each reshape.
  const copies = tf.memory().heapBytesReserved / (4 * logits.size);
  console.info(`${copies.toFixed(1)} times the logits`);
  expect(Math.max(...kernels.flatMap(({ outputShapes }) => outputShapes.map(tf.util.sizeFromShape)))).toBe(
    logits.size,
  );
  // All pairs times POIs would be 64 times the logits.
  expect(copies).toBeLessThan(12);
});
