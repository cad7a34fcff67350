// The fused losses and Adam. Outputs after the first only carry values to the gradient.

import * as tf from "@tensorflow/tfjs-core";
import { type Gpu, unshare } from "./backend";
import { created, EACH_OF_ROW, type GpuKernel, type Info, rowsOf, sizeOf, stock } from "./kernel";
import { runShader } from "./shader";

/** Updates the moments in place, and moves the variable against `change`, which is WGSL. */
function adam(gpu: Gpu, inputs: Record<string, Info>, attrs: Record<string, number>, change: string): Info[] {
  const { variable, mean, square, ...reads } = inputs;
  for (const updated of [variable, mean, square]) unshare(gpu, updated as tf.Variable);
  runShader(gpu, {
    writes: { weights: variable, mean, square },
    reads,
    floats: { ...attrs, rest1: 1 - attrs.beta1, rest2: 1 - attrs.beta2 },
    count: sizeOf(variable),
    body: `
      mean[at] = mean[at] * beta1 + gradient(at) * rest1;
      square[at] = square[at] * beta2 + gradient(at) * gradient(at) * rest2;
      weights[at] -= ${change};`,
  });
  return [];
}

export const TRAINING: Record<string, GpuKernel> = {
  /** A target past the last id gives NaN, since a shader cannot throw. */
  CrossEntropy(gpu, { logits, targets, weights }) {
    const [rows, width] = rowsOf(logits);
    const [losses, slopes] = created(gpu, [rows], logits.shape);
    runShader(gpu, {
      writes: { losses, slopes },
      reads: { logits, targets, weights },
      integers: { width },
      count: rows,
      hasLanes: true,
      body: `
        var highest = -3e38;
        ${EACH_OF_ROW} highest = max(highest, logits(index)); }
        let peak = maxOfLanes(lane, highest);
        var own = 0.0;
        ${EACH_OF_ROW} own += exp(logits(index) - peak); }
        let total = sumOfLanes(lane, own);
        let weight = weights(at);
        let id = targets(at);
        ${EACH_OF_ROW}
          slopes[index] = select(weight * (exp(logits(index) - peak) / total - f32(column == id)), 0, weight == 0);
        }
        let loss = select(numbers.nan, log(total) - (logits(at * width + id) - peak), id >= 0 && id < width);
        if (lane == 0) { losses[at] = select(weight * loss, 0, weight == 0); }`,
    });
    const total = stock(gpu, tf.Sum, { x: losses }, { axis: 0, keepDims: false });
    gpu.disposeData(losses.dataId);
    return [total, slopes];
  },
  CrossEntropyGrad: (gpu, { dy, slopes }) => stock(gpu, tf.Multiply, { a: slopes, b: dy }),

  UnitRows(gpu, { logits, isReal }, { epsilon }) {
    const [rows, width] = rowsOf(logits);
    const [unit, scales] = created(gpu, logits.shape, logits.shape.with(-1, 1));
    const isCounted = gpu.makeTensorInfo(logits.shape, "bool");
    runShader(gpu, {
      writes: { unit, scales, isCounted },
      reads: { logits, isReal },
      integers: { width },
      floats: { epsilon },
      count: rows,
      hasLanes: true,
      body: `
        var highest = 1.0;
        ${EACH_OF_ROW}
          let counts = isReal(at) != 0 && bitcast<u32>(logits(index)) != 0xff800000u;
          isCounted[index] = i32(counts);
          unit[index] = select(0, logits(index), counts);
          highest = max(highest, abs(unit[index]));
        }
        let peak = maxOfLanes(lane, highest);
        var squares = 0.0;
        ${EACH_OF_ROW} unit[index] /= peak; squares += unit[index] * unit[index]; }
        let inverseNorm = inverseSqrt(sumOfLanes(lane, squares) + epsilon);
        ${EACH_OF_ROW} unit[index] *= inverseNorm; }
        if (lane == 0) { scales[at] = inverseNorm / peak; }`,
    });
    return [unit, scales, isCounted];
  },

  AdamUpdate: (gpu, inputs, attrs) =>
    adam(gpu, inputs, attrs, "mean[at] * rates(0) / (sqrt(square[at]) + rates(1))"),
  TfjsAdamUpdate: (gpu, inputs, attrs) =>
    adam(
      gpu,
      inputs,
      attrs,
      "learningRate * mean[at] / (1 - power1(0)) / (sqrt(square[at] / (1 - power2(0))) + epsilon)",
    ),
};
