import { checkNumber, reject } from "@artrip/core/internal";

/**
 * Twelve numbers that raise or lower the logit of an id that the sequence already holds. It is plain data, which JSON keeps.
 *
 * $$\hat{h}_i = h_i + \mathrm{recency}(d_i) + \mathrm{frequency}(n_i)$$
 *
 * $h_i$ is the logit of id $i$, $d_i$ is how many places back the id last stood, and $n_i$ is how often it has occurred.
 * An id that has not occurred keeps its logit.
 */
export type RepeatBias = {
  /** For an id that last stood 1, 2, 3, 4, 5 to 8, 9 to 16, 17 to 32, and 33 or more places back. */
  recency: number[];
  /** For an id that has occurred 2, 3 or 4, 5 to 8, and 9 or more times. */
  frequency: number[];
  /** An id that only pads. It gets no bias and takes up no place. */
  padId?: number;
};

/** Where each band of {@link RepeatBias} begins. */
export const DISTANCES = [1, 2, 3, 4, 5, 9, 17, 33];
export const COUNTS = [2, 3, 5, 9];

/** How an id stands in a history: the number of `DISTANCES` and of `COUNTS` that it reaches. */
export interface Standing {
  distanceBands: number;
  countBands: number;
}

const bandsReached = (starts: number[], value: number): number =>
  starts.findLastIndex((start) => start <= value) + 1;

/** The standing of each id in `history`. Padding, and ids outside 0 to `idCount - 1`, are passed over. */
export function standingsIn(
  history: ArrayLike<number | bigint>,
  idCount: number,
  padId?: number,
): Map<number, Standing> {
  const held = new Map<number, { distance: number; count: number }>();
  for (let at = history.length - 1, distance = 0; at >= 0; at--) {
    const id = Number(history[at]);
    if (!(id >= 0 && id < idCount) || id === padId) continue;
    distance++;
    const latest = held.get(id);
    if (latest) latest.count++;
    else held.set(id, { distance, count: 1 });
  }
  const standings = new Map<number, Standing>();
  for (const [id, { distance, count }] of held)
    standings.set(id, {
      distanceBands: bandsReached(DISTANCES, distance),
      countBands: bandsReached(COUNTS, count),
    });
  return standings;
}

/** Adds the bias to one position's `[ids]` scores, in place. */
export function addBias(scores: Float32Array, history: ArrayLike<number | bigint>, bias: RepeatBias): void {
  for (const [id, { distanceBands, countBands }] of standingsIn(history, scores.length, bias.padId))
    scores[id] += bias.recency[distanceBands - 1] + (bias.frequency[countBands - 1] ?? 0);
}

/**
 * The bias is learned as the steps from each band to the next. A band that training never reached, such as a distance
 * longer than any training sequence, then takes the value of the band before it.
 */
export function biasFromSteps(steps: ArrayLike<number>, padId?: number): RepeatBias {
  const totals = (first: number, count: number): number[] => {
    let total = 0;
    return Array.from({ length: count }, (_, band) => {
      total += steps[first + band];
      return total;
    });
  };
  return {
    recency: totals(0, DISTANCES.length),
    frequency: totals(DISTANCES.length, COUNTS.length),
    ...(padId !== undefined && { padId }),
  };
}

export function checkPadId(caller: string, padId: unknown): void {
  if (padId !== undefined) checkNumber(caller, "padId", padId, "a whole number");
}

export function checkBias(caller: string, bias: RepeatBias): void {
  const fits = (values: unknown, starts: number[]) =>
    Array.isArray(values) && values.length === starts.length && values.every(Number.isFinite);
  if (!fits(bias?.recency, DISTANCES) || !fits(bias.frequency, COUNTS))
    reject(
      caller,
      "bias",
      "what `await fitRepeatBias(...)` gives: 8 numbers as recency and 4 as frequency",
      bias,
    );
  checkPadId(caller, bias.padId);
}
