import * as tf from "@tensorflow/tfjs-core";
import type { Mechanism, MechanismFactories } from "../mechanism";
import { fitPredictor, type Predictor, restorePredictor } from "../predictor";
import { createRandom } from "../random";
import { type ContractCheck, expectSame, POI_COUNT, TRIPS, throughJson } from "./check";

const STOPS = [0, 1, 3, 2];

/** All that a predictor does to one trip, followed by `padding` masked positions that hold NaN. */
function behaviour(predictor: Predictor, padding = 0): unknown {
  const random = createRandom(0);
  const padded = <Item>(real: Item[], filler: Item) => [[...real, ...new Array<Item>(padding).fill(filler)]];
  const rows = STOPS.map(() => Array.from({ length: POI_COUNT }, random.normal));
  return tf.tidy(() => {
    const logits = predictor.reshape(tf.tensor3d(padded(rows, new Array(POI_COUNT).fill(Number.NaN))));
    const targets = tf.tensor2d(padded(STOPS, 0), undefined, "int32");
    const mask = tf.tensor2d(
      padded(
        STOPS.map(() => 1),
        0,
      ),
    );
    const losses = predictor.losses(logits, { targets, mask }).map((loss) => loss.arraySync().toFixed(4));
    const scores = logits.arraySync()[0].slice(0, STOPS.length);
    const scorer = { oneShot: true, scoresAt: (position: number) => [Float32Array.from(scores[position])] };
    const [{ stops }] = predictor.decode(scorer, [{ start: 0, end: 2, length: STOPS.length }], [random]);
    return { scores, losses, stops };
  });
}

/**
 * What every mechanism promises.
 *
 * @param factories - Must hold the mechanism's own factory under its name.
 * @example
 * ```js
 * import { topP } from "@artrip/core";
 *
 * for (const check of mechanismContract(topP({ p: 0.9 }), { topP })) await check.run();
 * ```
 */
export function mechanismContract(mechanism: Mechanism, factories: MechanismFactories): ContractCheck[] {
  const fit = () => fitPredictor([mechanism], { trips: TRIPS, poiCount: POI_COUNT });
  const checks: Record<string, () => void> = {
    "gives one result for one seed": () => expectSame(behaviour(fit()), behaviour(fit()), "a second run"),
    "ignores padding": () => expectSame(behaviour(fit(), 3), behaviour(fit()), "the padded run"),
    "turns into plain data and back": () => {
      const restored = restorePredictor(throughJson(fit().toData()), factories);
      expectSame(behaviour(restored), behaviour(fit()), "the restored run");
    },
    "leaves no tensor": () => {
      const before = tf.memory().numTensors;
      behaviour(fit());
      expectSame(tf.memory().numTensors, before, "the number of tensors");
    },
  };
  return Object.entries(checks).map(([name, check]) => ({ name, run: async () => check() }));
}
