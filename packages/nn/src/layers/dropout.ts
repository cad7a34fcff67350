import * as tf from "@tensorflow/tfjs-core";
import { fused } from "./fused";

/**
 * Gives each use of dropout in a training step its own mask. The seed is a tensor, so that the masks
 * change from step to step even when the step is replayed.
 */
export interface Noise {
  /** Int32 `[1]`. */
  seed: tf.Tensor;
  /** The next unused site number. */
  nextSite(): number;
}

export function noiseFrom(seed: tf.Tensor): Noise {
  let site = 0;
  return { seed, nextSite: () => site++ };
}

/** One use of dropout, in the form that fused kernels take. */
export interface Site {
  inputs: { seed?: tf.Tensor };
  attrs: { rate: number; site: number };
}

/** Without noise, as in inference, the site drops nothing. */
export function siteOf(noise: Noise | undefined, rate: number): Site {
  if (!noise || rate === 0) return { inputs: {}, attrs: { rate: 0, site: 0 } };
  return { inputs: { seed: noise.seed }, attrs: { rate, site: noise.nextSite() } };
}

/** The hash that decides which elements are kept. A fused kernel must use the same. */
function hash(bits: number): number {
  const once = Math.imul(bits ^ (bits >>> 16), 0x21f0aaad);
  return Math.imul(once ^ (once >>> 15), 0x735a2d97);
}

export function dropAt(x: tf.Tensor, { inputs: { seed }, attrs }: Site): tf.Tensor {
  if (!seed) return x;
  const result = fused("Dropout", { x, seed }, attrs);
  if (result) return result[0];
  const key = hash(hash(attrs.site + 1) ^ seed.dataSync()[0]);
  const threshold = Math.floor(attrs.rate * 2 ** 24);
  const mask = new Float32Array(x.size);
  for (let at = 0; at < mask.length; at++)
    mask[at] = hash(key + at) >>> 8 >= threshold ? 1 / (1 - attrs.rate) : 0;
  return tf.mul(x, tf.tensor(mask, x.shape));
}

/**
 * Zeroes a share `rate` of the elements and scales up the rest, with the same mask on every backend.
 * Without `noise`, as in inference, it returns `x` itself. Call it inside `tf.tidy`.
 *
 * @param x - Of any shape.
 * @param rate - From 0 up to, but not including, 1.
 * @param noise - What `train` gives to a loss.
 * @example
 * ```js
 * const noise = { seed: tf.tensor1d([7], "int32"), nextSite: () => 0 };
 * tf.max(dropout(tf.ones([100]), 0.5, noise)).arraySync(); // => 2
 * ```
 */
export function dropout(x: tf.Tensor, rate: number, noise?: Noise): tf.Tensor {
  return dropAt(x, siteOf(noise, rate));
}
