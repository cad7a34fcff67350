import { InputError } from "./errors";

/** A few real logits can add up to about 1 by chance, and many cannot. The loose bound allows for 16-bit floats. */
export const sumTolerance = (ids: number): number => (ids < 8 ? 1e-5 : 1e-2);

export function isDistribution(row: ArrayLike<number>): boolean {
  const tolerance = sumTolerance(row.length);
  let total = 0;
  for (let id = 0; id < row.length; id++) {
    total += row[id];
    if (!(row[id] >= 0 && total <= 1 + tolerance)) return false;
  }
  return total >= 1 - tolerance;
}

/** Logits written by hand are often 0 or 1, which a softmax's output hardly ever is. */
const hasFraction = (row: ArrayLike<number>): boolean => Array.from(row).some((value) => value % 1 !== 0);

/** `rows` holds the `[ids]` values of each real position. For real logits this looks at only a few values. */
export const areProbabilities = (rows: readonly ArrayLike<number>[]): boolean =>
  rows[0]?.length > 1 && rows.every(isDistribution) && rows.some(hasFraction);

/** Refuses a softmax's output where logits belong: read as logits, it is nearly uniform. */
export function refuseProbabilities(caller: string, rows: readonly ArrayLike<number>[]): void {
  if (areProbabilities(rows)) {
    throw new InputError(
      `${caller}: logits must be the scores before a softmax, but got probabilities: they are from 0 up and add up to 1. ` +
        "Pass their logarithm, such as tf.log(probabilities) or probabilities.map(Math.log).",
      { field: "logits" },
    );
  }
}
