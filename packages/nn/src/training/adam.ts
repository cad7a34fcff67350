import * as tf from "@tensorflow/tfjs-core";
import { fused } from "../layers/fused";
import type { HostTensor } from "./step";

const BETAS = { beta1: 0.9, beta2: 0.999 };
const EPSILON = 1e-8;

/** Adam with PyTorch's defaults, split so that its update can be replayed. */
export interface Adam {
  /** Counts a step, and returns its step size and epsilon with the bias corrections folded in, as `[2]`. */
  nextRates(): HostTensor;
  /** Updates the variables from gradients by variable name, and those rates. Call it inside `tf.tidy`. */
  update(gradients: tf.NamedTensorMap, rates: tf.Tensor): void;
  /** Frees the moment estimates. */
  dispose(): void;
}

/**
 * Makes the optimiser. The caller disposes it, and still owns the variables.
 *
 * @param variables - What it updates. The caller keeps owning them.
 * @param learningRate - The step size.
 * @example
 * ```js
 * const weight = tf.variable(tf.scalar(1));
 * const optimizer = adam([weight], 0.1);
 * optimizer.update({ [weight.name]: tf.scalar(5) }, tf.tensor(optimizer.nextRates().values));
 * weight.arraySync(); // => 0.9
 * ```
 */
export function adam(variables: readonly tf.Variable[], learningRate: number): Adam {
  const { beta1, beta2 } = BETAS;
  const zeros = (variable: tf.Variable) => tf.tidy(() => tf.variable(tf.zerosLike(variable), false));
  const slots = variables.map((variable) => ({ variable, mean: zeros(variable), square: zeros(variable) }));
  let steps = 0;
  return {
    nextRates() {
      steps++;
      const correction = Math.sqrt(1 - beta2 ** steps);
      const stepSize = (learningRate * correction) / (1 - beta1 ** steps);
      return { values: Float32Array.of(stepSize, EPSILON * correction), shape: [2] };
    },
    update(gradients, rates) {
      for (const { variable, mean, square } of slots) {
        const gradient = gradients[variable.name];
        if (!gradient || fused("AdamUpdate", { variable, mean, square, gradient, rates }, BETAS)) continue;
        const [stepSize, epsilon] = tf.unstack(rates);
        mean.assign(tf.add(tf.mul(mean, beta1), tf.mul(gradient, 1 - beta1)));
        square.assign(tf.add(tf.mul(square, beta2), tf.mul(tf.square(gradient), 1 - beta2)));
        variable.assign(tf.sub(variable, tf.div(tf.mul(mean, stepSize), tf.add(tf.sqrt(square), epsilon))));
      }
    },
    dispose: () => tf.dispose(slots.flatMap(({ mean, square }) => [mean, square])),
  };
}
