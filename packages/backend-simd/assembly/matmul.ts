import { transpose } from "./movement";
import { panelRoom, SUMS_BYTES, sumsRoom } from "./scratch";
import { addCompensated, fma, MOST_PLAIN_TERMS, storePart, storeTransposed } from "./vector";

// The product is built from tiles of 4 rows by 8 columns: 8 accumulators, which is what 16 registers allow and
// what hides the latency of two FMA units. A panel of B, 8 columns by DEPTH, stays in the first-level cache.

const DEPTH: usize = 512;
/** Rows of A that meet every panel before the next rows do, so that they stay in the second-level cache. */
const ROWS: usize = 96;
/** The columns of a long product that are summed together. */
const COLUMNS: usize = SUMS_BYTES / (4 * ROWS);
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
function transposePanel(to: usize, b: usize, stride: usize, depth: usize): void {
  const end = to + 32 * depth;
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
  } while (to < end);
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
 * The stored rows of each matrix are its `width` elements apart, so it may be a part of a larger one.
 */
export function product(
  c: usize,
  a: usize,
  b: usize,
  bias: usize,
  m: usize,
  n: usize,
  k: usize,
  transposeA: bool,
  transposeB: bool,
  cWidth: usize,
  aWidth: usize,
  bWidth: usize,
): void {
  if (k > MOST_PLAIN_TERMS) {
    longProduct(c, a, b, bias, m, n, k, transposeA, transposeB, cWidth, aWidth, bWidth);
    return;
  }
  const copy = panelRoom();
  let done: usize = 0;
  do {
    const depth = min(DEPTH, k - done);
    for (let top: usize = 0; top < m; top += ROWS) {
      const bottom = min(top + ROWS, m);
      for (let column: usize = 0; column < n; column += 8) {
        const columns = min<usize>(8, n - column);
        let panel = copy;
        let panelStep: usize = 32;
        const source = b + 4 * (transposeB ? column * bWidth + done : done * bWidth + column);
        if (transposeB && columns === 8) {
          transposePanel(copy, source, 4 * bWidth, depth);
        } else if (transposeB) {
          transpose(copy, source, depth, columns, 32, 4 * bWidth);
        } else if (depth * bWidth <= 8192 || m <= 4 || ((bWidth & 63) !== 0 && m <= 32 && depth <= 128)) {
          // Copying pays only where B's rows would evict each other from the cache.
          panel = source;
          panelStep = 4 * bWidth;
        } else {
          for (let step: usize = 0; step < depth; step++) {
            v128.store(copy + 32 * step, v128.load(source + 4 * bWidth * step));
            v128.store(copy + 32 * step, v128.load(source + 4 * bWidth * step, 16), 16);
          }
        }
        const out = c + 4 * (top * cWidth + column);
        const rows = a + 4 * (transposeA ? done * aWidth + top : top * aWidth + done);
        tiles(
          out,
          4 * cWidth,
          done ? out : bias ? bias + 4 * column : ZEROS,
          done ? 4 * cWidth : 0,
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
    done += depth;
  } while (done < k);
}

/** In a very long product each block of terms after the first is summed apart, and added with compensation. */
function longProduct(
  c: usize,
  a: usize,
  b: usize,
  bias: usize,
  m: usize,
  n: usize,
  k: usize,
  transposeA: bool,
  transposeB: bool,
  cWidth: usize,
  aWidth: usize,
  bWidth: usize,
): void {
  const part = sumsRoom();
  const errors = part + SUMS_BYTES;
  for (let top: usize = 0; top < m; top += ROWS) {
    for (let left: usize = 0; left < n; left += COLUMNS) {
      const rows = min(ROWS, m - top);
      const columns = min(COLUMNS, n - left);
      const out = c + 4 * (top * cWidth + left);
      memory.fill(errors, 0, 4 * rows * columns);
      for (let done: usize = 0; done < k; done += DEPTH) {
        product(
          done ? part : out,
          a + 4 * (transposeA ? done * aWidth + top : top * aWidth + done),
          b + 4 * (transposeB ? left * bWidth + done : done * bWidth + left),
          bias && !done ? bias + 4 * left : 0,
          rows,
          columns,
          min(DEPTH, k - done),
          transposeA,
          transposeB,
          done ? columns : cWidth,
          aWidth,
          bWidth,
        );
        for (let row: usize = 0; done && row < rows; row++) {
          const at: usize = 4 * row * columns;
          addCompensated(out + 4 * row * cWidth, errors + at, part + at, 4 * columns);
        }
      }
    }
  }
}
