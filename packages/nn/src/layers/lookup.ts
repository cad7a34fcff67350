import * as tf from "@tensorflow/tfjs-core";
import type { Weights } from "./weights";

/**
 * The rows of a table. Unlike `tf.gather`, it has a gradient on the wasm backend.
 *
 * @param table - `[rows, width]`.
 * @param ids - Int32, of any shape.
 * @returns `[...ids.shape, width]`. The caller disposes it.
 * @example
 * ```js
 * lookup(tf.tensor2d([[1, 2], [3, 4]]), tf.tensor1d([1, 1], "int32")).arraySync(); // => [[3, 4], [3, 4]]
 * ```
 */
export function lookup(table: tf.Tensor, ids: tf.Tensor): tf.Tensor {
  const [rows, width] = table.shape;
  return tf.customGrad((_, save) => {
    (save as tf.GradSaveFunc)([ids]);
    return {
      value: tf.gather(table, ids),
      gradFunc: (dy, [saved]) =>
        tf.scatterND(tf.reshape(saved, [-1, 1]), tf.reshape(dy, [-1, width]), [rows, width]),
    };
  })(table);
}

/** A function from tensors to a tensor. Call it inside `tf.tidy`. */
export type Layer = (input: tf.Tensor) => tf.Tensor;

/**
 * A learned vector for each id, starting from a standard normal draw. It maps `[...]` ids to `[..., width]`.
 *
 * @param weights - The set that gets its table.
 * @param name - The table's name.
 * @param count - The number of ids.
 * @param width - The width of each vector.
 * @example
 * ```js
 * import { createRandom } from "@artrip/core";
 *
 * embedding(freshWeights(createRandom(0)), "poi", 10, 4)(tf.tensor1d([3, 7], "int32")).shape; // => [2, 4]
 * ```
 */
export function embedding(weights: Weights, name: string, count: number, width: number): Layer {
  const table = weights.add(name, [count, width], (random) => random.normal());
  return (ids) => lookup(table, ids);
}
