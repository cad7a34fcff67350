import { Binary, ON_INTEGERS, Unary } from "../src/operations";
import { erf, exp, expm1, log, log1p, sigmoid, softplus, tanh } from "./math";
import { vectorRoom } from "./scratch";
import { all, storePart } from "./vector";

// The loops of common operations are inlined with the operation as a constant, which leaves no choice inside them.

/** Booleans are stored as the floats 0 and 1. */
function truth(mask: v128): v128 {
  return v128.and(mask, all(1));
}

function applyUnary(operation: Unary, x: v128, first: v128, second: v128): v128 {
  if (operation === Unary.Abs) return f32x4.abs(x);
  if (operation === Unary.Neg) return f32x4.neg(x);
  if (operation === Unary.Square) return f32x4.mul(x, x);
  if (operation === Unary.Sqrt) return f32x4.sqrt(x);
  if (operation === Unary.Rsqrt) return f32x4.div(all(1), f32x4.sqrt(x));
  if (operation === Unary.Reciprocal) return f32x4.div(all(1), x);
  if (operation === Unary.Exp) return inline.always(exp(x));
  if (operation === Unary.Log) return inline.always(log(x));
  if (operation === Unary.Sigmoid) return inline.always(sigmoid(x));
  if (operation === Unary.Tanh) return inline.always(tanh(x));
  if (operation === Unary.Relu) return f32x4.pmax(x, all(0));
  if (operation === Unary.LeakyRelu) return v128.bitselect(f32x4.mul(x, first), x, f32x4.lt(x, all(0)));
  if (operation === Unary.Step)
    return v128.bitselect(v128.bitselect(all(1), first, f32x4.gt(x, all(0))), x, f32x4.eq(x, x));
  if (operation === Unary.Clip) return f32x4.pmin(f32x4.pmax(x, first), second);
  if (operation === Unary.Floor) return f32x4.floor(x);
  if (operation === Unary.IsZero) return truth(f32x4.eq(x, all(0)));
  if (operation === Unary.IsNonZero) return truth(f32x4.ne(x, all(0)));
  if (operation === Unary.IsNan) return truth(f32x4.ne(x, x));
  if (operation === Unary.IsInf) return truth(f32x4.eq(f32x4.abs(x), all(Infinity)));
  if (operation === Unary.IsFinite) return truth(f32x4.lt(f32x4.abs(x), all(Infinity)));
  if (operation === Unary.Sign) return f32x4.sub(truth(f32x4.gt(x, all(0))), truth(f32x4.lt(x, all(0))));
  if (operation === Unary.Log1p) return log1p(x);
  if (operation === Unary.Softplus) return softplus(x);
  if (operation === Unary.Elu) return v128.bitselect(x, expm1(x), f32x4.ge(x, all(0)));
  if (operation === Unary.Erf) return erf(x);
  // As in an Int32Array, an infinity becomes 0.
  if (operation === Unary.ToInteger)
    return v128.and(i32x4.trunc_sat_f32x4_s(x), f32x4.lt(f32x4.abs(x), all(Infinity)));
  return f32x4.convert_i32x4_s(x);
}

function unaryLoop(operation: Unary, out: usize, x: usize, bytes: usize, first: v128, second: v128): void {
  let at: usize = 0;
  do {
    v128.store(out + at, inline.always(applyUnary(operation, v128.load(x + at), first, second)));
    at += 16;
  } while (at < bytes);
}

