import * as tf from "@tensorflow/tfjs-core";

/**
 * Runs a fused kernel and returns its outputs, or `undefined` if the active backend lacks it.
 * The ordinary code beside each call defines what the kernel computes.
 */
export function fused(
  kernel: string,
  inputs: tf.NamedTensorMap,
  attrs: tf.NamedAttrMap = {},
): tf.Tensor[] | undefined {
  if (!tf.getKernel(kernel, tf.getBackend())) return undefined;
  return [tf.engine().runKernel<tf.Tensor | tf.Tensor[]>(kernel, inputs, attrs)].flat();
}
