import { dropoutFactors, dropoutKeys, dropoutThreshold } from "./dropout";
import { softmaxRow } from "./softmax";
import { addScaled, all, dot, fma, storePart } from "./vector";

// qkv is [batch, length, 3, heads, headWidth] and the output is [batch, length, heads, headWidth].
// `weights` and `dropped` are [batch, heads, length, length]: the softmax before and after dropout.
// `wanted` marks the real positions whose output is needed.
// Only the entries for wanted queries, up to the last real key, are written and read.

function isReal(mask: usize, position: usize): bool {
  return load<f32>(mask + 4 * position) !== 0;
}

function realLength(mask: usize, length: usize): usize {
  while (length > 0 && !isReal(mask, length - 1)) length--;
  return length;
}

/** `dot` of `a` with each of four rows that are `stride` bytes apart. Those past `count` repeat the first. */
function fourDots(a: usize, b0: usize, stride: usize, count: usize, bytes: usize): v128 {
  const b1 = count > 1 ? b0 + stride : b0;
  const b2 = count > 2 ? b0 + 2 * stride : b0;
  const b3 = count > 3 ? b0 + 3 * stride : b0;
  let s0 = all(0);
  let s1 = s0;
  let s2 = s0;
  let s3 = s0;
  let at: usize = 0;
  for (; at + 16 <= bytes; at += 16) {
    const value = v128.load(a + at);
    s0 = fma(value, v128.load(b0 + at), s0);
    s1 = fma(value, v128.load(b1 + at), s1);
    s2 = fma(value, v128.load(b2 + at), s2);
    s3 = fma(value, v128.load(b3 + at), s3);
  }
  const low = f32x4.add(f32x4.shuffle(s0, s1, 0, 1, 4, 5), f32x4.shuffle(s0, s1, 2, 3, 6, 7));
  const high = f32x4.add(f32x4.shuffle(s2, s3, 0, 1, 4, 5), f32x4.shuffle(s2, s3, 2, 3, 6, 7));
  let sums = f32x4.add(f32x4.shuffle(low, high, 0, 2, 4, 6), f32x4.shuffle(low, high, 1, 3, 5, 7));
  for (; at < bytes; at += 4) {
    const column = f32x4(load<f32>(b0 + at), load<f32>(b1 + at), load<f32>(b2 + at), load<f32>(b3 + at));
    sums = f32x4.add(sums, f32x4.mul(v128.load32_splat(a + at), column));
  }
  return sums;
}

/** `out` is the sum of `count` rows that are `stride` bytes apart, each times its weight. */
function mix(out: usize, weights: usize, rows: usize, stride: usize, count: usize, bytes: usize): void {
  let at: usize = 0;
  for (; at + 32 <= bytes; at += 32) {
    let low = all(0);
    let high = low;
    for (let j: usize = 0, row = rows + at; j < count; j++, row += stride) {
      const weight = v128.load32_splat(weights + 4 * j);
      low = fma(weight, v128.load(row), low);
      high = fma(weight, v128.load(row, 16), high);
    }
    v128.store(out + at, low);
    v128.store(out + at, high, 16);
  }
  for (let j: usize = 0; at < bytes && j < count; j++)
    addScaled(out + at, rows + j * stride + at, load<f32>(weights + 4 * j), bytes - at);
}

