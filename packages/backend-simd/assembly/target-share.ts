// The passes of Layers' sparse cross-entropy that touch every class. They round as its separate ops do.

import { Reduction, Unary } from "../src/operations";
import { unary } from "./elementwise";
import { reduce } from "./reduce";
import { all, storePart } from "./vector";

/** The target's share of each row once it is clipped to `[least, most]`. A target out of range has none. */
export function targetShare(
  shares: usize,
  totals: usize,
  clipped: usize,
  x: usize,
  targets: usize,
  rows: usize,
  width: usize,
  least: f32,
  most: f32,
): void {
  unary(clipped, x, Unary.Clip, rows * width, least, most);
  reduce(totals, clipped, Reduction.Sum, rows, width, 1);
  for (let row: usize = 0; row < rows; row++) {
    const target = load<usize>(targets + 4 * row);
    const picked: f32 = target < width ? load<f32>(clipped + 4 * (row * width + target)) : 0;
    store<f32>(shares + 4 * row, picked / load<f32>(totals + 4 * row));
  }
}

export function targetShareGrad(
  dx: usize,
  dy: usize,
  x: usize,
  targets: usize,
  totals: usize,
  rows: usize,
  width: usize,
  least: f32,
  most: f32,
): void {
  const bytes: usize = 4 * width;
  const low = all(least);
  const high = all(most);
  for (let row: usize = 0; row < rows; row++, x += bytes, dx += bytes) {
    const target = load<usize>(targets + 4 * row);
    const slope = load<f32>(dy + 4 * row);
    const total = load<f32>(totals + 4 * row);
    const own: f32 = target < width ? load<f32>(x + 4 * target) : 0;
    const picked: f32 = target < width ? min(max(own, least), most) : 0;
    const dTotal = -((slope * picked) / (total * total));
    const shared = all(dTotal);
    let at: usize = 0;
    do {
      const value = v128.load(x + at);
      const isInside = v128.and(f32x4.ge(value, low), f32x4.le(value, high));
      inline.always(storePart(dx + at, v128.and(shared, isInside), bytes - at));
      at += 16;
    } while (at < bytes);
    if (target < width && own === picked) store<f32>(dx + 4 * target, dTotal + slope / total);
  }
}
