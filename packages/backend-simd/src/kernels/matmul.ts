import * as tf from "@tensorflow/tfjs-core";
import { ELEMENTWISE } from "./elementwise";
import { type Context, type Info, type Kernel, sizeOf } from "./kernel";
import { MOVEMENT } from "./movement";

/** From this size on, walking down the columns of A misses the cache more than a copy costs. */
const TRANSPOSE_FIRST_FROM = 256;

type Product = { transposeA?: boolean; transposeB?: boolean; bias?: Info };

/** `undefined` if the types or batch axes are a case for the cpu backend. `bias` is `[n]`. */
export function multiply(context: Context, a: Info, b: Info, product: Product): Info | undefined {
  const { transposeA = false, transposeB = false, bias } = product;
  const matrixOf = ({ shape }: Info, transposed: boolean) =>
    transposed ? shape.slice(-2).reverse() : shape.slice(-2);
  const [[m, k], [inner, n]] = [matrixOf(a, transposeA), matrixOf(b, transposeB)];
  tf.util.assert(
    k === inner && Math.min(a.shape.length, b.shape.length) >= 2,
    () => `Error in matMul: [${a.shape}] and [${b.shape}] must be matrices whose inner sizes match.`,
  );
  const outer = tf.backend_util.assertAndGetBroadcastShape(a.shape.slice(0, -2), b.shape.slice(0, -2));
  const batch = sizeOf(outer);
  const batches = [a, b].map(({ shape }) => sizeOf(shape.slice(0, -2)));
  if (
    a.dtype !== "float32" ||
    b.dtype !== "float32" ||
    batches.some((size) => size !== 1 && size !== batch)
  ) {
    return undefined;
  }
  if (transposeA && a.shape.length === 2 && Math.min(m, n, k) >= TRANSPOSE_FIRST_FROM) {
    return multiply(context, MOVEMENT.Transpose(context, { x: a }, { perm: [1, 0] } as never) as Info, b, {
      transposeB,
      bias,
    });
  }
  const out = context.create([...outer, m, n]);
  const flags = batches.map((size) => +(size > 1));
  context.launch("matMul", [out], [a, b, bias], [m, n, k, +transposeA, +transposeB, batch, ...flags]);
  return out;
}

const ACTIVATIONS: Record<string, Kernel> = {
  linear: (_, { x }) => x,
  relu: ELEMENTWISE.Relu,
  sigmoid: ELEMENTWISE.Sigmoid,
  relu6: ELEMENTWISE.Relu6,
  elu: ELEMENTWISE.Elu,
  leakyrelu: ELEMENTWISE.LeakyRelu,
};

export const MATMUL: Record<string, Kernel> = {
  BatchMatMul: (context, { a, b }, attrs: tf.BatchMatMulAttrs) => multiply(context, a, b, attrs),
  _FusedMatMul: (context, { a, b, bias }, attrs: tf._FusedMatMulAttrs) => {
    const activate = ACTIVATIONS[attrs.activation ?? "linear"];
    const columns = b.shape.at(attrs.transposeB ? -2 : -1);
    if (!activate || (bias && bias.shape.join() !== String(columns))) return undefined;
    const x = multiply(context, a, b, { ...attrs, bias });
    return x && activate(context, { x }, { alpha: attrs.leakyreluAlpha } as never);
  },
};
