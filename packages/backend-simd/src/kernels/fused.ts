// The kernels that @artrip/nn and the mechanisms look for. Their ordinary code defines what each one computes.
// Outputs after the first only carry values to the gradient.

import * as tf from "@tensorflow/tfjs-core";
import { Binary, Reduction } from "../operations";
import { applyBinary } from "./elementwise";
import { type Context, type Info, type Kernel, sizeOf } from "./kernel";
import { multiply } from "./matmul";
import { reduce } from "./reductions";

type Drop = { rate: number; site: number };
type Bounds = { least: number; most: number };

/** With fewer rows or outputs than this, finding equal rows costs more than it saves. */
const LOOK_FOR_EQUAL_ROWS_FROM = 64;

/** A tensor as `[rows, width]`. */
const rowsOf = ({ shape }: Info): number[] => [sizeOf(shape.slice(0, -1)), shape[shape.length - 1]];

/** The routines trust their sizes, so a wrong shape must stop here. */
export function expectShape(name: string, tensor: Info, shape: number[], dtype = "float32"): void {
  tf.util.assert(
    tensor.dtype === dtype && tf.util.arraysEqual(tensor.shape, shape),
    () => `simd backend: ${name} must be ${dtype} [${shape}], but is ${tensor.dtype} [${tensor.shape}].`,
  );
}

/** Makes the outputs, runs one routine and returns them. */
export function run(
  context: Context,
  routine: string,
  shapes: number[][],
  inputs: Info[],
  numbers: number[],
): Info[] {
  const outputs = shapes.map((shape) => context.create(shape));
  context.launch(routine, outputs, inputs, numbers);
  return outputs;
}

export const columnSums = (context: Context, x: Info): Info =>
  reduce(context, Reduction.Sum, x, { axis: 0, keepDims: false });

function sparse(context: Context, a: Info, b: Info, transposeA: boolean, bias?: Info): Info {
  const [k, n] = b.shape;
  const out = context.create([a.shape[transposeA ? 1 : 0], n]);
  context.launch("sparseMatMul", [out], [a, b, bias], [out.shape[0], n, k, +transposeA]);
  return out;
}

function attentionSizes({ shape: [batch, length, tripleWidth] }: Info, heads: number): number[] {
  return [batch, length, heads, tripleWidth / 3 / heads];
}

