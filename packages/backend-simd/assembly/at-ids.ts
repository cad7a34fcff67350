// Changes a few ids' scores in each row. `biasedAt` in @artrip/penalties defines what these compute.
//
// `x` is `[batch, times, width]`. `places` is `[batch, count, 5]`: each place's id, share, first and last time, and mark.
// `byPlace` is `[batch, count]`, `byTime` and `now` are `[batch, times]`, `table` is `[size]`, and `slope` is one number.
// `room` is `[batch, 5 * count + 20]`, so that any run of sequences has a first row to work in.

import { rejectIndex } from "./host";
import { exp, expOfBounded, log } from "./math";
import { copyRow } from "./movement";
import { sumOfRow } from "./reduce";
import { all, dot, fma, loadPart, storePart, sumOfLanes } from "./vector";

const LEAST_TOTAL: f32 = 1e-12;
const PLACE_BYTES: usize = 20;

/** The lists in `room`, with an entry for each place that acts at one time. Each has a spare vector. */
enum List {
  Places,
  Lifts,
  Changes,
  Ids,
  Shares,
}

function listOf(room: usize, list: List, count: usize): usize {
  return room + <usize>list * (4 * count + 16);
}

/** For a whole number below 2^22 in size. Adding 1.5 * 2^23 puts it in the low bits, which is faster than a cast. */
function wholeOf(value: f32): i32 {
  return reinterpret<i32>(value + 12582912) - 0x4b400000;
}

function entryOf(now: f32, place: usize, size: usize): usize {
  return 4 * <usize>min(max(inline.always(wholeOf(now - load<f32>(place, 16))), 0), <i32>size - 1);
}

/** `exp(x - shift)` for `x` up to `shift`. It is never below 1e-20, which costs less than masking what underflows. */
function chancesOf(x: v128, shift: v128): v128 {
  return inline.always(expOfBounded(f32x4.pmax(f32x4.sub(x, shift), all(-46))));
}

/** Copies a row of logits, and returns their log-sum-exp. */
function copyLogits(out: usize, x: usize, bytes: usize): f32 {
  const whole = (bytes - 1) & ~15;
  const last = loadPart(x + whole, bytes - whole, all(-Infinity));
  storePart(out + whole, last, bytes - whole);
  let peak = last;
  for (let at: usize = 0; at < whole; at += 16) {
    const values = v128.load(x + at);
    v128.store(out + at, values);
    peak = f32x4.pmax(peak, values);
  }
  peak = f32x4.pmax(peak, f32x4.shuffle(peak, peak, 2, 3, 0, 1));
  peak = f32x4.pmax(peak, f32x4.shuffle(peak, peak, 1, 0, 3, 2));
  let sums = chancesOf(last, peak);
  let at: usize = 0;
  if (whole > 0) {
    do {
      sums = f32x4.add(sums, inline.always(chancesOf(v128.load(x + at), peak)));
      at += 16;
    } while (at < whole);
  }
  return f32x4.extract_lane(peak, 0) + Mathf.log(sumOfLanes(sums));
}

/** `out = scale * x + shift`. */
function scaleRow(out: usize, x: usize, scale: f32, shift: f32, bytes: usize): void {
  const factor = all(scale);
  const added = all(shift);
  let at: usize = 0;
  for (; at + 16 <= bytes; at += 16) v128.store(out + at, fma(factor, v128.load(x + at), added));
  if (at < bytes) storePart(out + at, fma(factor, v128.load(x + at), added), bytes - at);
}

/** `out = y + scale * exp(x - shift)`. */
function addExp(out: usize, y: usize, x: usize, scale: f32, shift: f32, bytes: usize): void {
  const factor = all(scale);
  const taken = all(shift);
  const whole = (bytes - 1) & ~15;
  let at: usize = 0;
  if (whole > 0) {
    do {
      const chances = inline.always(chancesOf(v128.load(x + at), taken));
      v128.store(out + at, fma(factor, chances, v128.load(y + at)));
      at += 16;
    } while (at < whole);
  }
  storePart(out + at, fma(factor, chancesOf(v128.load(x + at), taken), v128.load(y + at)), bytes - at);
}

