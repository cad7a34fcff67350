import { rejectIndex } from "./host";
import { exp } from "./math";
import { fill } from "./movement";
import { sumOfRow } from "./reduce";
import { all, loadPart, storePart, sumOfLanes } from "./vector";

/** Writes `scale * softmax(x)`, which may replace `x`, and returns `sum(exp(x - max))` and `max` as lanes 0 and 1. */
export function softmaxRow(out: usize, x: usize, bytes: usize, scale: f32): v128 {
  const lowest = all(-Infinity);
  const whole = bytes & ~15;
  let peak = loadPart(x + whole, bytes - whole, lowest);
  let other = lowest;
  let at: usize = 0;
  for (; at + 32 <= whole; at += 32) {
    peak = f32x4.pmax(peak, v128.load(x + at));
    other = f32x4.pmax(other, v128.load(x + at, 16));
  }
  peak = f32x4.pmax(peak, at < whole ? f32x4.pmax(other, v128.load(x + at)) : other);
  peak = f32x4.pmax(peak, f32x4.shuffle(peak, peak, 2, 3, 0, 1));
  peak = f32x4.pmax(peak, f32x4.shuffle(peak, peak, 1, 0, 3, 2));
  let sums = all(0);
  at = 0;
  if (whole > 0) {
    do {
      const value = inline.always(exp(f32x4.sub(v128.load(x + at), peak)));
      sums = f32x4.add(sums, value);
      v128.store(out + at, value);
      at += 16;
    } while (at < whole);
  }
  const last =
    whole < bytes ? inline.always(exp(f32x4.sub(loadPart(x + whole, bytes - whole, lowest), peak))) : all(0);
  const total = sumOfLanes(f32x4.add(sums, last));
  const factor = all(scale / total);
  for (at = 0; at < whole; at += 16) v128.store(out + at, f32x4.mul(v128.load(out + at), factor));
  if (whole < bytes) storePart(out + whole, f32x4.mul(last, factor), bytes - whole);
  return f32x4.replace_lane(peak, 0, total);
}

export function softmax(out: usize, x: usize, rows: usize, width: usize): void {
  const bytes: usize = 4 * width;
  for (let row: usize = 0; row < rows; row++) softmaxRow(out + row * bytes, x + row * bytes, bytes, 1);
}

/** `dy * y - sum(dy * y) * y`, rounded as those separate ops round it. */
export function softmaxGrad(dx: usize, dy: usize, y: usize, rows: usize, width: usize): void {
  const bytes: usize = 4 * width;
  const whole = (bytes - 1) & ~15;
  for (let row: usize = 0; row < rows; row++, dx += bytes, dy += bytes, y += bytes) {
    for (let at: usize = 0; at < whole; at += 16)
      v128.store(dx + at, f32x4.mul(v128.load(dy + at), v128.load(y + at)));
    const last = f32x4.mul(v128.load(dy + whole), v128.load(y + whole));
    storePart(dx + whole, last, bytes - whole);
    const total = all(sumOfRow(dx, bytes));
    for (let at: usize = 0; at < whole; at += 16)
      v128.store(dx + at, f32x4.sub(v128.load(dx + at), f32x4.mul(total, v128.load(y + at))));
    storePart(dx + whole, f32x4.sub(last, f32x4.mul(total, v128.load(y + whole))), bytes - whole);
  }
}

/** Each row's weighted cross-entropy, and its slope in each logit. Rows of weight 0 are not read. */
export function crossEntropy(
  losses: usize,
  slopes: usize,
  logits: usize,
  targets: usize,
  weights: usize,
  rows: usize,
  width: usize,
): void {
  const bytes: usize = 4 * width;
  for (let row: usize = 0; row < rows; row++, logits += bytes, slopes += bytes) {
    const weight = load<f32>(weights + 4 * row);
    if (weight === 0) {
      store<f32>(losses + 4 * row, 0);
      fill(slopes, width, 0);
      continue;
    }
    const target = load<i32>(targets + 4 * row);
    if (<usize>target >= width) rejectIndex(target, width);
    const sumAndPeak = softmaxRow(slopes, logits, bytes, weight);
    const shifted = load<f32>(logits + 4 * target) - f32x4.extract_lane(sumAndPeak, 1);
    store<f32>(losses + 4 * row, weight * (Mathf.log(f32x4.extract_lane(sumAndPeak, 0)) - shifted));
    store<f32>(slopes + 4 * target, load<f32>(slopes + 4 * target) - weight);
  }
}