/** `first` and `second` are the operation's parameters, such as a slope or two bounds. */
export function unary(out: usize, x: usize, operation: Unary, size: usize, first: f32, second: f32): void {
  const bytes: usize = 4 * (size & ~3);
  const a = all(first);
  const b = all(second);
  if (size & 3) storePart(out + bytes, applyUnary(operation, v128.load(x + bytes), a, b), 4 * (size & 3));
  if (!bytes) return;
  if (operation === Unary.Abs) inline.always(unaryLoop(Unary.Abs, out, x, bytes, a, b));
  else if (operation === Unary.Square) inline.always(unaryLoop(Unary.Square, out, x, bytes, a, b));
  else if (operation === Unary.Exp) inline.always(unaryLoop(Unary.Exp, out, x, bytes, a, b));
  else if (operation === Unary.Sigmoid) inline.always(unaryLoop(Unary.Sigmoid, out, x, bytes, a, b));
  else if (operation === Unary.Tanh) inline.always(unaryLoop(Unary.Tanh, out, x, bytes, a, b));
  else if (operation === Unary.Relu) inline.always(unaryLoop(Unary.Relu, out, x, bytes, a, b));
  else if (operation === Unary.LeakyRelu) inline.always(unaryLoop(Unary.LeakyRelu, out, x, bytes, a, b));
  else if (operation === Unary.Step) inline.always(unaryLoop(Unary.Step, out, x, bytes, a, b));
  else if (operation === Unary.IsFinite) inline.always(unaryLoop(Unary.IsFinite, out, x, bytes, a, b));
  else if (operation === Unary.Neg) inline.always(unaryLoop(Unary.Neg, out, x, bytes, a, b));
  else if (operation === Unary.Log) inline.always(unaryLoop(Unary.Log, out, x, bytes, a, b));
  else if (operation === Unary.Clip) inline.always(unaryLoop(Unary.Clip, out, x, bytes, a, b));
  else if (operation === Unary.IsZero) inline.always(unaryLoop(Unary.IsZero, out, x, bytes, a, b));
  else if (operation === Unary.FromInteger) inline.always(unaryLoop(Unary.FromInteger, out, x, bytes, a, b));
  else unaryLoop(operation, out, x, bytes, a, b);
}

function powers(a: v128, b: v128): v128 {
  // Gradients and GELU raise to 1, 2 and 3, for which a product is a hundred times faster than the general power.
  const isSquare = f32x4.eq(b, all(2));
  const isCube = f32x4.eq(b, all(3));
  const isSimple = v128.or(f32x4.eq(b, all(1)), v128.or(isSquare, isCube));
  const square = f32x4.mul(a, a);
  const simple = v128.bitselect(f32x4.mul(square, a), v128.bitselect(square, a, isSquare), isCube);
  if (i32x4.all_true(isSimple)) return simple;
  const general = f32x4(
    Mathf.pow(f32x4.extract_lane(a, 0), f32x4.extract_lane(b, 0)),
    Mathf.pow(f32x4.extract_lane(a, 1), f32x4.extract_lane(b, 1)),
    Mathf.pow(f32x4.extract_lane(a, 2), f32x4.extract_lane(b, 2)),
    Mathf.pow(f32x4.extract_lane(a, 3), f32x4.extract_lane(b, 3)),
  );
  return v128.bitselect(simple, general, isSimple);
}

function applyToIntegers(operation: Binary, a: v128, b: v128): v128 {
  if (operation === Binary.Add) return i32x4.add(a, b);
  if (operation === Binary.Sub) return i32x4.sub(a, b);
  if (operation === Binary.Mul) return i32x4.mul(a, b);
  if (operation === Binary.Maximum) return i32x4.max_s(a, b);
  if (operation === Binary.Minimum) return i32x4.min_s(a, b);
  if (operation === Binary.Equal) return truth(i32x4.eq(a, b));
  if (operation === Binary.NotEqual) return truth(i32x4.ne(a, b));
  if (operation === Binary.Less) return truth(i32x4.lt_s(a, b));
  if (operation === Binary.LessEqual) return truth(i32x4.le_s(a, b));
  if (operation === Binary.Greater) return truth(i32x4.gt_s(a, b));
  return truth(i32x4.ge_s(a, b));
}

function applyBinary(operation: Binary, a: v128, b: v128): v128 {
  if (operation >= ON_INTEGERS) return inline.always(applyToIntegers(operation - ON_INTEGERS, a, b));
  if (operation === Binary.Add) return f32x4.add(a, b);
  if (operation === Binary.Sub) return f32x4.sub(a, b);
  if (operation === Binary.Mul) return f32x4.mul(a, b);
  if (operation === Binary.Div) return f32x4.div(a, b);
  if (operation === Binary.Maximum) return f32x4.max(a, b);
  if (operation === Binary.Minimum) return f32x4.min(a, b);
  if (operation === Binary.Pow) return powers(a, b);
  if (operation === Binary.SquaredDifference) return f32x4.mul(f32x4.sub(a, b), f32x4.sub(a, b));
  if (operation === Binary.Equal) return truth(f32x4.eq(a, b));
  if (operation === Binary.NotEqual) return truth(f32x4.ne(a, b));
  if (operation === Binary.Less) return truth(f32x4.lt(a, b));
  if (operation === Binary.LessEqual) return truth(f32x4.le(a, b));
  if (operation === Binary.Greater) return truth(f32x4.gt(a, b));
  if (operation === Binary.GreaterEqual) return truth(f32x4.ge(a, b));
  if (operation === Binary.FiniteProduct) {
    const product = f32x4.mul(a, b);
    return v128.bitselect(product, a, f32x4.eq(f32x4.sub(product, product), all(0)));
  }
  return v128.bitselect(a, f32x4.mul(a, f32x4.add(b, all(1))), f32x4.ge(b, all(0)));
}

