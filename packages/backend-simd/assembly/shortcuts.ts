// Products that find rows which need no arithmetic. Both give exactly what the plain product does.

import { product } from "./matmul";
import { copyRow } from "./movement";
import { all, loadPart, MOST_PLAIN_TERMS } from "./vector";

/** Below this many multiplications, looking for rows of zeros costs more than it saves. */
const WORTH_TRIMMING: u64 = 65536;

/** How many of a matrix's rows come before the zeros at its end. */
function rowsBeforeZeros(x: usize, rows: usize, width: usize): usize {
  for (; rows > 0; rows--) {
    const row = x + 4 * (rows - 1) * width;
    let bits = loadPart(row, 4 * width, all(0));
    if (v128.any_true(f32x4.ne(bits, all(0)))) break;
    let at: usize = 16;
    for (; at + 32 <= 4 * width; at += 32)
      bits = v128.or(bits, v128.or(v128.load(row + at), v128.load(row + at, 16)));
    for (; at < 4 * width; at += 16) bits = v128.or(bits, loadPart(row + at, 4 * width - at, all(0)));
    if (v128.any_true(i32x4.shl(bits, 1))) break;
  }
  return rows;
}

function isAllFinite(x: usize, size: usize): bool {
  let bits = all(0);
  for (let at: usize = 0; at < 4 * size; at += 16) {
    const value = loadPart(x + at, 4 * size - at, all(0));
    bits = v128.or(bits, f32x4.sub(value, value));
  }
  return !v128.any_true(bits);
}

/** A batch of padded sequences has rows of zeros after each one's end. Returns false if it left the product undone. */
function productOfRealRows(
  c: usize,
  a: usize,
  b: usize,
  m: usize,
  n: usize,
  k: usize,
  transposeB: bool,
): bool {
  const aRows = rowsBeforeZeros(a, m, k);
  const bWidth = transposeB ? k : n;
  const bAll = transposeB ? n : k;
  const bRows = a === b && transposeB && m === n ? aRows : rowsBeforeZeros(b, bAll, bWidth);
  if (aRows === m && bRows === bAll) return false;
  // Zero times infinity is not zero.
  if (!isAllFinite(a, aRows * k) || !isAllFinite(b, bRows * bWidth)) return false;
  if (transposeB) {
    memory.fill(c, 0, 4 * m * n);
    product(c, a, b, 0, aRows, bRows, k, false, true, n, k, k);
  } else {
    product(c, a, b, 0, aRows, n, bRows, false, false, n, k, n);
    memory.fill(c + 4 * aRows * n, 0, 4 * (m - aRows) * n);
  }
  return true;
}

/** `batch` products. An operand whose `batched` flag is off serves them all. */
export function matMul(
  c: usize,
  a: usize,
  b: usize,
  bias: usize,
  m: usize,
  n: usize,
  k: usize,
  transposeA: bool,
  transposeB: bool,
  batch: usize,
  batchedA: bool,
  batchedB: bool,
): void {
  const mayTrim = batchedA && batchedB && !transposeA && !bias && k <= MOST_PLAIN_TERMS;
  const trims = mayTrim && <u64>m * n * k >= WORTH_TRIMMING;
  for (let index: usize = 0; index < batch; index++, c += 4 * m * n) {
    if (!trims || !productOfRealRows(c, a, b, m, n, k, transposeB))
      product(c, a, b, bias, m, n, k, transposeA, transposeB, n, transposeA ? m : k, transposeB ? k : n);
    if (batchedA) a += 4 * m * k;
    if (batchedB) b += 4 * k * n;
  }
}

/** Of a row's first and last four elements, which tell most rows apart. */
function hashOf(row: usize, bytes: usize): u32 {
  const last = bytes > 16 ? v128.load(row + bytes - 16) : all(0);
  const sum = i32x4.add(loadPart(row, bytes, all(0)), i32x4.mul(last, i32x4.splat(31)));
  const folded = i64x2.extract_lane(sum, 0) * 31 + i64x2.extract_lane(sum, 1);
  return (<u32>folded ^ <u32>(folded >> 29)) * 0x9e3779b1;
}

function areEqual(a: usize, b: usize, bytes: usize): bool {
  let differences = all(0);
  for (let at: usize = 0; at < bytes; at += 16)
    differences = v128.or(
      differences,
      v128.xor(loadPart(a + at, bytes - at, all(0)), loadPart(b + at, bytes - at, all(0))),
    );
  return !v128.any_true(differences);
}

/**
 * `c = a @ b + bias`, multiplying equal rows of `a` once. Many are equal where a batch's rows are looked up from a few
 * ids. `distinct` has the size of `a`, and `places` has room for `3 * m` integers.
 */
export function matMulOfDistinctRows(
  c: usize,
  distinct: usize,
  places: usize,
  a: usize,
  b: usize,
  bias: usize,
  m: usize,
  n: usize,
  k: usize,
): void {
  // After each row's place among the distinct ones comes a hash table of such places, in which -1 is none.
  const table = places + 4 * m;
  memory.fill(table, 255, 8 * m);
  const bytes: usize = 4 * k;
  let count: usize = 0;
  for (let row: usize = 0; row < m; row++, a += bytes) {
    const slot = table + 4 * <usize>((<u64>hashOf(a, bytes) * 2 * m) >> 32);
    let place = load<i32>(slot);
    // Two rows that fall on one slot just evict each other.
    if (place < 0 || !areEqual(a, distinct + place * bytes, bytes)) {
      place = <i32>count;
      count++;
      store<i32>(slot, place);
      copyRow(distinct + place * bytes, a, bytes);
    }
    store<i32>(places + 4 * row, place);
  }
  product(c, distinct, b, bias, count, n, k, false, false, n, k, n);
  // No row's place is after the row, so from the end none is overwritten before it is copied.
  for (let row = m; row-- > 0; ) {
    const place = load<usize>(places + 4 * row);
    if (place !== row) copyRow(c + 4 * row * n, c + 4 * place * n, 4 * n);
  }
}
