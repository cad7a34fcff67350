import { sigmoid, tanh } from "./math";
import { all, fma, storePart } from "./vector";

// The gates of a row lie side by side, `bytes` apart. `active` keeps their activations for the gradient.

function sigmoidSlope(y: v128): v128 {
  return f32x4.mul(y, f32x4.sub(all(1), y));
}

function tanhSlope(y: v128): v128 {
  return f32x4.sub(all(1), f32x4.mul(y, y));
}

/** The gates are reset, update and candidate. */
export function gruGates(
  out: usize,
  active: usize,
  input: usize,
  recurrent: usize,
  state: usize,
  rows: usize,
  width: usize,
): void {
  const bytes: usize = 4 * width;
  // Short loops let the processor overlap their rounds. Each overwrites the overhang of the one before.
  for (let row: usize = 0; row < rows; row++) {
    const first: usize = 3 * row * bytes;
    let at = first;
    do {
      v128.store(
        active + at,
        inline.always(sigmoid(f32x4.add(v128.load(input + at), v128.load(recurrent + at)))),
      );
      at += 16;
    } while (at < first + 2 * bytes);
    at = first + 2 * bytes;
    do {
      const reset = v128.load(active + at - 2 * bytes);
      v128.store(
        active + at,
        inline.always(tanh(fma(reset, v128.load(recurrent + at), v128.load(input + at)))),
      );
      at += 16;
    } while (at < first + 3 * bytes);
    for (at = 0; at < bytes; at += 16) {
      const update = v128.load(active + first + bytes + at);
      const candidate = v128.load(active + first + 2 * bytes + at);
      const unit = row * bytes + at;
      v128.store(out + unit, fma(update, f32x4.sub(v128.load(state + unit), candidate), candidate));
    }
  }
}

export function gruGatesGrad(
  dInput: usize,
  dRecurrent: usize,
  dState: usize,
  dy: usize,
  active: usize,
  recurrent: usize,
  state: usize,
  rows: usize,
  width: usize,
): void {
  const bytes: usize = 4 * width;
  for (let row: usize = 0; row < rows; row++) {
    for (let at: usize = 0; at < bytes; at += 16) {
      const gate: usize = 3 * row * bytes + at;
      const unit = row * bytes + at;
      const slope = v128.load(dy + unit);
      const reset = v128.load(active + gate);
      const update = v128.load(active + gate + bytes);
      const candidate = v128.load(active + gate + 2 * bytes);
      const dCandidate = f32x4.mul(f32x4.mul(slope, f32x4.sub(all(1), update)), tanhSlope(candidate));
      const dReset = f32x4.mul(
        f32x4.mul(dCandidate, v128.load(recurrent + gate + 2 * bytes)),
        sigmoidSlope(reset),
      );
      const dUpdate = f32x4.mul(
        f32x4.mul(slope, f32x4.sub(v128.load(state + unit), candidate)),
        sigmoidSlope(update),
      );
      storePart(dInput + gate, dReset, bytes - at);
      storePart(dInput + gate + bytes, dUpdate, bytes - at);
      storePart(dInput + gate + 2 * bytes, dCandidate, bytes - at);
      storePart(dRecurrent + gate, dReset, bytes - at);
      storePart(dRecurrent + gate + bytes, dUpdate, bytes - at);
      storePart(dRecurrent + gate + 2 * bytes, f32x4.mul(dCandidate, reset), bytes - at);
      v128.store(dState + unit, f32x4.mul(slope, update));
    }
  }
}

/** The gates are write, keep, candidate and read. A state is the output, then the memory. */
export function lstmGates(
  out: usize,
  active: usize,
  gates: usize,
  state: usize,
  rows: usize,
  width: usize,
): void {
  const bytes: usize = 4 * width;
  for (let row: usize = 0; row < rows; row++) {
    for (let at: usize = 0; at < bytes; at += 16) {
      const gate: usize = 4 * row * bytes + at;
      const unit: usize = 2 * row * bytes + at;
      const write = inline.always(sigmoid(v128.load(gates + gate)));
      const keep = inline.always(sigmoid(v128.load(gates + gate + bytes)));
      const candidate = inline.always(tanh(v128.load(gates + gate + 2 * bytes)));
      const read = inline.always(sigmoid(v128.load(gates + gate + 3 * bytes)));
      const cell = fma(keep, v128.load(state + unit + bytes), f32x4.mul(write, candidate));
      storePart(active + gate, write, bytes - at);
      storePart(active + gate + bytes, keep, bytes - at);
      storePart(active + gate + 2 * bytes, candidate, bytes - at);
      storePart(active + gate + 3 * bytes, read, bytes - at);
      storePart(out + unit, f32x4.mul(read, tanh(cell)), bytes - at);
      storePart(out + unit + bytes, cell, bytes - at);
    }
  }
}

export function lstmGatesGrad(
  dGates: usize,
  dState: usize,
  dy: usize,
  active: usize,
  state: usize,
  next: usize,
  rows: usize,
  width: usize,
): void {
  const bytes: usize = 4 * width;
  for (let row: usize = 0; row < rows; row++) {
    for (let at: usize = 0; at < bytes; at += 16) {
      const gate: usize = 4 * row * bytes + at;
      const unit: usize = 2 * row * bytes + at;
      const write = v128.load(active + gate);
      const keep = v128.load(active + gate + bytes);
      const candidate = v128.load(active + gate + 2 * bytes);
      const read = v128.load(active + gate + 3 * bytes);
      const squashed = inline.always(tanh(v128.load(next + unit + bytes)));
      const slope = v128.load(dy + unit);
      const dCell = fma(f32x4.mul(slope, read), tanhSlope(squashed), v128.load(dy + unit + bytes));
      storePart(dGates + gate, f32x4.mul(f32x4.mul(dCell, candidate), sigmoidSlope(write)), bytes - at);
      storePart(
        dGates + gate + bytes,
        f32x4.mul(f32x4.mul(dCell, v128.load(state + unit + bytes)), sigmoidSlope(keep)),
        bytes - at,
      );
      storePart(
        dGates + gate + 2 * bytes,
        f32x4.mul(f32x4.mul(dCell, write), tanhSlope(candidate)),
        bytes - at,
      );
      storePart(
        dGates + gate + 3 * bytes,
        f32x4.mul(f32x4.mul(slope, squashed), sigmoidSlope(read)),
        bytes - at,
      );
      storePart(dState + unit, all(0), bytes - at);
      storePart(dState + unit + bytes, f32x4.mul(dCell, keep), bytes - at);
    }
  }
}
