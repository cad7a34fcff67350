import { rejectIndex } from "./host";
import { addCompensated, addScaled, MOST_PLAIN_TERMS, storePart, storeTransposed } from "./vector";

export function copyRow(out: usize, x: usize, bytes: usize): void {
  // memory.copy leaves WebAssembly, which only pays for long rows.
  if (bytes > 2048) {
    memory.copy(out, x, bytes);
    return;
  }
  let at: usize = 0;
  for (; at + 16 <= bytes; at += 16) v128.store(out + at, v128.load(x + at));
  if (at < bytes) storePart(out + at, v128.load(x + at), bytes - at);
}

/** `out[i][j] = x[j][i]` for `rows` by `columns` of `out`, with each side's byte stride between rows. */
export function transpose(
  out: usize,
  x: usize,
  rows: usize,
  columns: usize,
  outStride: usize,
  xStride: usize,
): void {
  const tiledRows = rows & ~3;
  const tiledColumns = columns & ~3;
  for (let i: usize = 0; i < tiledRows; i += 4) {
    for (let j: usize = 0; j < tiledColumns; j += 4) {
      const from = x + j * xStride + 4 * i;
      inline.always(
        storeTransposed(
          out + i * outStride + 4 * j,
          outStride,
          v128.load(from),
          v128.load(from + xStride),
          v128.load(from + 2 * xStride),
          v128.load(from + 3 * xStride),
        ),
      );
    }
  }
  for (let i: usize = 0; i < rows; i++) {
    for (let j: usize = i < tiledRows ? tiledColumns : 0; j < columns; j++) {
      store<u32>(out + i * outStride + 4 * j, load<u32>(x + j * xStride + 4 * i));
    }
  }
}

/** Copies four axes of sizes `n` between two strided views: a slice, a transpose, a tile or a part of a join. */
export function copy(
  out: usize,
  x: usize,
  outStart: usize,
  xStart: usize,
  n0: usize,
  n1: usize,
  n2: usize,
  n3: usize,
  out0: usize,
  out1: usize,
  out2: usize,
  out3: usize,
  x0: usize,
  x1: usize,
  x2: usize,
  x3: usize,
): void {
  for (let i: usize = 0; i < n0; i++) {
    for (let j: usize = 0; j < n1; j++) {
      const to = out + outStart + i * out0 + j * out1;
      const from = x + xStart + i * x0 + j * x1;
      if (out3 === 4 && x3 === 4) {
        for (let k: usize = 0; k < n2; k++) inline.always(copyRow(to + k * out2, from + k * x2, 4 * n3));
      } else if (out3 === 4 && x2 === 4) {
        transpose(to, from, n2, n3, out2, x3);
      } else {
        for (let k: usize = 0; k < n2; k++) {
          for (let l: usize = 0; l < n3; l++)
            store<u32>(to + k * out2 + l * out3, load<u32>(from + k * x2 + l * x3));
        }
      }
    }
  }
}

/** The value comes as its bits, so that one kernel serves floats and integers. */
export function fill(out: usize, size: usize, bits: i32): void {
  const value = i32x4.splat(bits);
  if (bits === 0 && size > 512) memory.fill(out, 0, 4 * size);
  else
    for (let at: usize = 0; at < 4 * size; at += 16) inline.always(storePart(out + at, value, 4 * size - at));
}

/** From `[outer, rows, width]` to `[outer, count, width]`. Each `sharing` blocks in a row use one list of ids. */
export function gather(
  out: usize,
  x: usize,
  ids: usize,
  outer: usize,
  rows: usize,
  count: usize,
  width: usize,
  sharing: usize,
): void {
  const bytes: usize = 4 * width;
  for (let block: usize = 0; block < outer; block++, x += rows * bytes) {
    const list = ids + 4 * count * (block / sharing);
    for (let at: usize = 0; at < count; at++, out += bytes) {
      const id = load<i32>(list + 4 * at);
      if (<usize>id >= rows) rejectIndex(id, rows);
      inline.always(copyRow(out, x + id * bytes, bytes));
    }
  }
}

/** Sums `[count, width]` into `[rows, width]` by id. An id out of range is an error if `strict`, and else skipped. */
export function scatterAdd(
  out: usize,
  x: usize,
  ids: usize,
  rows: usize,
  count: usize,
  width: usize,
  strict: bool,
): void {
  const bytes: usize = 4 * width;
  for (let at: usize = 0; strict && at < count; at++) {
    if (load<u32>(ids + 4 * at) >= rows) rejectIndex(load<i32>(ids + 4 * at), rows);
  }
  memory.fill(out, 0, rows * bytes);
  const errors: usize = count > MOST_PLAIN_TERMS ? heap.alloc(rows * bytes + 16) : 0;
  if (errors) memory.fill(errors, 0, rows * bytes);
  for (let at: usize = 0; at < count; at++, x += bytes) {
    const id = load<u32>(ids + 4 * at);
    if (id >= rows) continue;
    if (errors) addCompensated(out + id * bytes, errors + id * bytes, x, bytes);
    else inline.always(addScaled(out + id * bytes, x, 1, bytes));
  }
  if (errors) heap.free(errors);
}

/** From `[count, axes]` indices into a tensor whose axes have `sizes`, to `[count]` indices into its flat form. */
export function flattenIndices(out: usize, indices: usize, sizes: usize, count: usize, axes: usize): void {
  for (let at: usize = 0; at < count; at++) {
    let flat: usize = 0;
    for (let axis: usize = 0; axis < axes; axis++, indices += 4) {
      const size = load<usize>(sizes + 4 * axis);
      if (load<usize>(indices) >= size) rejectIndex(load<i32>(indices), size);
      flat = flat * size + load<usize>(indices);
    }
    store<usize>(out + 4 * at, flat);
  }
}

export function oneHot(out: usize, ids: usize, count: usize, depth: usize, onBits: i32, offBits: i32): void {
  fill(out, count * depth, offBits);
  for (let at: usize = 0; at < count; at++) {
    const id = load<u32>(ids + 4 * at);
    if (id < depth) store<i32>(out + 4 * (at * depth + id), onBits);
  }
}
