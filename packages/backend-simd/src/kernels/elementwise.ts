import * as tf from "@tensorflow/tfjs-core";
import { Binary, ON_INTEGERS, Unary } from "../operations";
import { type Context, type Info, type Kernel, sizeOf, storesFloats } from "./kernel";
import { broadcastStrides, walkOf } from "./strides";

function applyUnary(
  context: Context,
  operation: Unary,
  x: Info,
  dtype: tf.DataType,
  parameters = [0, 0],
): Info {
  const out = context.create(x.shape, dtype);
  context.launch("unary", [out], [x], [operation, sizeOf(x.shape), ...parameters]);
  return out;
}

export function applyBinary(
  context: Context,
  operation: Binary,
  a: Info,
  b: Info,
  dtype: tf.DataType,
): Info | undefined {
  const isPlain = b.shape.length === 0 || tf.util.arraysEqual(a.shape, b.shape);
  const shape = isPlain ? a.shape : tf.backend_util.assertAndGetBroadcastShape(a.shape, b.shape);
  // On small tensors, working out a walk takes longer than the arithmetic, and most need only one run.
  const walk = isPlain
    ? [1, 1, 1, sizeOf(shape), 0, 0, 0, 4, 0, 0, 0, b.shape.length === 0 ? 0 : 4]
    : walkOf(shape, broadcastStrides(a.shape, shape.length), broadcastStrides(b.shape, shape.length));
  if (!walk) return undefined;
  const out = context.create(shape, dtype);
  context.launch("binary", [out], [a, b], [operation, ...walk]);
  return out;
}

const unary =
  <Attrs>(operation: Unary, parameters?: (attrs: Attrs) => number[]): Kernel =>
  (context, { x }, attrs) =>
    x.dtype === "float32" ? applyUnary(context, operation, x, "float32", parameters?.(attrs)) : undefined;

const test =
  (operation: Unary): Kernel =>
  (context, { x }) =>
    storesFloats(x) ? applyUnary(context, operation, x, "bool") : undefined;

const areIntegers = (a: Info, b: Info): boolean => a.dtype === "int32" && b.dtype === "int32";

const floatArithmetic =
  (operation: Binary): Kernel =>
  (context, { a, b }) =>
    a.dtype === "float32" && b.dtype === "float32"
      ? applyBinary(context, operation, a, b, "float32")
      : undefined;

const arithmetic =
  (operation: Binary): Kernel =>
  (context, { a, b }, attrs) =>
    areIntegers(a, b)
      ? applyBinary(context, operation + ON_INTEGERS, a, b, "int32")
      : floatArithmetic(operation)(context, { a, b }, attrs);

const relation =
  (operation: Binary): Kernel =>
  (context, { a, b }) => {
    if (areIntegers(a, b)) return applyBinary(context, operation + ON_INTEGERS, a, b, "bool");
    return storesFloats(a, b) ? applyBinary(context, operation, a, b, "bool") : undefined;
  };

const cast: Kernel = (context, { x }, { dtype }: tf.CastAttrs) => {
  if (dtype === x.dtype || (x.dtype === "bool" && dtype === "float32"))
    return context.alias(x, x.shape, dtype);
  if (dtype === "int32") return applyUnary(context, Unary.ToInteger, x, dtype);
  if (dtype !== "float32" && dtype !== "bool") return undefined;
  const floats = x.dtype === "int32" ? applyUnary(context, Unary.FromInteger, x, "float32") : x;
  return dtype === "bool" ? applyUnary(context, Unary.IsNonZero, floats, "bool") : floats;
};

const select: Kernel = (context, { condition, t, e }) => {
  if (t.dtype !== e.dtype || sizeOf(condition.shape) !== sizeOf(t.shape)) return undefined;
  const out = context.create(t.shape, t.dtype);
  context.launch("choose", [out], [condition, t, e], [sizeOf(t.shape)]);
  return out;
};

/** Layers' layer norm ends in this kernel too. */
const batchNorm: Kernel = (context, inputs, { varianceEpsilon }: tf.FusedBatchNormAttrs) => {
  const { x, mean, variance, scale, offset } = inputs;
  if (!storesFloats(...Object.values(inputs).filter(Boolean))) return undefined;
  const apply = (operation: Binary, a?: Info, b?: Info) =>
    a && b && applyBinary(context, operation, a, b, "float32");
  const spread = apply(Binary.Add, variance, context.constant(varianceEpsilon ?? 0.001)) as Info;
  const inverse = applyUnary(context, Unary.Rsqrt, spread, "float32");
  const factor = scale ? apply(Binary.Mul, inverse, scale) : inverse;
  const scaled = apply(Binary.Mul, apply(Binary.Sub, x, mean), factor);
  return offset ? apply(Binary.Add, scaled, offset) : scaled;
};

export const ELEMENTWISE: Record<string, Kernel> = {
  Abs: unary(Unary.Abs),
  Neg: unary(Unary.Neg),
  Square: unary(Unary.Square),
  Sqrt: unary(Unary.Sqrt),
  Rsqrt: unary(Unary.Rsqrt),
  Reciprocal: unary(Unary.Reciprocal),
  Exp: unary(Unary.Exp),
  Log: unary(Unary.Log),
  Sigmoid: unary(Unary.Sigmoid),
  Tanh: unary(Unary.Tanh),
  Relu: unary(Unary.Relu),
  Floor: unary(Unary.Floor),
  Sign: unary(Unary.Sign),
  Log1p: unary(Unary.Log1p),
  Softplus: unary(Unary.Softplus),
  Erf: unary(Unary.Erf),
  Elu: unary(Unary.Elu),
  EluGrad: (context, { dy, y }) => applyBinary(context, Binary.EluGrad, dy, y, "float32"),
  Relu6: unary(Unary.Clip, () => [0, 6]),
  LeakyRelu: unary(Unary.LeakyRelu, ({ alpha }: tf.LeakyReluAttrs) => [alpha, 0]),
  Step: unary(Unary.Step, ({ alpha }: tf.StepAttrs) => [alpha, 0]),
  ClipByValue: unary(Unary.Clip, (attrs: tf.ClipByValueAttrs) => [attrs.clipValueMin, attrs.clipValueMax]),
  LogicalNot: test(Unary.IsZero),
  IsNan: test(Unary.IsNan),
  IsInf: test(Unary.IsInf),
  IsFinite: test(Unary.IsFinite),
  Add: arithmetic(Binary.Add),
  Sub: arithmetic(Binary.Sub),
  Multiply: arithmetic(Binary.Mul),
  RealDiv: floatArithmetic(Binary.Div),
  Maximum: arithmetic(Binary.Maximum),
  Minimum: arithmetic(Binary.Minimum),
  Pow: floatArithmetic(Binary.Pow),
  SquaredDifference: floatArithmetic(Binary.SquaredDifference),
  Equal: relation(Binary.Equal),
  NotEqual: relation(Binary.NotEqual),
  Less: relation(Binary.Less),
  LessEqual: relation(Binary.LessEqual),
  Greater: relation(Binary.Greater),
  GreaterEqual: relation(Binary.GreaterEqual),
  LogicalAnd: relation(Binary.Mul),
  LogicalOr: relation(Binary.Maximum),
  FusedBatchNorm: batchNorm,
  Cast: cast,
  Select: select,
};
