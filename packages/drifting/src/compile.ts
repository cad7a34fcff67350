// Layers accepts integer targets only for its own loss, which it knows by identity, and it never shows a loss the
// model's padding. It has no hook for either, so `compile` is wrapped. Models with any other loss are left as they are.

import * as tf from "@tensorflow/tfjs-core";

export type Loss = (targets: tf.Tensor, outputs: tf.Tensor) => tf.Scalar;

/** What is used of a layer or of a model, which is a layer too. */
interface Layer {
  layers?: Layer[];
  maskZero?: boolean;
  inputDim?: number;
}

interface Model extends Layer {
  compile(settings: unknown): void;
  lossFunctions: Loss[];
  /** The shape that `fit` demands of each output's targets. Null accepts any. */
  feedOutputShapes: (number[] | null)[];
}

/** Our losses, each with the form that it takes when id 0 is padding. */
const zeroPadded = new WeakMap<Loss, Loss>();
const wrapped = new WeakSet<Model>();

/** Whether an embedding of the same ids that the model predicts keeps id 0 for padding. */
function masksZero({ layers = [], maskZero, inputDim }: Layer, idCount?: number): boolean {
  return (maskZero && inputDim === idCount) || layers.some((layer) => masksZero(layer, idCount));
}

/** Lets `loss` check the shape of its own targets, and swaps it for `withZeroPadding` in a `maskZero` model. */
export function adaptOnCompile(loss: Loss, withZeroPadding: Loss): void {
  zeroPadded.set(loss, withZeroPadding);
  // The registry has the app's own copy of Layers, if the app uses Layers at all.
  const model: Model | undefined =
    tf.serialization.SerializationMap.getMap().classNameMap.Model?.[0].prototype;
  if (!model || wrapped.has(model)) return;
  wrapped.add(model);
  const { compile } = model;
  model.compile = function (settings) {
    compile.call(this, settings);
    this.lossFunctions.forEach((given, output) => {
      const padded = zeroPadded.get(given);
      if (!padded) return;
      if (masksZero(this, this.feedOutputShapes[output]?.at(-1))) this.lossFunctions[output] = padded;
      this.feedOutputShapes[output] = null;
    });
  };
}
