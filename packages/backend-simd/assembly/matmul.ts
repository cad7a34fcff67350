import { transpose } from "./movement";
import { addCompensated, fma, MOST_PLAIN_TERMS, storePart, storeTransposed } from "./vector";

// The product is built from tiles of 4 rows by 8 columns: 8 accumulators, which is what 16 registers allow and
// what hides the latency of two FMA units. A panel of B, 8 columns by DEPTH, stays in the first-level cache.

const DEPTH: usize = 512;
/** Rows of A that meet every panel before the next rows do, so that they stay in the second-level cache. */
const ROWS: usize = 96;
const PANEL = memory.data(<i32>(32 * DEPTH), 64);
const ZEROS = memory.data(32, 16);

function storeRow(c: usize, left: v128, right: v128, bytes: usize): void {
  storePart(c, left, bytes);
  if (bytes > 16) storePart(c + 16, right, bytes - 16);
}

/** `c = start + a @ b` for one tile of `rows` by `bytes`. Missing rows repeat the first and are not stored. */
function tile(
  c: usize,
  cRow: usize,
  start: usize,
  startRow: usize,
  a: usize,
  transposeA: bool,
  aStride: usize,
  b: usize,
  bStep: usize,
  depth: usize,
  rows: usize,
  bytes: usize,
): void {
  const aRow: usize = transposeA ? 4 : aStride;
  const aStep: usize = transposeA ? aStride : 4;
  const second: usize = rows > 1 ? 1 : 0;
  const third: usize = rows > 2 ? 2 : 0;
  const fourth: usize = rows > 3 ? 3 : 0;
  let left0 = v128.load(start);
  let right0 = v128.load(start, 16);
  let left1 = v128.load(start + second * startRow);
  let right1 = v128.load(start + second * startRow, 16);
  let left2 = v128.load(start + third * startRow);
  let right2 = v128.load(start + third * startRow, 16);
  let left3 = v128.load(start + fourth * startRow);
  let right3 = v128.load(start + fourth * startRow, 16);
  let a1 = a + second * aRow;
  let a2 = a + third * aRow;
  let a3 = a + fourth * aRow;
  const end = b + depth * bStep;
  while (b !== end) {
    const left = v128.load(b);
    const right = v128.load(b, 16);
    let value = v128.load32_splat(a);
    left0 = fma(value, left, left0);
    right0 = fma(value, right, right0);
    value = transposeA ? v128.load32_splat(a, 4) : v128.load32_splat(a1);
    left1 = fma(value, left, left1);
    right1 = fma(value, right, right1);
    value = transposeA ? v128.load32_splat(a, 8) : v128.load32_splat(a2);
    left2 = fma(value, left, left2);
    right2 = fma(value, right, right2);
    value = transposeA ? v128.load32_splat(a, 12) : v128.load32_splat(a3);
    left3 = fma(value, left, left3);
    right3 = fma(value, right, right3);
    a += aStep;
    a1 += aStep;
    a2 += aStep;
    a3 += aStep;
    b += bStep;
  }
  inline.always(storeRow(c, left0, right0, bytes));
  if (second) inline.always(storeRow(c + cRow, left1, right1, bytes));
  if (third) inline.always(storeRow(c + 2 * cRow, left2, right2, bytes));
  if (fourth) inline.always(storeRow(c + 3 * cRow, left3, right3, bytes));
}

/** Copies 8 rows of a transposed B into the panel, four steps at a time. */
function transposePanel(b: usize, stride: usize, depth: usize): void {
  let to = PANEL;
  do {
    const lower = b + 4 * stride;
    inline.always(
      storeTransposed(
        to,
        32,
        v128.load(b),
        v128.load(b + stride),
        v128.load(b + 2 * stride),
        v128.load(b + 3 * stride),
      ),
    );
    inline.always(
      storeTransposed(
        to + 16,
        32,
        v128.load(lower),
        v128.load(lower + stride),
        v128.load(lower + 2 * stride),
        v128.load(lower + 3 * stride),
      ),
    );
    b += 16;
    to += 128;
  } while (to < PANEL + 32 * depth);
}

