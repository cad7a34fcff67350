import { Reduction } from "../src/operations";
import { reduceRow } from "./reduce";
import { all, fma, loadPart, sumOfLanes } from "./vector";

/** Also writes each row standardised and its inverse deviation, for the gradient. */
export function layerNorm(
  out: usize,
  standard: usize,
  scales: usize,
  x: usize,
  gain: usize,
  bias: usize,
  rows: usize,
  width: usize,
  epsilon: f32,
): void {
  const bytes: usize = 4 * width;
  for (let row: usize = 0; row < rows; row++, x += bytes, out += bytes, standard += bytes) {
    const mean = all(inline.always(reduceRow(Reduction.Sum, x, bytes)) / <f32>width);
    let squares = all(0);
    let at: usize = 0;
    do {
      const centred = f32x4.sub(loadPart(x + at, bytes - at, mean), mean);
      squares = fma(centred, centred, squares);
      at += 16;
    } while (at < bytes);
    const scale: f32 = 1 / sqrt(sumOfLanes(squares) / <f32>width + epsilon);
    store<f32>(scales + 4 * row, scale);
    at = 0;
    do {
      const value = f32x4.mul(f32x4.sub(v128.load(x + at), mean), all(scale));
      v128.store(standard + at, value);
      v128.store(out + at, fma(value, v128.load(gain + at), v128.load(bias + at)));
      at += 16;
    } while (at < bytes);
  }
}

export function layerNormGrad(
  dx: usize,
  dGain: usize,
  dBias: usize,
  dy: usize,
  standard: usize,
  scales: usize,
  gain: usize,
  rows: usize,
  width: usize,
): void {
  const bytes: usize = 4 * width;
  const zero = all(0);
  memory.fill(dGain, 0, bytes);
  memory.fill(dBias, 0, bytes);
  for (let row: usize = 0; row < rows; row++, dx += bytes, dy += bytes, standard += bytes) {
    let sums = zero;
    let products = zero;
    let at: usize = 0;
    do {
      const slope = loadPart(dy + at, bytes - at, zero);
      const value = loadPart(standard + at, bytes - at, zero);
      v128.store(dGain + at, fma(slope, value, v128.load(dGain + at)));
      v128.store(dBias + at, f32x4.add(slope, v128.load(dBias + at)));
      const gained = f32x4.mul(slope, loadPart(gain + at, bytes - at, zero));
      sums = f32x4.add(sums, gained);
      products = fma(gained, value, products);
      at += 16;
    } while (at < bytes);
    const offset = all(-sumOfLanes(sums) / <f32>width);
    const along = all(-sumOfLanes(products) / <f32>width);
    const scale = v128.load32_splat(scales + 4 * row);
    at = 0;
    do {
      const centred = fma(v128.load(dy + at), v128.load(gain + at), offset);
      v128.store(dx + at, f32x4.mul(fma(v128.load(standard + at), along, centred), scale));
      at += 16;
    } while (at < bytes);
  }
}