/** Adds, or multiplies by, a list's first `bytes` at their ids. */
function changeAt(row: usize, ids: usize, values: usize, bytes: usize, isSum: bool): void {
  for (let at: usize = 0; at < bytes; at += 4) {
    const place = row + load<usize>(ids + at);
    const value = load<f32>(values + at);
    store<f32>(place, isSum ? load<f32>(place) + value : load<f32>(place) * value);
  }
}

/** Fills the lists for one row, and returns their length in bytes. A change is a term of a logit, or a probability's factor. */
function listChanges(
  room: usize,
  x: usize,
  places: usize,
  byPlace: usize,
  table: usize,
  time: f32,
  now: f32,
  byTime: f32,
  slope: f32,
  logTotal: f32,
  width: usize,
  count: usize,
  size: usize,
  least: f32,
  isLogits: bool,
): usize {
  const acting = listOf(room, List.Places, count);
  const lifts = listOf(room, List.Lifts, count);
  const changes = listOf(room, List.Changes, count);
  const ids = listOf(room, List.Ids, count);
  const shares = listOf(room, List.Shares, count);
  let bytes: usize = 0;
  for (let at: usize = 0; at < count; at++) {
    const place = places + PLACE_BYTES * at;
    if (time < load<f32>(place, 8) || time > load<f32>(place, 12)) continue;
    const id = <i32>load<f32>(place);
    if (<usize>id >= width) rejectIndex(id, width);
    store<usize>(acting + bytes, at);
    store<usize>(ids + bytes, 4 * id);
    store<f32>(shares + bytes, load<f32>(place, 4));
    store<f32>(lifts + bytes, load<f32>(x + 4 * id));
    store<f32>(
      changes + bytes,
      load<f32>(table + inline.always(entryOf(now, place, size))) + load<f32>(byPlace + 4 * at) + byTime,
    );
    bytes += 4;
  }
  const logWidth = Mathf.log(<f32>width);
  const leastLift = all(Mathf.log(least));
  for (let at: usize = 0; at < bytes; at += 16) {
    const score = v128.load(lifts + at);
    const logChance = isLogits ? f32x4.sub(score, all(logTotal)) : inline.always(log(score));
    const lift = f32x4.pmax(leastLift, f32x4.add(logChance, all(logWidth)));
    v128.store(lifts + at, lift);
    const change = f32x4.mul(v128.load(shares + at), fma(all(slope), lift, v128.load(changes + at)));
    v128.store(changes + at, isLogits ? change : inline.always(exp(change)));
  }
  return bytes;
}

/** `totals` keeps each row's log-sum-exp of logits, or what its changed probabilities were divided by. */
export function biasAtIds(
  out: usize,
  totals: usize,
  room: usize,
  x: usize,
  places: usize,
  byPlace: usize,
  byTime: usize,
  now: usize,
  table: usize,
  slope: usize,
  batch: usize,
  times: usize,
  width: usize,
  count: usize,
  size: usize,
  least: f32,
  isLogits: bool,
): void {
  const bytes: usize = 4 * width;
  for (let row: usize = 0; row < batch * times; row++, out += bytes, x += bytes) {
    const first = (row / times) * count;
    let total: f32 = 0;
    if (isLogits) total = copyLogits(out, x, bytes);
    else copyRow(out, x, bytes);
    const listed = listChanges(
      room,
      x,
      places + PLACE_BYTES * first,
      byPlace + 4 * first,
      table,
      <f32>(row % times),
      load<f32>(now + 4 * row),
      load<f32>(byTime + 4 * row),
      load<f32>(slope),
      total,
      width,
      count,
      size,
      least,
      isLogits,
    );
    changeAt(out, listOf(room, List.Ids, count), listOf(room, List.Changes, count), listed, isLogits);
    if (!isLogits) {
      total = max(sumOfRow(out, bytes), LEAST_TOTAL);
      scaleRow(out, out, 1 / total, 0, bytes);
    }
    store<f32>(totals + 4 * row, total);
  }
}

