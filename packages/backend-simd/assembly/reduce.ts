import { Reduction } from "../src/operations";
import { all, loadPart } from "./vector";

/** A long sum is made of partial sums of this many bytes, which keeps its rounding error small. */
const CHUNK: usize = 4096;

function combine(operation: Reduction, a: v128, b: v128): v128 {
  if (operation === Reduction.Sum) return f32x4.add(a, b);
  return operation === Reduction.Max ? f32x4.max(a, b) : f32x4.min(a, b);
}

function identityOf(operation: Reduction): v128 {
  if (operation === Reduction.Sum) return all(0);
  return operation === Reduction.Max ? all(-Infinity) : all(Infinity);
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
      store<f32>(out, inline.always(reduceRow(operation, x, 4 * count)));
      x += 4 * count;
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
