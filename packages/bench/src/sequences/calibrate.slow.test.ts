import { join } from "node:path";
import { repeatRate } from "@artrip/core";
import { readSequences } from "@artrip/data";
import { driftingLoss } from "@artrip/drifting";
import { calibrate } from "@artrip/penalties";
import * as tf from "@tensorflow/tfjs-core";
import { expect, test } from "vitest";
import { hasData } from "#test/files";
import { pickOf } from "#test/logits";
import { use } from "#test/tensors";
import { logOf } from "./log";
import { withNetwork } from "./network";

const LENGTH = 11;

/** Greedy lists that start as the given ones do. */
function continued(predict, real) {
  const lists = real.map((list) => list.slice(0, 2));
  while (lists[0].length < LENGTH) {
    const asked = lists.map((list) => ({ ids: [...list, 0], first: list.length }));
    for (const { user, logChances } of predict(asked)) lists[user].push(pickOf(logChances));
  }
  return lists;
}

test.skipIf(!hasData("checkins"))("calibrate finds drifting's alpha for real check-ins", async () => {
  await use("simd");
  const { sequences } = await readSequences(
    join(process.env.ARTRIP_DATA, "../checkins/weeplaces-visits.csv"),
  );
  const log = logOf({ sequences }, "users");
  const [reference, heldOut] = [log.training, log.test].map((cases) =>
    cases.flatMap(({ ids }) => (ids.length < LENGTH ? [] : [ids.slice(0, LENGTH)])),
  );

  const heldOutRates = new Map();
  const generate = (alpha) =>
    withNetwork(
      log,
      { network: "gru", length: LENGTH, steps: 150, seed: 0 },
      { lossTerm: (logits, _, mask) => tf.mul(driftingLoss(logits, { mask }), alpha) },
      async (predict) => {
        heldOutRates.set(alpha, repeatRate(continued(predict, heldOut)));
        return continued(predict, reference);
      },
    );
  const found = await calibrate({ generate, reference, tolerance: 0.25 });

  console.info(found, "Held-out repeats:", repeatRate(heldOut), "and by alpha:", heldOutRates);
  expect(heldOutRates.get(0) - repeatRate(heldOut)).toBeGreaterThan(0.15);
  // Two trainings at nearly the same alpha can differ by ten points, so the answer may overshoot.
  expect(heldOutRates.get(found.strength) - repeatRate(heldOut)).toBeLessThan(0.05);
});
