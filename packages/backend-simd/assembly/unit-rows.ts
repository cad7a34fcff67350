import { Binary, Reduction, Unary } from "../src/operations";
import { applyToRow, unary } from "./elementwise";
import { fill } from "./movement";
import { reduceRow, sumOfRow } from "./reduce";
import { all, storePart } from "./vector";

/**
 * `unitRows` of @artrip/drifting, with the same roundings, and no arithmetic on rows that are not real.
 * An `isReal` of 0 says that all are. Until a row of `counted` is written, it is room to work in.
 */
export function unitRows(
  unit: usize,
  scales: usize,
  counted: usize,
  logits: usize,
  isReal: usize,
  rows: usize,
  width: usize,
  epsilon: f32,
): void {
  const bytes: usize = 4 * width;
  for (let row: usize = 0; row < rows; row++, unit += bytes, counted += bytes, logits += bytes, scales += 4) {
    if (isReal && load<f32>(isReal + 4 * row) === 0) {
      fill(unit, width, 0);
      fill(counted, width, 0);
      store<f32>(scales, 1 / sqrt(epsilon));
      continue;
    }
    for (let at: usize = 0; at < bytes; at += 16) {
      const x = v128.load(logits + at);
      const cleaned = v128.and(x, f32x4.ne(x, all(-Infinity)));
      inline.always(storePart(unit + at, cleaned, bytes - at));
      inline.always(storePart(counted + at, f32x4.abs(cleaned), bytes - at));
    }
    const peak = max<f32>(inline.always(reduceRow(Reduction.Max, counted, bytes)), 1);
    applyToRow(Binary.Div, unit, unit, peak, bytes);
    unary(counted, unit, Unary.Square, width, 0, 0);
    const inverseNorm: f32 = 1 / sqrt(sumOfRow(counted, bytes) + epsilon);
    applyToRow(Binary.Mul, unit, unit, inverseNorm, bytes);
    applyToRow(Binary.NotEqual, counted, logits, -Infinity, bytes);
    store<f32>(scales, inverseNorm / peak);
  }
}