export function attention(
  out: usize,
  weights: usize,
  dropped: usize,
  qkv: usize,
  mask: usize,
  wanted: usize,
  seed: usize,
  batch: usize,
  length: usize,
  heads: usize,
  headWidth: usize,
  rate: f64,
  site: i32,
): void {
  const head: usize = 4 * headWidth;
  const width = heads * head;
  const scale: f32 = 1 / sqrt(<f32>headWidth);
  const keys = dropoutKeys(seed, site);
  const threshold = dropoutThreshold(rate);
  const kept = all(<f32>(1 / (1 - rate)));
  memory.fill(out, 0, batch * length * width);
  for (
    let sequence: usize = 0;
    sequence < batch;
    sequence++, qkv += 3 * length * width, out += length * width, mask += 4 * length, wanted += 4 * length
  ) {
    const end = realLength(mask, length);
    for (let h: usize = 0; h < heads; h++) {
      const first = qkv + h * head;
      const top: usize = 4 * (sequence * heads + h) * length * length;
      // Each stage waits on the one before, so each has a loop of its own, whose rounds the processor overlaps.
      for (let i: usize = 0, row = top; i < end; i++, row += 4 * length) {
        if (!isReal(wanted, i)) continue;
        for (let j: usize = 0; j < end; j += 4) {
          const dots = inline.always(
            fourDots(first + 3 * i * width, first + (3 * j + 1) * width, 3 * width, end - j, head),
          );
          const isKey = f32x4.ne(v128.load(mask + 4 * j), all(0));
          const scores = v128.bitselect(f32x4.mul(dots, all(scale)), all(-Infinity), isKey);
          storePart(weights + row + 4 * j, scores, 4 * (end - j));
        }
      }
      for (let i: usize = 0, row = top; i < end; i++, row += 4 * length) {
        if (isReal(wanted, i)) inline.always(softmaxRow(weights + row, weights + row, 4 * end, 1));
      }
      for (let i: usize = 0, row = top; i < end; i++, row += 4 * length) {
        if (!isReal(wanted, i)) continue;
        for (let at: usize = 0; at < 4 * end; at += 16) {
          const factors = dropoutFactors(
            i32x4.add(keys, i32x4.splat(<i32>((row + at) >> 2))),
            threshold,
            kept,
          );
          storePart(dropped + row + at, f32x4.mul(v128.load(weights + row + at), factors), 4 * end - at);
        }
      }
      for (let i: usize = 0, row = top; i < end; i++, row += 4 * length) {
        if (!isReal(wanted, i)) continue;
        inline.always(
          mix(out + i * width + h * head, dropped + row, first + 2 * width, 3 * width, end, head),
        );
      }
    }
  }
}

/** `scratch` has room for `length` elements. */
export function attentionGrad(
  dQkv: usize,
  scratch: usize,
  dy: usize,
  qkv: usize,
  mask: usize,
  wanted: usize,
  weights: usize,
  dropped: usize,
  batch: usize,
  length: usize,
  heads: usize,
  headWidth: usize,
): void {
  const head: usize = 4 * headWidth;
  const width = heads * head;
  const scale: f32 = 1 / sqrt(<f32>headWidth);
  memory.fill(dQkv, 0, 3 * batch * length * width);
  for (let sequence: usize = 0; sequence < batch; sequence++, mask += 4 * length, wanted += 4 * length) {
    const end = realLength(mask, length);
    for (let h: usize = 0; h < heads; h++) {
      const first: usize = 3 * sequence * length * width + h * head;
      for (let i: usize = 0; i < end; i++) {
        if (!isReal(wanted, i)) continue;
        const row: usize = 4 * ((sequence * heads + h) * length + i) * length;
        const slope = dy + (sequence * length + i) * width + h * head;
        let total: f32 = 0;
        for (let j: usize = 0; j < end; j++) {
          const value = first + (3 * j + 2) * width;
          const weight = load<f32>(dropped + row + 4 * j);
          const share = weight * inline.always(dot(slope, qkv + value, head));
          inline.always(addScaled(dQkv + value, slope, weight, head));
          store<f32>(scratch + 4 * j, share);
          total += share;
        }
        const query = first + 3 * i * width;
        for (let j: usize = 0; j < end; j++) {
          const key = first + (3 * j + 1) * width;
          const dScore = (load<f32>(scratch + 4 * j) - total * load<f32>(weights + row + 4 * j)) * scale;
          inline.always(addScaled(dQkv + query, qkv + key, dScore, head));
          inline.always(addScaled(dQkv + key, qkv + query, dScore, head));
        }
      }
    }
  }
}
