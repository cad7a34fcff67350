import { join } from "node:path";
import { repeatRate } from "@artrip/core";
import { readSequences } from "@artrip/data";
import { crossEntropyWithDrifting } from "@artrip/drifting/layers";
import { calibrate } from "@artrip/penalties";
import * as tf from "@tensorflow/tfjs-core";
import { expect, test } from "vitest";
import { hasCities } from "#test/files";
import { pickOf } from "#test/logits";
import { use } from "#test/tensors";
import { spread } from "./measure";
import { withNetwork } from "./network";
import { PROMPT_LENGTH, windowsOf } from "./windows";

const LENGTH = 11;

/** Greedy lists that start as the given ones do. */
function continued(network, real) {
  const lists = real.map((list) => list.slice(0, PROMPT_LENGTH));
  while (lists[0].length < LENGTH) {
    const logits = tf.tidy(() => network.predictOnBatch(tf.tensor(lists, undefined, "int32")).arraySync());
    for (const [row, list] of lists.entries()) list.push(pickOf(logits[row].at(-1)));
  }
  return lists;
}

test.skipIf(!hasCities)("calibrate finds drifting's alpha for real check-ins", async () => {
  await use("simd");
  const { sequences } = await readSequences(
    join(process.env.ARTRIP_DATA, "../checkins/weeplaces-visits.csv"),
  );
  const windows = windowsOf(sequences, 100, LENGTH);
  const [reference, heldOut] = [windows.training, windows.heldOut].map((lists) =>
    spread(
      lists.filter(({ length }) => length === LENGTH),
      200,
    ),
  );

  const heldOutRates = new Map();
  const generate = (alpha) =>
    withNetwork(
      windows,
      { cell: "gru", steps: 250, seed: 0 },
      { loss: crossEntropyWithDrifting({ alpha }) },
      async (network) => {
        heldOutRates.set(alpha, repeatRate(continued(network, heldOut)));
        return continued(network, reference);
      },
    );
  const found = await calibrate({ generate, reference, tolerance: 0.25 });

  console.info(found, "Held-out repeats:", repeatRate(heldOut), "and by alpha:", heldOutRates);
  expect(heldOutRates.get(0) - repeatRate(heldOut)).toBeGreaterThan(0.15);
  // Two trainings at nearly the same alpha can differ by ten points, so the answer may overshoot.
  expect(heldOutRates.get(found.strength) - repeatRate(heldOut)).toBeLessThan(0.05);
});
