// Changes a few ids' scores in each row. `biasedAt` in @artrip/penalties defines what these compute.

import { Reduction } from "../src/operations";
import { rejectIndex } from "./host";
import { exp, log } from "./math";
import { copyRow } from "./movement";
import { reduce } from "./reduce";
import { softmaxRow } from "./softmax";
import { addScaled, all, dot, fma, storePart } from "./vector";

const LEAST_TOTAL: f32 = 1e-12;

function placeOf(row: usize, ids: usize, at: usize): usize {
  return row + 4 * load<usize>(ids + at);
}

/** `out = scale * x + shift`. */
function scaleRow(out: usize, x: usize, scale: f32, shift: f32, bytes: usize): void {
  const factor = all(scale);
  const added = all(shift);
  let at: usize = 0;
  for (; at + 16 <= bytes; at += 16) v128.store(out + at, fma(factor, v128.load(x + at), added));
  if (at < bytes) storePart(out + at, fma(factor, v128.load(x + at), added), bytes - at);
}

/**
 * Writes each id's lift, and its change: a term for logits, and a factor for probabilities. For logits it leaves their
 * softmax in `out`. For probabilities it leaves the result there, and returns what the row was divided by.
 */
function prepareRow(
  out: usize,
  lifts: usize,
  changes: usize,
  x: usize,
  ids: usize,
  shares: usize,
  offsets: usize,
  slope: f32,
  width: usize,
  idBytes: usize,
  least: f32,
  isLogits: bool,
): f32 {
  if (isLogits) softmaxRow(out, x, 4 * width, 1);
  else copyRow(out, x, 4 * width);
  for (let at: usize = 0; at < idBytes; at += 4) store<f32>(lifts + at, load<f32>(placeOf(out, ids, at)));
  for (let at: usize = 0; at < idBytes; at += 16) {
    const lift = inline.always(
      log(f32x4.pmax(f32x4.mul(v128.load(lifts + at), all(<f32>width)), all(least))),
    );
    const change = f32x4.mul(v128.load(shares + at), fma(all(slope), lift, v128.load(offsets + at)));
    v128.store(lifts + at, lift);
    v128.store(changes + at, isLogits ? change : inline.always(exp(change)));
  }
  if (isLogits) return 1;
  multiplyAt(out, ids, changes, idBytes);
  const sum = changes + idBytes;
  reduce(sum, out, Reduction.Sum, 1, width, 1);
  const total = max(load<f32>(sum), LEAST_TOTAL);
  scaleRow(out, out, 1 / total, 0, 4 * width);
  return total;
}

function multiplyAt(row: usize, ids: usize, factors: usize, idBytes: usize): void {
  for (let at: usize = 0; at < idBytes; at += 4) {
    const place = placeOf(row, ids, at);
    store<f32>(place, load<f32>(place) * load<f32>(factors + at));
  }
}

function addAt(row: usize, ids: usize, terms: usize, idBytes: usize): void {
  for (let at: usize = 0; at < idBytes; at += 4) {
    const place = placeOf(row, ids, at);
    store<f32>(place, load<f32>(place) + load<f32>(terms + at));
  }
}

function checkIds(ids: usize, count: usize, width: usize): void {
  for (let at: usize = 0; at < 4 * count; at += 4) {
    if (load<usize>(ids + at) >= width) rejectIndex(load<i32>(ids + at), width);
  }
}

/**
 * `x` is `[rows, width]`. `ids`, `shares` and `offsets` are `[rows, count]`, and `slope` is one number.
 * `room` is `[rows, 2 * count + 12]`, so that any run of rows has a first row to work in.
 */
export function biasAtIds(
  out: usize,
  room: usize,
  x: usize,
  ids: usize,
  shares: usize,
  offsets: usize,
  slope: usize,
  rows: usize,
  width: usize,
  count: usize,
  least: f32,
  isLogits: bool,
): void {
  checkIds(ids, rows * count, width);
  const bytes: usize = 4 * width;
  const idBytes: usize = 4 * count;
  const lifts = room;
  const changes = lifts + idBytes + 16;
  const weight = load<f32>(slope);
  for (let row: usize = 0; row < rows; row++, out += bytes, x += bytes, ids += idBytes) {
    const own = row * idBytes;
    prepareRow(
      out,
      lifts,
      changes,
      x,
      ids,
      shares + own,
      offsets + own,
      weight,
      width,
      idBytes,
      least,
      isLogits,
    );
    if (!isLogits) continue;
    copyRow(out, x, bytes);
    addAt(out, ids, changes, idBytes);
  }
}

/** `dSlopes` has each row's part of the slope's gradient. The forward pass is redone, which costs less than keeping it. */
export function biasAtIdsGrad(
  dx: usize,
  dOffsets: usize,
  dSlopes: usize,
  room: usize,
  dy: usize,
  x: usize,
  ids: usize,
  shares: usize,
  offsets: usize,
  slope: usize,
  rows: usize,
  width: usize,
  count: usize,
  least: f32,
  isLogits: bool,
): void {
  const bytes: usize = 4 * width;
  const idBytes: usize = 4 * count;
  const lifts = room;
  const changes = lifts + idBytes + 16;
  const weight = load<f32>(slope);
  const leastLift = f32x4.extract_lane(log(all(least)), 0);
  for (let row: usize = 0; row < rows; row++, dx += bytes, dy += bytes, x += bytes, ids += idBytes) {
    const own = row * idBytes;
    const total = prepareRow(
      dx,
      lifts,
      changes,
      x,
      ids,
      shares + own,
      offsets + own,
      weight,
      width,
      idBytes,
      least,
      isLogits,
    );
    const mean: f32 = isLogits ? 0 : dot(dy, dx, bytes);
    let dSlope: f32 = 0;
    let dLifts: f32 = 0;
    // Each lift is replaced by what it adds to the gradient at its id.
    for (let at: usize = 0; at < idBytes; at += 4) {
      const upstream = load<f32>(placeOf(dy, ids, at));
      const dChange = isLogits ? upstream : (upstream - mean) * load<f32>(placeOf(dx, ids, at));
      const dOffset = load<f32>(shares + own + at) * dChange;
      const lift = load<f32>(lifts + at);
      const dLift: f32 = lift > leastLift ? weight * dOffset : 0;
      store<f32>(dOffsets + own + at, dOffset);
      store<f32>(lifts + at, isLogits || dLift === 0 ? dLift : dLift / load<f32>(placeOf(x, ids, at)));
      dSlope += dOffset * lift;
      dLifts += dLift;
    }
    store<f32>(dSlopes + 4 * row, dSlope);
    if (isLogits) {
      scaleRow(dx, dx, -dLifts, 0, bytes);
      addScaled(dx, dy, 1, bytes);
    } else {
      scaleRow(dx, dy, 1 / total, -mean / total, bytes);
      multiplyAt(dx, ids, changes, idBytes);
    }
    addAt(dx, ids, lifts, idBytes);
  }
}
