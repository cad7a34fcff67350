import { adaptingProbabilities } from "@artrip/adapting";
import { useSimdBackend } from "@artrip/backend-simd";
import { driftingLoss } from "@artrip/drifting";
import { guidanceMatrix, guide } from "@artrip/guiding";
import { loadModel, recommend, train } from "@artrip/recommenders";
import "@tensorflow/tfjs-backend-wasm";
import "@tensorflow/tfjs-backend-webgl";
import * as tf from "@tensorflow/tfjs-core";

// Or webgl would hand tensors this small to JavaScript.
tf.env().set("WEBGL_CPU_FORWARD", false);

function lossAndGradient({ logits, lengths, reduction, window }) {
  const mask = tf.tensor(lengths.map((length) => logits[0].map((_, at) => +(at < length))));
  const { value, grad } = tf.valueAndGrad((x) =>
    driftingLoss(x, { similarity: "paper", mask, reduction, window: window ?? undefined }),
  )(tf.tensor(logits));
  return [value.arraySync(), grad.arraySync()];
}

globalThis.compute = async (backend, { guiding, drifting, adapting }, modelFiles) => {
  await (backend === "simd" ? useSimdBackend() : tf.setBackend(backend));
  const models = await Promise.all(modelFiles.map((text) => loadModel(text)));
  const trips = [{ id: "t", visits: [0, 3, 2, 1, 9].map((poi) => ({ poi })) }];
  models.push(
    await train({ name: "one trip", pois: models[0].pois, trips }, { method: "ar-trip-distinct", epochs: 3 }),
  );
  return {
    backend: tf.getBackend(),
    guided: guide(
      tf.tensor(guiding.logits),
      guidanceMatrix(guiding.trips, { poiCount: guiding.poiCount }),
    ).arraySync(),
    drifting: drifting.map(lossAndGradient),
    adapting: adapting.map(({ logits, confidence, topP }) =>
      adaptingProbabilities(tf.tensor([logits]), confidence, { topP }).arraySync(),
    ),
    itineraries: models.map((model) =>
      recommend(model, { start: "Station", end: "Harbour", length: 5 })[0].stops.map((stop) => stop.id),
    ),
  };
};