/** `dTables` and `dSlopes` have each sequence's part of those gradients. `y` is the result, and is read for probabilities alone. */
export function biasAtIdsGrad(
  dx: usize,
  dByPlace: usize,
  dByTime: usize,
  dTables: usize,
  dSlopes: usize,
  room: usize,
  dy: usize,
  y: usize,
  totals: usize,
  x: usize,
  places: usize,
  byPlace: usize,
  byTime: usize,
  now: usize,
  table: usize,
  slope: usize,
  batch: usize,
  times: usize,
  width: usize,
  count: usize,
  size: usize,
  least: f32,
  isLogits: bool,
): void {
  const bytes: usize = 4 * width;
  const lifts = listOf(room, List.Lifts, count);
  const ids = listOf(room, List.Ids, count);
  const acting = listOf(room, List.Places, count);
  const weight = load<f32>(slope);
  const leastLift = Mathf.log(least);
  memory.fill(dByPlace, 0, 4 * batch * count);
  memory.fill(dTables, 0, 4 * batch * size);
  memory.fill(dSlopes, 0, 4 * batch);
  for (let row: usize = 0; row < batch * times; row++, dx += bytes, dy += bytes, y += bytes, x += bytes) {
    const sequence = row / times;
    const first = sequence * count;
    const total = load<f32>(totals + 4 * row);
    const moment = load<f32>(now + 4 * row);
    const listed = listChanges(
      room,
      x,
      places + PLACE_BYTES * first,
      byPlace + 4 * first,
      table,
      <f32>(row % times),
      moment,
      load<f32>(byTime + 4 * row),
      weight,
      total,
      width,
      count,
      size,
      least,
      isLogits,
    );
    const mean: f32 = isLogits ? 0 : dot(dy, y, bytes);
    let dOffsets: f32 = 0;
    let dSlope: f32 = 0;
    let dLifts: f32 = 0;
    // Each lift is replaced by what it adds to the gradient at its id.
    for (let at: usize = 0; at < listed; at += 4) {
      const index = first + load<usize>(acting + at);
      const place = places + PLACE_BYTES * index;
      const id = load<usize>(ids + at);
      const dChange = isLogits ? load<f32>(dy + id) : (load<f32>(dy + id) - mean) * load<f32>(y + id);
      const dOffset = load<f32>(place, 4) * dChange;
      const lift = load<f32>(lifts + at);
      const dLift: f32 = lift > leastLift ? weight * dOffset : 0;
      store<f32>(lifts + at, isLogits || dLift === 0 ? dLift : dLift / load<f32>(x + id));
      inline.always(increase(dByPlace + 4 * index, dOffset));
      increase(dTables + 4 * sequence * size + inline.always(entryOf(moment, place, size)), dOffset);
      dOffsets += dOffset;
      dSlope += dOffset * lift;
      dLifts += dLift;
    }
    store<f32>(dByTime + 4 * row, dOffsets);
    increase(dSlopes + 4 * sequence, dSlope);
    if (!isLogits) {
      scaleRow(dx, dy, 1 / total, -mean / total, bytes);
      changeAt(dx, ids, listOf(room, List.Changes, count), listed, false);
    } else if (dLifts === 0) copyRow(dx, dy, bytes);
    else addExp(dx, dy, x, -dLifts, total, bytes);
    changeAt(dx, ids, lifts, listed, true);
  }
}

function increase(address: usize, value: f32): void {
  store<f32>(address, load<f32>(address) + value);
}