export const FUSED: Record<string, Kernel> = {
  Affine(context, { x, kernel, bias }) {
    expectShape("x", x, [x.shape[0], kernel.shape[0]]);
    expectShape("bias", bias, [kernel.shape[1]]);
    const [[rows, inputs], [, outputs]] = [x.shape, kernel.shape];
    // A training batch is too small to have many equal rows.
    const isTraining = tf.engine().state.gradientDepth > 0;
    if (isTraining || Math.min(rows, outputs) < LOOK_FOR_EQUAL_ROWS_FROM)
      return multiply(context, x, kernel, { bias });
    expectShape("kernel", kernel, [inputs, outputs]);
    const shapes = [[rows, outputs], x.shape, [3 * rows]];
    return run(context, "matMulOfDistinctRows", shapes, [x, kernel, bias], [rows, outputs, inputs])[0];
  },
  AffineGrad: (context, { dy, x, kernel }) => [
    multiply(context, dy, kernel, { transposeB: true }) as Info,
    multiply(context, x, dy, { transposeA: true }) as Info,
    columnSums(context, dy),
  ],

  FiniteProduct(context, { a, b }) {
    expectShape("logits", a, a.shape);
    expectShape("factors", b, b.shape);
    return applyBinary(context, Binary.FiniteProduct, a, b, "float32");
  },

  UnitRows(context, { logits, isReal }, { epsilon }: { epsilon: number }) {
    const column = logits.shape.with(-1, 1);
    expectShape("logits", logits, logits.shape);
    if (isReal) expectShape("isReal", isReal, column, "bool");
    const outputs = [
      context.create(logits.shape),
      context.create(column),
      context.create(logits.shape, "bool"),
    ];
    context.launch("unitRows", outputs, [logits, isReal], [...rowsOf(logits), epsilon]);
    return outputs;
  },

  Dropout: (context, { x, seed }, { rate, site }: Drop) =>
    run(context, "dropout", [x.shape], [x, seed], [sizeOf(x.shape), rate, site]),
  DropoutGrad: (context, { dy, seed }, attrs) => FUSED.Dropout(context, { x: dy, seed }, attrs),

  LayerNorm(context, { x, gain, bias }, { epsilon }: { epsilon: number }) {
    const [rows, width] = rowsOf(x);
    expectShape("gain", gain, [width]);
    expectShape("bias", bias, [width]);
    return run(context, "layerNorm", [x.shape, x.shape, [rows]], [x, gain, bias], [rows, width, epsilon]);
  },
  LayerNormGrad: (context, { dy, gain, standard, scales }) =>
    run(
      context,
      "layerNormGrad",
      [dy.shape, gain.shape, gain.shape],
      [dy, standard, scales, gain],
      rowsOf(dy),
    ),

  Attention(context, { qkv, mask, wanted, seed }, { heads, rate, site }: Drop & { heads: number }) {
    const sizes = attentionSizes(qkv, heads);
    const [batch, length, , headWidth] = sizes;
    expectShape("qkv", qkv, [batch, length, 3 * heads * Math.floor(headWidth)]);
    expectShape("mask", mask, [batch, length]);
    expectShape("wanted", wanted, [batch, length]);
    const weights = [batch, heads, length, length];
    const shapes = [[batch, length, heads * headWidth], weights, weights];
    return run(context, "attention", shapes, [qkv, mask, wanted, seed], [...sizes, rate, site]);
  },
  AttentionGrad(context, { dy, qkv, mask, wanted, weights, dropped }, { heads }: { heads: number }) {
    const shapes = [qkv.shape, [qkv.shape[1]]];
    return run(
      context,
      "attentionGrad",
      shapes,
      [dy, qkv, mask, wanted, weights, dropped],
      attentionSizes(qkv, heads),
    )[0];
  },

  FeedForward(context, { x, up, upBias, down, downBias, seed }, { rate, site }: Drop) {
    expectShape("upBias", upBias, [up.shape[0]]);
    expectShape("down", down, up.shape);
    expectShape("downBias", downBias, [up.shape[1]]);
    const hidden = multiply(context, x, up, { transposeB: true, bias: upBias }) as Info;
    context.launch("reluDropout", [hidden], [seed], [sizeOf(hidden.shape), rate, site]);
    return [sparse(context, hidden, down, false, downBias), hidden];
  },
  FeedForwardGrad(context, { dy, x, up, down, hidden }, { rate }: Drop) {
    const numbers = [...hidden.shape, dy.shape[1], 1 / (1 - rate)];
    const [dHidden] = run(context, "sampledMatMul", [hidden.shape], [dy, down, hidden], numbers);
    return [
      sparse(context, dHidden, up, false),
      sparse(context, dHidden, x, true),
      columnSums(context, dHidden),
      sparse(context, hidden, dy, true),
      columnSums(context, dy),
    ];
  },

  GruGates(context, { input, recurrent, state }) {
    const [rows, width] = state.shape;
    expectShape("input", input, [rows, 3 * width]);
    expectShape("recurrent", recurrent, input.shape);
    return run(context, "gruGates", [state.shape, input.shape], [input, recurrent, state], state.shape);
  },
  GruGatesGrad: (context, { dy, recurrent, state, active }) =>
    run(
      context,
      "gruGatesGrad",
      [active.shape, active.shape, dy.shape],
      [dy, active, recurrent, state],
      dy.shape,
    ),

  LstmGates(context, { gates, state }) {
    const [rows, width] = [state.shape[0], state.shape[1] / 2];
    expectShape("gates", gates, [rows, 4 * Math.floor(width)]);
    return run(context, "lstmGates", [state.shape, gates.shape], [gates, state], [rows, width]);
  },
  LstmGatesGrad: (context, { dy, state, next, active }) =>
    run(
      context,
      "lstmGatesGrad",
      [active.shape, dy.shape],
      [dy, active, state, next],
      [dy.shape[0], dy.shape[1] / 2],
    ),

  SoftmaxGrad(context, { dy, y }) {
    expectShape("dy", dy, y.shape);
    return sizeOf(y.shape) === 0
      ? context.create(y.shape)
      : run(context, "softmaxGrad", [y.shape], [dy, y], rowsOf(y));
  },

  CrossEntropy(context, { logits, targets, weights }) {
    expectShape("targets", targets, logits.shape.slice(0, -1), "int32");
    expectShape("weights", weights, targets.shape);
    const shapes = [targets.shape, logits.shape];
    const [losses, slopes] = run(context, "crossEntropy", shapes, [logits, targets, weights], rowsOf(logits));
    return [...run(context, "total", [[]], [losses], [sizeOf(targets.shape)]), slopes];
  },
  CrossEntropyGrad: (context, { dy, slopes }) => applyBinary(context, Binary.Mul, slopes, dy, "float32"),

  /** For sparse-loss.ts, which says what it computes. */
  TargetShare(context, { x, targets }, { least, most }: Bounds) {
    expectShape("probabilities", x, x.shape);
    expectShape("targets", targets, x.shape.slice(0, -1), "int32");
    const shapes = [targets.shape, targets.shape, x.shape];
    return run(context, "targetShare", shapes, [x, targets], [...rowsOf(x), least, most]);
  },
  TargetShareGrad: (context, { dy, x, targets, totals }, { least, most }: Bounds) =>
    run(context, "targetShareGrad", [x.shape], [dy, x, targets, totals], [...rowsOf(x), least, most]),

  AdamUpdate(context, { variable, mean, square, gradient, rates }, { beta1, beta2 }: Record<string, number>) {
    expectShape("gradient", gradient, variable.shape);
    const updated = [variable, mean, square];
    updated.forEach(context.unshare);
    context.launch("adamUpdate", updated, [gradient, rates], [sizeOf(variable.shape), beta1, beta2]);
    return [];
  },
  /** For optimizer.ts. */
  TfjsAdamUpdate(
    context,
    { variable, mean, square, gradient, power1, power2 },
    attrs: Record<string, number>,
  ) {
    const updated = [variable, mean, square];
    updated.forEach(context.unshare);
    const numbers = [sizeOf(gradient.shape), attrs.learningRate, attrs.beta1, attrs.beta2, attrs.epsilon];
    context.launch("tfjsAdamUpdate", updated, [gradient, power1, power2], numbers);
    return [];
  },
};
