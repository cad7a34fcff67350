import type { Random } from "@artrip/core";
import { badFile } from "@artrip/core/internal";
import * as tf from "@tensorflow/tfjs-core";

/** Gives one starting value of a weight. */
export type Initializer = (random: Random) => number;

/** Weights by name, as plain data. */
export type WeightsData = Record<string, { shape: number[]; values: number[] }>;

/** The variables of one network. */
export interface Weights {
  /** Every variable made so far. */
  variables: tf.Variable[];
  /** Makes a variable that this set owns. */
  add(name: string, shape: number[], initializer: Initializer): tf.Variable;
  /** A copy of the current values. */
  toData(): WeightsData;
  /** Frees every variable. */
  dispose(): void;
}

export const uniform =
  (bound: number): Initializer =>
  (random) =>
    (2 * random.uniform() - 1) * bound;

function weightsFrom(
  valuesOf: (name: string, shape: number[], initializer: Initializer) => Float32Array,
): Weights {
  const names: string[] = [];
  const variables: tf.Variable[] = [];
  return {
    variables,
    add(name, shape, initializer) {
      const variable = tf.tidy(() => tf.variable(tf.tensor(valuesOf(name, shape, initializer), shape)));
      names.push(name);
      variables.push(variable);
      return variable;
    },
    toData: () =>
      Object.fromEntries(
        variables.map((variable, at) => [
          names[at],
          { shape: [...variable.shape], values: [...variable.dataSync()] },
        ]),
      ),
    dispose: () => tf.dispose(variables),
  };
}

/**
 * An empty set whose variables start at random. Each one's values depend on the generator and its name alone.
 * The caller disposes the set.
 *
 * @param random - Decides the starting values.
 * @example
 * ```js
 * import { createRandom } from "@artrip/core";
 *
 * freshWeights(createRandom(0)).add("bias", [2], () => 1).arraySync(); // => [1, 1]
 * ```
 */
export function freshWeights(random: Random): Weights {
  return weightsFrom((name, shape, initializer) => {
    const own = random.split(name);
    const values = new Float32Array(tf.util.sizeFromShape(shape));
    for (let at = 0; at < values.length; at++) values[at] = initializer(own);
    return values;
  });
}

/** An empty set whose variables take the values that `toData` of another gave. A missing or misshapen one is an error. */
export function savedWeights(data: WeightsData): Weights {
  return weightsFrom((name, shape) => {
    const saved = data[name];
    if (saved?.shape.join() !== shape.join() || saved.values.length !== tf.util.sizeFromShape(shape)) {
      throw badFile(`savedWeights: the data has no weight "${name}" of shape [${shape.join(", ")}].`);
    }
    return Float32Array.from(saved.values);
  });
}
