import * as tf from "@tensorflow/tfjs-core";

interface Backward {
  /** The inputs that get a gradient, in the order of the gradient kernel's outputs. */
  of: string[];
  /** The inputs that the gradient kernel reads. */
  inputs?: string[];
  /** The names under which it reads each output, with "" for one that it does not. */
  outputs?: string[];
}

/** The gradient of the fused kernel `X` is the kernel `XGrad`. */
const BACKWARDS: Record<string, Backward> = {
  Affine: { of: ["x", "kernel", "bias"], inputs: ["x", "kernel"] },
  Dropout: { of: ["x"], inputs: ["seed"] },
  LayerNorm: { of: ["x", "gain", "bias"], inputs: ["gain"], outputs: ["", "standard", "scales"] },
  Attention: { of: ["qkv"], inputs: ["qkv", "mask", "wanted"], outputs: ["", "weights", "dropped"] },
  FeedForward: {
    of: ["x", "up", "upBias", "down", "downBias"],
    inputs: ["x", "up", "down"],
    outputs: ["", "hidden"],
  },
  GruGates: { of: ["input", "recurrent", "state"], inputs: ["recurrent", "state"], outputs: ["", "active"] },
  LstmGates: { of: ["gates", "state"], inputs: ["state"], outputs: ["next", "active"] },
  CrossEntropy: { of: ["logits"], outputs: ["", "slopes"] },
  TargetShare: { of: ["x"], inputs: ["x", "targets"], outputs: ["", "totals", ""] },
  BiasAtIds: {
    of: ["x", "byPlace", "byTime", "table", "slope"],
    inputs: ["x", "places", "byPlace", "byTime", "now", "table", "slope"],
    outputs: ["y", "totals"],
  },
};

export const FUSED_GRADIENTS: tf.GradConfig[] = Object.entries(BACKWARDS).map(
  ([kernelName, { of, inputs = [], outputs = [] }]) => ({
    kernelName,
    inputsToSave: inputs,
    outputsToSave: outputs.map(Boolean),
    gradFunc(dys, saved, attrs) {
      const names = [...inputs, ...outputs.filter(Boolean)];
      const tensors = {
        dy: [dys].flat()[0],
        ...Object.fromEntries(names.map((name, at) => [name, saved[at]])),
      };
      const gradients = [
        tf.engine().runKernel<tf.Tensor | tf.Tensor[]>(`${kernelName}Grad`, tensors, attrs),
      ].flat();
      return Object.fromEntries(of.map((name, at) => [name, () => gradients[at]]));
    },
  }),
);

/** TensorFlow.js's own holds three tensors of the logits' size at once, which a large catalogue has no room for. */
export const SOFTMAX_GRADIENT: tf.GradConfig = {
  kernelName: tf.Softmax,
  outputsToSave: [true],
  gradFunc: (upstream, [y], attrs) => ({
    logits() {
      const dy = upstream as tf.Tensor;
      // The kernel has no gradient of its own, so a gradient of a gradient takes the ordinary ops.
      if (tf.getKernel("SoftmaxGrad", tf.getBackend()) && tf.engine().state.gradientDepth === 0)
        return [tf.engine().runKernel<tf.Tensor>("SoftmaxGrad", { dy, y })].flat()[0];
      const product = tf.mul(dy, y);
      return tf.sub(product, tf.mul(tf.sum(product, attrs.dim as number, true), y));
    },
  }),
};
