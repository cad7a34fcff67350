import { all, fma } from "./vector";

// ln 2 in two parts, the first with so few bits that its multiples are exact.
const LN2_HIGH: f32 = 0.693359375;
const LN2_LOW: f32 = -2.1219444e-4;

/** Results below the smallest normal float are 0, because arithmetic on denormals is slow. */
export function exp(x: v128): v128 {
  const underflows = f32x4.lt(x, all(-87.3));
  return v128.andnot(inline.always(expOfBounded(v128.andnot(x, underflows))), underflows);
}

/** `1 + exp(x)`. The sum hides whatever underflows, so a bound does in place of two masks. */
function onePlusExp(x: v128): v128 {
  return f32x4.add(all(1), inline.always(expOfBounded(f32x4.pmax(x, all(-80)))));
}

/** For `x` from -87.3 up. */
export function expOfBounded(x: v128): v128 {
  const bounded = f32x4.pmin(x, all(89));
  // exp(x) = 2^n exp(r) with |r| at most ln(2) / 2, where a short Taylor series is exact to float32.
  const n = f32x4.nearest(f32x4.mul(bounded, all(Mathf.LOG2E)));
  const r = fma(n, all(-LN2_LOW), fma(n, all(-LN2_HIGH), bounded));
  let series = fma(r, all(1.0 / 360), all(2.0 / 120));
  series = fma(r, series, all(2.0 / 24));
  series = fma(r, series, all(2.0 / 6));
  series = fma(r, series, all(1));
  series = fma(r, series, all(2));
  series = fma(r, series, all(2));
  // The series is doubled and the power halved, since 2^128 is no float. Adding 2^23 puts n in the low bits.
  const halfPower = i32x4.shl(f32x4.add(n, all(8388608 + 126)), 23);
  return f32x4.mul(series, halfPower);
}

export function log(x: v128): v128 {
  const isDenormal = f32x4.lt(x, all(f32.MIN_NORMAL_VALUE));
  const normal = v128.bitselect(f32x4.mul(x, all(8388608)), x, isDenormal);
  // x = 2^n m with m between the square roots of 1/2 and 2, and log(m) = 2 atanh((m - 1) / (m + 1)).
  const exponent = i32x4.shr_s(i32x4.sub(normal, all(Mathf.SQRT1_2)), 23);
  const m = i32x4.sub(normal, i32x4.shl(exponent, 23));
  const n = f32x4.sub(f32x4.convert_i32x4_s(exponent), v128.and(isDenormal, all(23)));
  const s = f32x4.div(f32x4.sub(m, all(1)), f32x4.add(m, all(1)));
  const square = f32x4.mul(s, s);
  const series = fma(square, fma(square, fma(square, all(2.0 / 7), all(2.0 / 5)), all(2.0 / 3)), all(2));
  const regular = fma(n, all(LN2_HIGH), fma(n, all(LN2_LOW), f32x4.mul(s, series)));
  // The square root is already right for negative numbers, NaN and Infinity.
  const special = v128.bitselect(all(-Infinity), f32x4.sqrt(x), f32x4.eq(x, all(0)));
  return v128.bitselect(regular, special, v128.and(f32x4.gt(x, all(0)), f32x4.lt(x, all(Infinity))));
}

export function sigmoid(x: v128): v128 {
  return f32x4.div(all(1), inline.always(onePlusExp(f32x4.neg(x))));
}

export function tanh(x: v128): v128 {
  const large = f32x4.sub(all(1), f32x4.div(all(2), inline.always(onePlusExp(f32x4.add(x, x)))));
  // Near 0 that subtraction cancels, so a series takes over.
  const square = f32x4.mul(x, x);
  const small = f32x4.mul(x, fma(square, fma(square, all(2.0 / 15), all(-1.0 / 3)), all(1)));
  return v128.bitselect(small, large, f32x4.lt(square, all(0.01)));
}

/** Scaling by `x` over what adding 1 kept of it undoes the rounding of that sum. */
export function log1p(x: v128): v128 {
  const sum = f32x4.add(x, all(1));
  const kept = f32x4.sub(sum, all(1));
  const isExact = v128.or(f32x4.eq(kept, all(0)), f32x4.eq(x, all(Infinity)));
  return v128.bitselect(x, f32x4.mul(log(sum), f32x4.div(x, kept)), isExact);
}

export function expm1(x: v128): v128 {
  // Near 0 the subtraction cancels, so a series takes over.
  const series = fma(
    x,
    fma(x, fma(x, fma(x, all(1.0 / 120), all(1.0 / 24)), all(1.0 / 6)), all(0.5)),
    all(1),
  );
  return v128.bitselect(f32x4.mul(x, series), f32x4.sub(exp(x), all(1)), f32x4.lt(f32x4.abs(x), all(0.1)));
}

export function softplus(x: v128): v128 {
  return f32x4.add(f32x4.pmax(x, all(0)), log1p(exp(f32x4.neg(f32x4.abs(x)))));
}

/** Abramowitz and Stegun's formula 7.1.26, which the cpu backend uses too. */
export function erf(x: v128): v128 {
  const t = f32x4.div(all(1), fma(f32x4.abs(x), all(0.3275911), all(1)));
  let series = fma(t, all(1.061405429), all(-1.453152027));
  series = fma(t, series, all(1.421413741));
  series = fma(t, series, all(-0.284496736));
  series = fma(t, series, all(0.254829592));
  const size = f32x4.sub(all(1), f32x4.mul(f32x4.mul(series, t), exp(f32x4.neg(f32x4.mul(x, x)))));
  return v128.and(v128.bitselect(x, size, i32x4.splat(i32.MIN_VALUE)), f32x4.ne(x, all(0)));
}
