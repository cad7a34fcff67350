// Layers accepts integer targets only for its own loss, which it knows by identity, and it never shows a loss the
// model's padding. It has no hook for either, so two of its methods are wrapped. Models with any other loss are left as they are.

import * as tf from "@tensorflow/tfjs-core";

export type Loss = (targets: tf.Tensor, outputs: tf.Tensor) => tf.Scalar;

/** What is used of a layer or of a model, which is a layer too. */
interface Layer {
  layers?: Layer[];
  maskZero?: boolean;
  inputDim?: number;
}

/**
 * Training and evaluating both begin with one of these. Wrapping `compile` would come too late, because in
 * `model.compile({ loss: makeLoss() })` the method is looked up before the loss is made.
 */
const ENTRANCES = ["standardizeUserDataXY", "makeTestFunction"] as const;

interface LayersModel extends Layer, Record<(typeof ENTRANCES)[number], (...args: unknown[]) => unknown> {
  /** This and the rest are set by `compile`. */
  lossFunctions?: Loss[];
  /** Each metric with the index of its output. `metricsNames` names the total loss, and then these. */
  metricsTensors: [metric: Loss, output: number][];
  metricsNames: string[];
  /** The shape that `fit` demands of each output's targets. Null accepts any. */
  feedOutputShapes: (number[] | null)[];
}

/** Our losses, each with the form that it takes when id 0 is padding. */
const zeroPadded = new WeakMap<Loss, Loss>();
const wrapped = new WeakSet<LayersModel>();

/** Whether an embedding of the same ids that the model predicts keeps id 0 for padding. */
function masksZero({ layers = [], maskZero, inputDim }: Layer, idCount?: number): boolean {
  return (maskZero && inputDim === idCount) || layers.some((layer) => masksZero(layer, idCount));
}

/** Lets a metric of one-hot targets take ids too. */
const takingIds =
  (metric: Loss): Loss =>
  (targets, outputs) => {
    if (targets.size === outputs.size) return metric(targets, outputs);
    const ids = tf.reshape(tf.cast(targets, "int32"), outputs.shape.slice(0, -1));
    return metric(tf.cast(tf.oneHot(ids, outputs.shape[2] as number), "float32"), outputs);
  };

function adapt(model: LayersModel): void {
  model.lossFunctions?.forEach((given, output, losses) => {
    const [padded, shape] = [zeroPadded.get(given), model.feedOutputShapes[output]];
    if (!padded || !shape) return;
    model.feedOutputShapes[output] = null;
    if (masksZero(model, shape.at(-1))) losses[output] = padded;
    for (const [at, entry] of model.metricsTensors.entries()) {
      if (entry[1] !== output) continue;
      if (entry[0] === given) entry[0] = losses[output];
      // Beside a loss that it does not know, Layers takes "accuracy" and "crossentropy" for their one-hot forms.
      if (/(^|_)(acc|ce)$/.test(model.metricsNames[at + 1])) entry[0] = takingIds(entry[0]);
    }
  });
}

/** Lets `loss` check the shape of its own targets, and swaps it for `withZeroPadding` in a `maskZero` model. */
export function adaptModelsTo(loss: Loss, withZeroPadding: Loss): void {
  zeroPadded.set(loss, withZeroPadding);
  // The registry has the app's own copy of Layers, if the app uses Layers at all.
  const prototype: LayersModel | undefined =
    tf.serialization.SerializationMap.getMap().classNameMap.Model?.[0].prototype;
  if (!prototype || wrapped.has(prototype)) return;
  wrapped.add(prototype);
  for (const name of ENTRANCES) {
    const method = prototype[name];
    prototype[name] = function (...args) {
      adapt(this);
      return method.apply(this, args);
    };
  }
}
