import { Reduction } from "../src/operations";
import { addScaled, all, loadPart } from "./vector";

/** A long sum is made of partial sums of this many bytes, which keeps its rounding error small. */
const CHUNK: usize = 4096;
/** A sum down more rows than this is the sum of its two halves' sums, for the same reason. */
const MOST_ROWS: usize = 1024;

function combine(operation: Reduction, a: v128, b: v128): v128 {
  if (operation === Reduction.Sum) return f32x4.add(a, b);
  // f32x4.max takes eight instructions. pmax keeps a NaN of `a`, and setting every bit makes one for a NaN of `b`.
  return v128.or(operation === Reduction.Max ? f32x4.pmax(a, b) : f32x4.pmin(a, b), f32x4.ne(b, b));
}

function identityOf(operation: Reduction): v128 {
  if (operation === Reduction.Sum) return all(0);
  return operation === Reduction.Max ? all(-Infinity) : all(Infinity);
}

export function sumOfRow(x: usize, bytes: usize): f32 {
  if (bytes <= 64 * CHUNK) return inline.always(reduceRow(Reduction.Sum, x, bytes));
  const half = (bytes >> 3) << 2;
  return sumOfRow(x, half) + sumOfRow(x + half, bytes - half);
}

export function reduceRow(operation: Reduction, x: usize, bytes: usize): f32 {
  const identity = identityOf(operation);
  let total = identity;
  for (let at: usize = 0; at < bytes; ) {
    const end = min(at + CHUNK, bytes);
    let even = identity;
    let odd = identity;
    for (; at + 32 <= end; at += 32) {
      even = combine(operation, even, v128.load(x + at));
      odd = combine(operation, odd, v128.load(x + at, 16));
    }
    for (; at < end; at += 16) even = combine(operation, even, loadPart(x + at, end - at, identity));
    total = combine(operation, total, combine(operation, even, odd));
  }
  total = combine(operation, total, f32x4.shuffle(total, total, 2, 3, 0, 1));
  return f32x4.extract_lane(combine(operation, total, f32x4.shuffle(total, total, 1, 0, 3, 2)), 0);
}

function reduceWith(
  operation: Reduction,
  out: usize,
  x: usize,
  outer: usize,
  count: usize,
  inner: usize,
): void {
  const bytes: usize = 4 * inner;
  for (let block: usize = 0; block < outer; block++, out += bytes) {
    if (inner === 1) {
      const isLong = operation === Reduction.Sum && count > CHUNK;
      store<f32>(out, isLong ? sumOfRow(x, 4 * count) : inline.always(reduceRow(operation, x, 4 * count)));
      x += 4 * count;
      continue;
    }
    if (operation === Reduction.Sum && count > MOST_ROWS) {
      const half = count >> 1;
      const rest = heap.alloc(bytes + 16);
      reduce(out, x, operation, 1, half, inner);
      reduce(rest, x + half * bytes, operation, 1, count - half, inner);
      addScaled(out, rest, 1, bytes);
      heap.free(rest);
      x += count * bytes;
      continue;
    }
    for (let at: usize = 0; at < bytes; at += 16) v128.store(out + at, identityOf(operation));
    for (let row: usize = 0; row < count; row++, x += bytes) {
      for (let at: usize = 0; at < bytes; at += 16) {
        v128.store(out + at, combine(operation, v128.load(out + at), v128.load(x + at)));
      }
    }
  }
}

/** From `[outer, count, inner]` to `[outer, inner]`. */
export function reduce(
  out: usize,
  x: usize,
  operation: Reduction,
  outer: usize,
  count: usize,
  inner: usize,
): void {
  if (operation === Reduction.Sum) inline.always(reduceWith(Reduction.Sum, out, x, outer, count, inner));
  else if (operation === Reduction.Max) inline.always(reduceWith(Reduction.Max, out, x, outer, count, inner));
  else inline.always(reduceWith(Reduction.Min, out, x, outer, count, inner));
}

/** The first index of each row's greatest value of `sign * x`. As on the cpu backend, a NaN beats nothing. */
export function argExtreme(out: usize, x: usize, rows: usize, width: usize, sign: f32): void {
  for (let row: usize = 0; row < rows; row++, x += 4 * width) {
    let best = sign * load<f32>(x);
    let bestAt: usize = 0;
    for (let first: usize = 0; first < width; first += 4) {
      if (!v128.any_true(f32x4.gt(f32x4.mul(v128.load(x + 4 * first), all(sign)), all(best)))) continue;
      for (let at = first; at < min(first + 4, width); at++) {
        const value = sign * load<f32>(x + 4 * at);
        if (value > best) {
          best = value;
          bestAt = at;
        }
      }
    }
    store<i32>(out + 4 * row, <i32>bestAt);
  }
}

/** The sum of all elements, in double precision. */
export function total(out: usize, x: usize, size: usize): void {
  let sum: f64 = 0;
  for (let at: usize = 0; at < size; at++) sum += load<f32>(x + 4 * at);
  store<f32>(out, <f32>sum);
}
