import { listRoom, vectorRoom } from "./scratch";
import { all, dot, fma, storePart, sumOfLanes } from "./vector";

// After ReLU and dropout most hidden units are 0. These products list the others and skip the rest.

/** Rows of B that serve every row of A before the next ones do, so that they stay in the first-level cache. */
const BLOCK: usize = 64;
// The list has, for each entry, the address of its row of B and then a 4-byte payload.

/** `c = start + sum of value * row` over the list, for 24 columns from byte `at`, which fills the registers. A `start` of 0 is zeros. */
function addWide(c: usize, start: usize, list: usize, end: usize, at: usize): void {
  let s0 = all(0);
  let s1 = s0;
  let s2 = s0;
  let s3 = s0;
  let s4 = s0;
  let s5 = s0;
  if (start) {
    s0 = v128.load(start + at);
    s1 = v128.load(start + at, 16);
    s2 = v128.load(start + at, 32);
    s3 = v128.load(start + at, 48);
    s4 = v128.load(start + at, 64);
    s5 = v128.load(start + at, 80);
  }
  for (let entry = list; entry < end; entry += 8) {
    const row = load<usize>(entry) + at;
    const value = v128.load32_splat(entry, 4);
    s0 = fma(value, v128.load(row), s0);
    s1 = fma(value, v128.load(row, 16), s1);
    s2 = fma(value, v128.load(row, 32), s2);
    s3 = fma(value, v128.load(row, 48), s3);
    s4 = fma(value, v128.load(row, 64), s4);
    s5 = fma(value, v128.load(row, 80), s5);
  }
  v128.store(c + at, s0);
  v128.store(c + at, s1, 16);
  v128.store(c + at, s2, 32);
  v128.store(c + at, s3, 48);
  v128.store(c + at, s4, 64);
  v128.store(c + at, s5, 80);
}

/** `c = a @ b + bias` for `[m, k]` and `[k, n]`, skipping the zeros of `a`, which may be stored transposed. */
export function sparseMatMul(
  c: usize,
  a: usize,
  b: usize,
  bias: usize,
  m: usize,
  n: usize,
  k: usize,
  transposeA: bool,
): void {
  const list = listRoom();
  const aRow: usize = transposeA ? 4 : 4 * k;
  const aStep: usize = transposeA ? 4 * m : 4;
  const bytes: usize = 4 * n;
  let done: usize = 0;
  do {
    const next = min(done + BLOCK, k);
    for (let row: usize = 0; row < m; row++) {
      let end = list;
      let source = a + row * aRow + done * aStep;
      for (let weights = b + done * bytes; weights < b + next * bytes; weights += bytes, source += aStep) {
        // Always written and only sometimes kept: a branch here would be a coin toss.
        const bits = load<u32>(source);
        store<usize>(end, weights);
        store<u32>(end, bits, 4);
        end += (<usize>(bits << 1 !== 0)) << 3;
      }
      const out = c + row * bytes;
      const start = done ? out : bias;
      let at: usize = 0;
      for (; at + 96 <= bytes; at += 96) inline.always(addWide(out, start, list, end, at));
      for (; at < bytes; at += 16) {
        let sum = start ? v128.load(start + at) : all(0);
        for (let entry = list; entry < end; entry += 8)
          sum = fma(v128.load32_splat(entry, 4), v128.load(load<usize>(entry) + at), sum);
        storePart(out + at, sum, bytes - at);
      }
    }
    done = next;
  } while (done < k);
}

/** The dot products of `a` with four listed rows, each stored at its entry's payload address. */
function dotFour(entry: usize, a: usize, bytes: usize, scale: f32): void {
  const b0 = load<usize>(entry);
  const b1 = load<usize>(entry, 8);
  const b2 = load<usize>(entry, 16);
  const b3 = load<usize>(entry, 24);
  let s0 = all(0);
  let s1 = s0;
  let s2 = s0;
  let s3 = s0;
  let at: usize = 0;
  for (; at + 32 <= bytes; at += 32) {
    const low = v128.load(a + at);
    const high = v128.load(a + at, 16);
    s0 = f32x4.add(s0, fma(low, v128.load(b0 + at), f32x4.mul(high, v128.load(b0 + at, 16))));
    s1 = f32x4.add(s1, fma(low, v128.load(b1 + at), f32x4.mul(high, v128.load(b1 + at, 16))));
    s2 = f32x4.add(s2, fma(low, v128.load(b2 + at), f32x4.mul(high, v128.load(b2 + at, 16))));
    s3 = f32x4.add(s3, fma(low, v128.load(b3 + at), f32x4.mul(high, v128.load(b3 + at, 16))));
  }
  store<f32>(load<usize>(entry, 4), scale * sumOfLanes(s0));
  store<f32>(load<usize>(entry, 12), scale * sumOfLanes(s1));
  store<f32>(load<usize>(entry, 20), scale * sumOfLanes(s2));
  store<f32>(load<usize>(entry, 28), scale * sumOfLanes(s3));
  for (let each = entry; at < bytes && each < entry + 32; each += 8) {
    const out = load<usize>(each, 4);
    store<f32>(out, load<f32>(out) + scale * dot(a + at, load<usize>(each) + at, bytes - at));
  }
}

/** `c = scale * a @ transpose(b)` for `[m, k]` and `[n, k]` where `pattern` is not 0, and 0 elsewhere. */
export function sampledMatMul(
  c: usize,
  a: usize,
  b: usize,
  pattern: usize,
  m: usize,
  n: usize,
  k: usize,
  scale: f32,
): void {
  const bytes: usize = 4 * k;
  const list = listRoom();
  memory.fill(c, 0, 4 * m * n);
  for (let first: usize = 0; first < n; first += BLOCK) {
    const last = min(first + BLOCK, n);
    for (let row: usize = 0; row < m; row++) {
      let end = list;
      let at: usize = 4 * (row * n + first);
      for (let column = first; column < last; column++, at += 4) {
        store<usize>(end, b + column * bytes);
        store<usize>(end, c + at, 4);
        end += (<usize>(load<u32>(pattern + at) << 1 !== 0)) << 3;
      }
      for (let filler = end; filler < end + 24; filler += 8) {
        store<usize>(filler, b);
        store<usize>(filler, vectorRoom(), 4);
      }
      for (let entry = list; entry < end; entry += 32)
        inline.always(dotFour(entry, a + row * bytes, bytes, scale));
    }
  }
}
