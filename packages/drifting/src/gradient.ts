import * as tf from "@tensorflow/tfjs-core";

/**
 * A function of `input` whose gradient is written out. It keeps only the tensors that `forward` names, where the tape
 * would keep those of every step.
 */
export function withGradient<Name extends string>(
  input: tf.Tensor,
  forward: () => { value: tf.Tensor; kept: Record<Name, tf.Tensor> },
  backward: (upstream: tf.Tensor, kept: Record<Name, tf.Tensor>) => tf.Tensor,
): tf.Tensor {
  return tf.customGrad((_, save) => {
    const { value, kept } = forward();
    const names = Object.keys(kept);
    (save as tf.GradSaveFunc)(Object.values(kept));
    const named = (saved: tf.Tensor[]) => Object.fromEntries(saved.map((tensor, at) => [names[at], tensor]));
    return { value, gradFunc: (upstream, saved) => backward(upstream, named(saved) as typeof kept) };
  })(input);
}
