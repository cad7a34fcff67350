import * as tf from "@tensorflow/tfjs-core";
import { Binary, Reduction } from "../operations";
import { applyBinary } from "./elementwise";
import { type Context, type Info, type Kernel, sizeOf, storesFloats } from "./kernel";

/** Reduces each run of neighbouring axes in one pass, the last run first. */
export function reduce(
  context: Context,
  operation: Reduction,
  x: Info,
  { axis, keepDims }: tf.SumAttrs,
): Info {
  const axes = tf.util.parseAxisParam(axis, x.shape);
  let result = x;
  for (let end = x.shape.length; end > 0; end--) {
    let start = end;
    while (axes.includes(start - 1)) start--;
    if (start === end) continue;
    const { shape } = result;
    const sizes = [shape.slice(0, start), shape.slice(start, end), shape.slice(end)].map(sizeOf);
    const out = context.create([...shape].fill(1, start, end));
    context.launch("reduce", [out], [result], [operation, ...sizes]);
    [result, end] = [out, start + 1];
  }
  return context.alias(result, keepDims ? result.shape : x.shape.filter((_, at) => !axes.includes(at)));
}

// What the extreme of no elements is, is left to the cpu backend.
const reduction =
  (operation: Reduction): Kernel =>
  (context, { x }, attrs: tf.SumAttrs) =>
    x.dtype === "float32" && (operation === Reduction.Sum || sizeOf(x.shape) > 0)
      ? reduce(context, operation, x, attrs)
      : undefined;

/** Booleans are the floats 0 and 1, so "any" is their greatest and "all" their least. */
const logical =
  (operation: Reduction): Kernel =>
  (context, { x }, attrs: tf.AnyAttrs) => {
    if (sizeOf(x.shape) === 0) return undefined;
    const result = reduce(context, operation, x, attrs);
    return context.alias(result, result.shape, "bool");
  };

const argExtreme =
  (sign: number): Kernel =>
  (context, { x }, { axis }: tf.ArgMaxAttrs) => {
    const last = x.shape.length - 1;
    if (!storesFloats(x) || last < 0 || sizeOf(x.shape) === 0 || (axis !== -1 && axis !== last))
      return undefined;
    const out = context.create(x.shape.slice(0, -1), "int32");
    context.launch("argExtreme", [out], [x], [sizeOf(out.shape), x.shape[last], sign]);
    return out;
  };

export const REDUCTIONS: Record<string, Kernel> = {
  Any: logical(Reduction.Max),
  All: logical(Reduction.Min),
  ArgMax: argExtreme(1),
  ArgMin: argExtreme(-1),
  Sum: reduction(Reduction.Sum),
  Max: (context, inputs, { reductionIndices: axis, keepDims }: tf.MaxAttrs) =>
    reduction(Reduction.Max)(context, inputs, { axis, keepDims } as never),
  Min: reduction(Reduction.Min),
  Mean: (context, { x }, attrs: tf.MeanAttrs) => {
    if (x.dtype !== "float32" || sizeOf(x.shape) === 0) return undefined;
    const sum = reduce(context, Reduction.Sum, x, attrs);
    return applyBinary(
      context,
      Binary.Div,
      sum,
      context.constant(sizeOf(x.shape) / sizeOf(sum.shape)),
      "float32",
    );
  },
  Softmax: (context, { logits }, { dim }: tf.SoftmaxAttrs) => {
    const last = logits.shape.length - 1;
    if (last < 0 || (dim !== -1 && dim !== last)) return undefined;
    const out = context.create(logits.shape);
    context.launch("softmax", [out], [logits], [sizeOf(logits.shape.slice(0, -1)), logits.shape[last]]);
    return out;
  },
};
