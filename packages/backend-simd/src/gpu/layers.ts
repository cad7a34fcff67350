// The fused layers. Outputs after the first only carry values to the gradient.

import * as tf from "@tensorflow/tfjs-core";
import { created, dropoutOf, EACH_OF_ROW, type GpuKernel, rowsOf, sizeOf, stock } from "./kernel";
import { runShader } from "./shader";

export const LAYERS: Record<string, GpuKernel> = {
  Affine: (gpu, { x, kernel, bias }) =>
    stock(gpu, tf._FusedMatMul, { a: x, b: kernel, bias }, { transposeA: false, transposeB: false }),
  AffineGrad(gpu, { dy, x, kernel }) {
    const [rows, width] = dy.shape;
    const [dBias] = created(gpu, [width]);
    runShader(gpu, {
      writes: { dBias },
      reads: { dy },
      integers: { rows },
      count: width,
      body: `
        var total = 0.0;
        for (var row = 0; row < rows; row++) { total += dy(row * count + at); }
        dBias[at] = total;`,
    });
    return [
      stock(gpu, tf.BatchMatMul, { a: dy, b: kernel }, { transposeA: false, transposeB: true }),
      stock(gpu, tf.BatchMatMul, { a: x, b: dy }, { transposeA: true, transposeB: false }),
      dBias,
    ];
  },

  Dropout(gpu, { x, seed }, attrs) {
    const [y] = created(gpu, x.shape);
    const body = "y[at] = x(at) * dropoutFactor(at);";
    runShader(gpu, { writes: { y }, reads: { x, seed }, ...dropoutOf(attrs), count: sizeOf(x), body });
    return y;
  },
  DropoutGrad: (gpu, { dy, seed }, attrs) => LAYERS.Dropout(gpu, { x: dy, seed }, attrs),

  LayerNorm(gpu, { x, gain, bias }, { epsilon }) {
    const [rows, width] = rowsOf(x);
    const [y, standard, scales] = created(gpu, x.shape, x.shape, [rows]);
    runShader(gpu, {
      writes: { y, standard, scales },
      reads: { x, gain, bias },
      integers: { width },
      floats: { epsilon },
      count: rows,
      hasLanes: true,
      body: `
        var total = 0.0;
        ${EACH_OF_ROW} total += x(index); }
        let mean = sumOfLanes(lane, total) / f32(width);
        var squares = 0.0;
        ${EACH_OF_ROW} squares += (x(index) - mean) * (x(index) - mean); }
        let scale = inverseSqrt(sumOfLanes(lane, squares) / f32(width) + epsilon);
        if (lane == 0) { scales[at] = scale; }
        ${EACH_OF_ROW}
          standard[index] = (x(index) - mean) * scale;
          y[index] = standard[index] * gain(column) + bias(column);
        }`,
    });
    return [y, standard, scales];
  },
  LayerNormGrad(gpu, { dy, gain, standard, scales }) {
    const [rows, width] = rowsOf(dy);
    const [dx, dGain, dBias] = created(gpu, dy.shape, gain.shape, gain.shape);
    runShader(gpu, {
      writes: { dx },
      reads: { dy, gain, standard, scales },
      integers: { width },
      count: rows,
      hasLanes: true,
      body: `
        var sums = vec2f();
        ${EACH_OF_ROW} sums += dy(index) * gain(column) * vec2f(1, standard(index)); }
        let means = vec2f(sumOfLanes(lane, sums.x), sumOfLanes(lane, sums.y)) / f32(width);
        ${EACH_OF_ROW} dx[index] = scales(at) * (dy(index) * gain(column) - means.x - standard(index) * means.y); }`,
    });
    runShader(gpu, {
      writes: { dGain, dBias },
      reads: { dy, standard },
      integers: { rows },
      count: width,
      body: `
        var sums = vec2f();
        for (var index = at; index < rows * count; index += count) { sums += dy(index) * vec2f(standard(index), 1); }
        dGain[at] = sums.x;
        dBias[at] = sums.y;`,
    });
    return [dx, dGain, dBias];
  },
};
