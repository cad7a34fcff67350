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
