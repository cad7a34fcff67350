import { rejectIndex } from "./host";
import { exp } from "./math";
import { all, loadPart, storePart, sumOfLanes } from "./vector";

/** Writes `scale * softmax(x)`, which may replace `x`, and returns `sum(exp(x - max))` and `max` as lanes 0 and 1. */
export function softmaxRow(out: usize, x: usize, bytes: usize, scale: f32): v128 {
  const lowest = all(-Infinity);
  let peak = lowest;
  for (let at: usize = 0; at < bytes; at += 16) peak = f32x4.pmax(peak, loadPart(x + at, bytes - at, lowest));
  peak = f32x4.pmax(peak, f32x4.shuffle(peak, peak, 2, 3, 0, 1));
  peak = f32x4.pmax(peak, f32x4.shuffle(peak, peak, 1, 0, 3, 2));
  let sums = all(0);
  let at: usize = 0;
  do {
    const value = inline.always(exp(f32x4.sub(loadPart(x + at, bytes - at, lowest), peak)));
    sums = f32x4.add(sums, value);
    storePart(out + at, value, bytes - at);
    at += 16;
  } while (at < bytes);
  const total = sumOfLanes(sums);
  const factor = all(scale / total);
  for (let at: usize = 0; at < bytes; at += 16)
    storePart(out + at, f32x4.mul(v128.load(out + at), factor), bytes - at);
  return f32x4.replace_lane(peak, 0, total);
}

export function softmax(out: usize, x: usize, rows: usize, width: usize): void {
  const bytes: usize = 4 * width;
  for (let row: usize = 0; row < rows; row++) softmaxRow(out + row * bytes, x + row * bytes, bytes, 1);
}

/** The weighted sum of the rows' cross-entropies, and its slope in each logit. Rows of weight 0 are not read. */
export function crossEntropy(
  loss: usize,
  slopes: usize,
  logits: usize,
  targets: usize,
  weights: usize,
  rows: usize,
  width: usize,
): void {
  const bytes: usize = 4 * width;
  let total: f64 = 0;
  for (let row: usize = 0; row < rows; row++, logits += bytes, slopes += bytes) {
    const weight = load<f32>(weights + 4 * row);
    if (weight === 0) {
      for (let at: usize = 0; at < bytes; at += 16) v128.store(slopes + at, all(0));
      continue;
    }
    const target = load<i32>(targets + 4 * row);
    if (<usize>target >= width) rejectIndex(target, width);
    const sumAndPeak = softmaxRow(slopes, logits, bytes, weight);
    const shifted = load<f32>(logits + 4 * target) - f32x4.extract_lane(sumAndPeak, 1);
    total += weight * (Mathf.log(f32x4.extract_lane(sumAndPeak, 0)) - shifted);
    store<f32>(slopes + 4 * target, load<f32>(slopes + 4 * target) - weight);
  }
  store<f32>(loss, <f32>total);
}