/** A stride of 0 repeats one element along the row. */
function binaryRow(
  operation: Binary,
  out: usize,
  a: usize,
  b: usize,
  bytes: usize,
  aStride: usize,
  bStride: usize,
): void {
  let at: usize = 0;
  if (!aStride) {
    const value = v128.load32_splat(a);
    do {
      v128.store(out + at, inline.always(applyBinary(operation, value, v128.load(b + at))));
      at += 16;
    } while (at < bytes);
  } else if (!bStride) {
    const value = v128.load32_splat(b);
    do {
      v128.store(out + at, inline.always(applyBinary(operation, v128.load(a + at), value)));
      at += 16;
    } while (at < bytes);
  } else {
    do {
      v128.store(out + at, inline.always(applyBinary(operation, v128.load(a + at), v128.load(b + at))));
      at += 16;
    } while (at < bytes);
  }
}

/** Combines each element of a row with one number. `out` may be `x`. */
export function applyToRow(operation: Binary, out: usize, x: usize, value: f32, bytes: usize): void {
  store<f32>(vectorRoom(), value);
  binary(out, x, vectorRoom(), operation, 1, 1, 1, bytes >> 2, 0, 0, 0, 4, 0, 0, 0, 0);
}

/** Walks four axes of sizes `n`, with each operand's byte strides. The next rows overwrite a row's overhang. */
export function binary(
  out: usize,
  a: usize,
  b: usize,
  operation: Binary,
  n0: usize,
  n1: usize,
  n2: usize,
  n3: usize,
  a0: usize,
  a1: usize,
  a2: usize,
  a3: usize,
  b0: usize,
  b1: usize,
  b2: usize,
  b3: usize,
): void {
  const width: usize = 4 * n3;
  const end = out + n0 * n1 * n2 * width;
  for (let i: usize = 0; i < n0; i++) {
    for (let j: usize = 0; j < n1; j++) {
      for (let k: usize = 0; k < n2; k++, out += width) {
        const x = a + i * a0 + j * a1 + k * a2;
        const y = b + i * b0 + j * b1 + k * b2;
        const bytes = out + width + 12 <= end ? width : width & ~15;
        if (bytes < width) {
          const left = a3 ? v128.load(x + bytes) : v128.load32_splat(x);
          const right = b3 ? v128.load(y + bytes) : v128.load32_splat(y);
          storePart(out + bytes, applyBinary(operation, left, right), width - bytes);
        }
        if (!bytes) continue;
        if (operation === Binary.Mul) inline.always(binaryRow(Binary.Mul, out, x, y, bytes, a3, b3));
        else if (operation === Binary.Add) inline.always(binaryRow(Binary.Add, out, x, y, bytes, a3, b3));
        else if (operation === Binary.Sub) inline.always(binaryRow(Binary.Sub, out, x, y, bytes, a3, b3));
        else if (operation === Binary.Div) inline.always(binaryRow(Binary.Div, out, x, y, bytes, a3, b3));
        else if (operation === Binary.Less) inline.always(binaryRow(Binary.Less, out, x, y, bytes, a3, b3));
        else if (operation === Binary.NotEqual)
          inline.always(binaryRow(Binary.NotEqual, out, x, y, bytes, a3, b3));
        else if (operation === Binary.LessEqual)
          inline.always(binaryRow(Binary.LessEqual, out, x, y, bytes, a3, b3));
        else if (operation === Binary.GreaterEqual)
          inline.always(binaryRow(Binary.GreaterEqual, out, x, y, bytes, a3, b3));
        else if (operation === Binary.FiniteProduct)
          inline.always(binaryRow(Binary.FiniteProduct, out, x, y, bytes, a3, b3));
        else binaryRow(operation, out, x, y, bytes, a3, b3);
      }
    }
  }
}

export function choose(out: usize, condition: usize, yes: usize, no: usize, size: usize): void {
  let at: usize = 0;
  do {
    const holds = f32x4.ne(v128.load(condition + at), all(0));
    inline.always(
      storePart(out + at, v128.bitselect(v128.load(yes + at), v128.load(no + at), holds), 4 * size - at),
    );
    at += 16;
  } while (at < 4 * size);
}
