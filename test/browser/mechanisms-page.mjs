// What each tensor function gives on one backend. The test compares it with the golden values, and with the cpu backend.

import { adaptingProbabilities } from "@artrip/adapting";
import { createRandom } from "@artrip/core";
import { driftingLoss } from "@artrip/drifting";
import { crossEntropyWithDrifting } from "@artrip/drifting/layers";
import { guidanceMatrix, guide } from "@artrip/guiding";
import { unlikelihoodLoss } from "@artrip/penalties";
import { repeatBiasLayer } from "@artrip/penalties/layers";
import "@tensorflow/tfjs-backend-cpu";
import "@tensorflow/tfjs-backend-webgl";
import "@tensorflow/tfjs-backend-webgpu";
import * as tf from "@tensorflow/tfjs-core";

const read = (...tensors) => Promise.all(tensors.map((tensor) => tensor.array()));

function lossAndGradient(lossOf, logits) {
  const { value, grad } = tf.valueAndGrad(lossOf)(logits);
  return read(value, grad);
}

function normal(...shape) {
  return tf.tensor(
    Float32Array.from({ length: tf.util.sizeFromShape(shape) }, createRandom(0).normal),
    shape,
  );
}

globalThis.start = async (backend, flags) => {
  // Or the GPU backends would hand tensors this small to JavaScript.
  tf.env().setFlags({ WEBGL_CPU_FORWARD: false, WEBGPU_CPU_FORWARD: false, ...flags });
  if (!(await tf.setBackend(backend))) return undefined;
  // A 16-bit float cannot hold the sum.
  return (await tf.add(4096, 1).array()) === 4097 ? 32 : 16;
};

globalThis.equations = async ({ guiding, drifting, adapting }) => ({
  guided: await guide(
    tf.tensor(guiding.logits),
    guidanceMatrix(guiding.trips, { poiCount: guiding.poiCount }),
  ).array(),
  drifting: await Promise.all(
    drifting.map(({ logits, lengths, reduction, window }) => {
      const mask = tf.tensor(lengths.map((length) => logits[0].map((_, at) => +(at < length))));
      const options = { similarity: "paper", mask, reduction, window: window ?? undefined };
      return lossAndGradient((x) => driftingLoss(x, options), tf.tensor(logits));
    }),
  ),
  adapting: await read(
    ...adapting.map(({ logits, confidence, topP }) =>
      adaptingProbabilities(tf.tensor([logits]), confidence, { topP }),
    ),
  ),
});

/** The logits have a ban, the first row has padding, and the last row is all padding. */
globalThis.padded = async () => {
  const targets = tf.tensor([1, 2, 1, -1, 3, 1, 2, 4, -1, -1, -1, -1], [3, 4], "int32");
  const mask = tf.greaterEqual(targets, 0);
  // The software GPU turns any larger ban into NaN as it stores it in 16 bits.
  const logits = tf.add(tf.mul(normal(3, 4, 6), 0.5), [0, 0, 0, 0, 0, -1e4]);
  const loss = crossEntropyWithDrifting();
  const layer = repeatBiasLayer({ from: "logits" });
  layer.apply([logits, targets]);
  layer.setWeights([tf.mul(normal(16), 0.05)]);
  const biased = (...shape) => {
    const weighted = () => tf.sum(tf.mul(layer.apply([tf.zeros(shape), targets]), normal(...shape)));
    const { value, grads } = tf.variableGrads(weighted, [layer.weights[0].read()]);
    return read(value, ...Object.values(grads));
  };
  return {
    collision: await lossAndGradient((x) => driftingLoss(x, { mask }), logits),
    certainRepeat: await lossAndGradient((x) => driftingLoss(x), tf.tensor([9, 0, 9, 0], [2, 2])),
    layersLoss: await lossAndGradient((x) => loss(targets, x), logits),
    unlikelihood: await lossAndGradient((x) => unlikelihoodLoss(x, targets, { mask }), logits),
    repeatBias: [await biased(3, 4, 6), await biased(3, 6)],
  };
};
