import * as tf from "@tensorflow/tfjs-core";
import { fused } from "./fused";
import type { Layer } from "./lookup";
import { uniform, type Weights } from "./weights";

/** `x @ kernel + bias` for `[rows, inputs]`, `[inputs, outputs]` and `[outputs]`. */
export function affine(x: tf.Tensor, kernel: tf.Tensor, bias: tf.Tensor): tf.Tensor {
  return (
    fused("Affine", { x, kernel, bias })?.[0] ??
    tf.customGrad((...args) => {
      (args[3] as tf.GradSaveFunc)([x, kernel]);
      return {
        value: tf.add(tf.matMul(x, kernel), bias),
        // The wasm backend multiplies ten times faster if the transposing is done first.
        gradFunc: (dy, [savedX, savedKernel]) => [
          tf.matMul(dy, tf.transpose(savedKernel)),
          tf.matMul(tf.transpose(savedX), dy),
          tf.sum(dy, 0),
        ],
      };
    })(x, kernel, bias)
  );
}

/**
 * A linear layer from `[rows, inputs]` to `[rows, outputs]`. Its weights start uniform within $\pm 1/\sqrt{inputs}$.
 *
 * @param weights - The set that gets its variables.
 * @param name - What their names begin with.
 * @param inputs - The width of its input.
 * @param outputs - The width of its output.
 * @example
 * ```js
 * import { createRandom } from "@artrip/core";
 *
 * dense(freshWeights(createRandom(0)), "head", 4, 10)(tf.ones([3, 4])).shape; // => [3, 10]
 * ```
 */
export function dense(weights: Weights, name: string, inputs: number, outputs: number): Layer {
  const kernel = weights.add(`${name}.kernel`, [inputs, outputs], uniform(inputs ** -0.5));
  const bias = weights.add(`${name}.bias`, [outputs], uniform(inputs ** -0.5));
  return (x) => affine(x, kernel, bias);
}