/** A column of tiles. The common cases are inlined with constants, which leaves little but loads and FMAs. */
function tiles(
  c: usize,
  cRow: usize,
  start: usize,
  startRow: usize,
  a: usize,
  transposeA: bool,
  aStride: usize,
  b: usize,
  bStep: usize,
  depth: usize,
  rows: usize,
  bytes: usize,
): void {
  if (bytes === 32 && transposeA) {
    for (; rows >= 4; rows -= 4, c += 4 * cRow, start += 4 * startRow, a += 16) {
      inline.always(tile(c, cRow, start, startRow, a, true, aStride, b, bStep, depth, 4, 32));
    }
  } else if (bytes === 32) {
    for (; rows >= 4; rows -= 4, c += 4 * cRow, start += 4 * startRow, a += 4 * aStride) {
      inline.always(tile(c, cRow, start, startRow, a, false, aStride, b, bStep, depth, 4, 32));
    }
  }
  for (let row: usize = 0; row < rows; row += 4) {
    const out = c + row * cRow;
    const first = start + row * startRow;
    if (transposeA)
      inline.always(
        tile(out, cRow, first, startRow, a + 4 * row, true, aStride, b, bStep, depth, rows - row, bytes),
      );
    else
      inline.always(
        tile(
          out,
          cRow,
          first,
          startRow,
          a + row * aStride,
          false,
          aStride,
          b,
          bStep,
          depth,
          rows - row,
          bytes,
        ),
      );
  }
}

/**
 * `c = a @ b + bias` for `[m, k]` and `[k, n]`, either of which may be stored transposed. A `bias` of 0 is none.
 * The stored rows of C and A are `cWidth` and `aWidth` elements apart.
 */
export function product(
  c: usize,
  cWidth: usize,
  a: usize,
  aWidth: usize,
  b: usize,
  bias: usize,
  m: usize,
  n: usize,
  k: usize,
  transposeA: bool,
  transposeB: bool,
): void {
  // In a very long product each block after the first is summed apart, and added with compensation.
  const bytes: usize = 4 * m * cWidth;
  const part: usize = k > MOST_PLAIN_TERMS ? heap.alloc(2 * bytes + 32) : 0;
  const errors = part + bytes + 16;
  if (part) memory.fill(errors, 0, bytes);
  let done: usize = 0;
  do {
    const depth = min(DEPTH, k - done);
    const isApart = part !== 0 && done > 0;
    const continues = done > 0 && !isApart;
    for (let top: usize = 0; top < m; top += ROWS) {
      const bottom = min(top + ROWS, m);
      for (let column: usize = 0; column < n; column += 8) {
        const columns = min<usize>(8, n - column);
        let panel = PANEL;
        let panelStep: usize = 32;
        const source = b + 4 * (done * n + column);
        if (transposeB && columns === 8) {
          transposePanel(b + 4 * (column * k + done), 4 * k, depth);
        } else if (transposeB) {
          transpose(PANEL, b + 4 * (column * k + done), depth, columns, 32, 4 * k);
        } else if (depth * n <= 8192 || m <= 4 || ((n & 63) !== 0 && m <= 32 && depth <= 128)) {
          // Copying pays only where B's rows would evict each other from the cache.
          panel = source;
          panelStep = 4 * n;
        } else {
          for (let step: usize = 0; step < depth; step++) {
            v128.store(PANEL + 32 * step, v128.load(source + 4 * n * step));
            v128.store(PANEL + 32 * step, v128.load(source + 4 * n * step, 16), 16);
          }
        }
        const first = bias && !done ? bias + 4 * column : ZEROS;
        const out = (isApart ? part : c) + 4 * (top * cWidth + column);
        const rows = a + 4 * (transposeA ? done * aWidth + top : top * aWidth + done);
        tiles(
          out,
          4 * cWidth,
          continues ? out : first,
          continues ? 4 * cWidth : 0,
          rows,
          transposeA,
          4 * aWidth,
          panel,
          panelStep,
          depth,
          bottom - top,
          4 * columns,
        );
      }
    }
    if (isApart) addCompensated(c, errors, part, bytes);
    done += depth;
  } while (done < k);
  if (part) heap.free(part);
}
