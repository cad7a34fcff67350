import * as tf from "@tensorflow/tfjs-core";
import { answering } from "../decoding/decoder";
import type { Mechanism, MechanismFactories } from "../mechanism";
import { fitPredictor, type Predictor, restorePredictor } from "../predictor";
import { createRandom } from "../random";
import { type ContractCheck, expectSame, POI_COUNT, TRIPS, throughJson } from "./check";

const STOPS = [0, 1, 3, 2];

/** All that a predictor does to one trip, followed by `padding` masked positions that hold NaN. */
function behaviour(predictor: Predictor, padding = 0) {
  const random = createRandom(0);
  const padded = <Item>(real: Item[], filler: Item) => [[...real, ...new Array<Item>(padding).fill(filler)]];
  const rows = STOPS.map(() => Array.from({ length: POI_COUNT }, random.normal));
  const { scores, losses } = tf.tidy(() => {
    const logits = predictor.reshape(tf.tensor3d(padded(rows, new Array(POI_COUNT).fill(Number.NaN))));
    const targets = tf.tensor2d(padded(STOPS, 0), undefined, "int32");
    const mask = tf.tensor2d(padded(new Array<number>(STOPS.length).fill(1), 0));
    const terms = predictor.losses(logits, { targets, mask });
    return {
      scores: logits.arraySync()[0].slice(0, STOPS.length),
      losses: terms.map((loss) => (loss.rank === 0 ? +loss.arraySync().toFixed(4) : Number.NaN)),
    };
  });
  const scoresAt = (position: number) => [Float32Array.from(scores[position])];
  const query = { start: 0, end: 2, length: STOPS.length };
  const answers = [true, false].map((oneShot) =>
    answering({
      poiCount: POI_COUNT,
      ...predictor.decoderFor(() => ({ oneShot, scoresAt }), oneShot),
    }).recommend([query]),
  );
  return { scores, losses, answers };
}

/** A hook's arguments as text, with the values of their tensors. */
function textOf(given: unknown[]): string {
  return JSON.stringify(given, (_, value) =>
    value instanceof tf.Tensor ? value.isDisposed || value.dataSync().join() : value,
  );
}

/** The same mechanism, but each hook throws if it has changed or disposed an argument. */
function watched(mechanism: Mechanism): Mechanism {
  const copy = Object.create(mechanism);
  for (const name of ["fit", "reshape", "loss", "rescore", "pick", "pickAll"]) {
    const hook = copy[name];
    if (!hook) continue;
    copy[name] = (...given: unknown[]) => {
      const before = textOf(given);
      const result = hook.apply(mechanism, given);
      if (textOf(given) !== before)
        throw new Error(`${name} changed or disposed an argument. Work on a copy.`);
      return result;
    };
  }
  return copy;
}

/**
 * What every mechanism promises.
 *
 * @param mechanism - The one to check.
 * @param factories - Must hold the mechanism's own factory under its name.
 * @example
 * ```js
 * import { useSimdBackend } from "@artrip/backend-simd";
 * import { topP } from "@artrip/core";
 *
 * await useSimdBackend();
 * for (const check of mechanismContract(topP({ p: 0.9 }), { topP })) await check.run();
 * ```
 */
export function mechanismContract(mechanism: Mechanism, factories: MechanismFactories): ContractCheck[] {
  const fit = (one = mechanism) =>
    fitPredictor([one], { trips: structuredClone(TRIPS), poiCount: POI_COUNT });
  const checks: Record<string, () => void> = {
    "gives one result for one seed": () => expectSame(behaviour(fit()), behaviour(fit()), "a second run"),
    "ignores padding": () => expectSame(behaviour(fit(), 3), behaviour(fit()), "the padded run"),
    "turns into plain data and back": () => {
      const restored = restorePredictor(throughJson(fit().toData()), factories);
      expectSame(behaviour(restored), behaviour(fit()), "the restored run");
    },
    "gives a finite scalar as its loss": () => {
      const { losses } = behaviour(fit());
      if (!losses.every(Number.isFinite)) throw new Error(`The loss is not a finite scalar, but ${losses}.`);
    },
    "changes and disposes no argument": () => behaviour(fit(watched(mechanism))),
    "leaves no tensor": () => {
      const before = tf.memory().numTensors;
      behaviour(fit());
      expectSame(tf.memory().numTensors, before, "the number of tensors");
    },
  };
  return Object.entries(checks).map(([name, check]) => ({ name, run: async () => check() }));
}
