import * as tf from "@tensorflow/tfjs-core";

/** tfjs-core has no gradients until something registers them, as the `@tensorflow/tfjs` bundle does. */
export async function loadGradients(): Promise<void> {
  if (!tf.getGradient(tf.Add)) await import("@tensorflow/tfjs-core/dist/register_all_gradients");
}
