// Helpers on four floats at a time. Lengths called `bytes` are 4 times the number of elements.

/** `a * b + c`. */
export function fma(a: v128, b: v128, c: v128): v128 {
  if (ASC_FEATURE_RELAXED_SIMD) return f32x4.relaxed_madd(a, b, c);
  return f32x4.add(f32x4.mul(a, b), c);
}

export function all(value: f32): v128 {
  return f32x4.splat(value);
}

export function sumOfLanes(x: v128): f32 {
  const pairs = f32x4.add(x, f32x4.shuffle(x, x, 2, 3, 0, 1));
  return f32x4.extract_lane(pairs, 0) + f32x4.extract_lane(pairs, 1);
}

/** Loads a vector, with `filler` in the lanes past the first `bytes`. */
export function loadPart(address: usize, bytes: usize, filler: v128): v128 {
  if (bytes >= 16) return v128.load(address);
  return v128.bitselect(v128.load(address), filler, i32x4.lt_s(i32x4(0, 4, 8, 12), i32x4.splat(<i32>bytes)));
}

/** Stores the first `bytes` of a vector: at least one lane, and at most all four. */
export function storePart(address: usize, x: v128, bytes: usize): void {
  if (bytes >= 16) {
    v128.store(address, x);
  } else {
    v128.store32_lane(address, x, 0);
    if (bytes > 4) v128.store32_lane(address, x, 1, 4);
    if (bytes > 8) v128.store32_lane(address, x, 2, 8);
  }
}

export function dot(a: usize, b: usize, bytes: usize): f32 {
  let sum = all(0);
  let at: usize = 0;
  for (; at + 16 <= bytes; at += 16) sum = fma(v128.load(a + at), v128.load(b + at), sum);
  let total = sumOfLanes(sum);
  for (; at < bytes; at += 4) total += load<f32>(a + at) * load<f32>(b + at);
  return total;
}

/** `target += scale * source`. */
export function addScaled(target: usize, source: usize, scale: f32, bytes: usize): void {
  const factor = all(scale);
  let at: usize = 0;
  for (; at + 16 <= bytes; at += 16)
    v128.store(target + at, fma(factor, v128.load(source + at), v128.load(target + at)));
  for (; at < bytes; at += 4)
    store<f32>(target + at, load<f32>(target + at) + scale * load<f32>(source + at));
}

/** A sum of more terms than this, one after another, loses too much to rounding. */
export const MOST_PLAIN_TERMS: usize = 8192;

/** `target += source` by Kahan's method: `errors` carries what rounding has lost into the next addition. */
export function addCompensated(target: usize, errors: usize, source: usize, bytes: usize): void {
  for (let at: usize = 0; at < bytes; at += 16) {
    const before = v128.load(target + at);
    const term = f32x4.sub(v128.load(source + at), v128.load(errors + at));
    const after = f32x4.add(before, term);
    const error = f32x4.sub(f32x4.sub(after, before), term);
    storePart(target + at, after, bytes - at);
    // An infinite sum has no error, though the subtraction gives NaN.
    storePart(errors + at, v128.and(error, f32x4.lt(f32x4.abs(error), all(Infinity))), bytes - at);
  }
}

/** Stores four vectors as the columns of a 4 by 4 tile whose rows are `stride` bytes apart. */
export function storeTransposed(address: usize, stride: usize, a: v128, b: v128, c: v128, d: v128): void {
  const abLow = f32x4.shuffle(a, b, 0, 4, 1, 5);
  const cdLow = f32x4.shuffle(c, d, 0, 4, 1, 5);
  const abHigh = f32x4.shuffle(a, b, 2, 6, 3, 7);
  const cdHigh = f32x4.shuffle(c, d, 2, 6, 3, 7);
  v128.store(address, f32x4.shuffle(abLow, cdLow, 0, 1, 4, 5));
  v128.store(address + stride, f32x4.shuffle(abLow, cdLow, 2, 3, 6, 7));
  v128.store(address + 2 * stride, f32x4.shuffle(abHigh, cdHigh, 0, 1, 4, 5));
  v128.store(address + 3 * stride, f32x4.shuffle(abHigh, cdHigh, 2, 3, 6, 7));
}
