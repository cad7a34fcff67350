import { all } from "./vector";

/** The hash of `dropout` in @artrip/nn, on four integers. */
function hash(bits: v128): v128 {
  const once = i32x4.mul(v128.xor(bits, i32x4.shr_u(bits, 16)), i32x4.splat(0x21f0aaad));
  return i32x4.mul(v128.xor(once, i32x4.shr_u(once, 15)), i32x4.splat(0x735a2d97));
}

/** What `dropoutFactors` takes for the elements 0 to 3 of a site. Add `n` to each lane to start at element `n`. */
export function dropoutKeys(seed: usize, site: i32): v128 {
  return i32x4.add(hash(v128.xor(hash(i32x4.splat(site + 1)), v128.load32_splat(seed))), i32x4(0, 1, 2, 3));
}

export function dropoutThreshold(rate: f64): v128 {
  return i32x4.splat(<i32>(rate * 16777216) - 1);
}

/** `scale` for each element that is kept, and 0 for the others. */
export function dropoutFactors(keys: v128, threshold: v128, scale: v128): v128 {
  return v128.and(scale, i32x4.gt_s(i32x4.shr_u(hash(keys), 8), threshold));
}

function dropAll(out: usize, x: usize, seed: usize, size: usize, rate: f64, site: i32, floor: v128): void {
  const threshold = dropoutThreshold(rate);
  const scale = all(<f32>(1 / (1 - rate)));
  let keys = dropoutKeys(seed, site);
  let at: usize = 0;
  do {
    v128.store(
      out + at,
      f32x4.mul(f32x4.pmax(v128.load(x + at), floor), dropoutFactors(keys, threshold, scale)),
    );
    keys = i32x4.add(keys, i32x4.splat(4));
    at += 16;
  } while (at < 4 * size);
}

export function dropout(out: usize, x: usize, seed: usize, size: usize, rate: f64, site: i32): void {
  dropAll(out, x, seed, size, rate, site, all(-Infinity));
}

/** In place. */
export function reluDropout(x: usize, seed: usize, size: usize, rate: f64, site: i32): void {
  dropAll(x, x, seed, size, rate, site, all(0));
}
