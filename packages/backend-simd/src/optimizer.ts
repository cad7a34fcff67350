import * as tf from "@tensorflow/tfjs-core";

export type Gradients = { name: string; tensor: tf.Tensor }[];

/** The private fields of TensorFlow.js's Adam. */
interface AdamState {
  learningRate: number;
  beta1: number;
  beta2: number;
  epsilon: number;
  accBeta1: tf.Variable;
  accBeta2: tf.Variable;
  accumulatedFirstMoment: { variable: tf.Variable }[];
  accumulatedSecondMoment: { variable: tf.Variable }[];
  incrementIterations(): void;
}

/**
 * Does what `optimizer.applyGradients` does. Adam makes 14 passes over each weight there, so once it has made its
 * moments they are updated here, in one pass with the same roundings.
 */
export function applyGradients(optimizer: tf.Optimizer, gradients: Gradients): void {
  const adam = optimizer as unknown as AdamState;
  const isPlainAdam = optimizer.applyGradients === tf.AdamOptimizer.prototype.applyGradients;
  const slots = gradients.map(({ name }, at) => [
    tf.engine().registeredVariables[name],
    adam.accumulatedFirstMoment?.[at]?.variable,
    adam.accumulatedSecondMoment?.[at]?.variable,
  ]);
  const fits = (slot: tf.Variable[]) => slot.every((variable) => variable?.size === slot[0].size);
  if (!isPlainAdam || !slots.every(fits)) {
    optimizer.applyGradients(gradients);
    return;
  }
  const { learningRate, beta1, beta2, epsilon, accBeta1, accBeta2 } = adam;
  for (const [at, { tensor }] of gradients.entries()) {
    if (!tensor) continue;
    const [variable, mean, square] = slots[at];
    const inputs = { variable, mean, square, gradient: tensor, power1: accBeta1, power2: accBeta2 };
    tf.engine().runKernel("TfjsAdamUpdate", inputs, { learningRate, beta1, beta2, epsilon });
  }
  tf.tidy(() => {
    accBeta1.assign(tf.mul(accBeta1, beta1));
    accBeta2.assign(tf.mul(accBeta2, beta2));
  });
  adam.incrementIterations();
}
