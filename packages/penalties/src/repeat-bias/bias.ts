import { checkNumber, reject } from "@artrip/core/internal";

/**
 * Sixteen numbers that raise or lower the logit of an id that the history holds. It is plain data, which JSON keeps.
 *
 * $$\hat{h}_i = h_i + \mathrm{recency}(d_i) + \mathrm{frequency}(n_i) + \sum_m \mathrm{slope}_m \log x_{m}$$
 *
 * $h_i$ is the logit of id $i$, $d_i$ is how many places back the id last stood, and $n_i$ is how often it has occurred.
 * Each $x_m$ is a measure that `slopes` describes. An id that has not occurred keeps its logit.
 */
export type RepeatBias = {
  /** For an id that last stood 1, 2, 3, 4, 5 to 8, 9 to 16, 17 to 32, and 33 or more places back. */
  recency: number[];
  /** For an id that has occurred 2, 3 or 4, 5 to 8, and 9 or more times. */
  frequency: number[];
  /** The weight of the logarithm of each measure. Without them, each is 0. */
  slopes?: {
    /** The model's probability of the id, over that of an average id. At -1, the model's opinion of it counts for nothing. */
    lift: number;
    /** How often the id has occurred. */
    count: number;
    /** How many different ids the history has. */
    distinct: number;
    /** How many repeats the history has, plus 1. */
    repeats: number;
  };
  /** An id that only pads. It gets no bias and takes up no place. */
  padId?: number;
};

/** Where each band of {@link RepeatBias} begins. */
export const DISTANCES = [1, 2, 3, 4, 5, 9, 17, 33];
export const COUNTS = [2, 3, 5, 9];
export const BANDS = DISTANCES.length + COUNTS.length;
export const SLOPES = ["lift", "count", "distinct", "repeats"] as const;
/** A smaller lift counts as this much, so that an id which the model has banned stays banned. */
export const LEAST_LIFT = 1e-4;
export const LEAST_LOG_LIFT = Math.log(LEAST_LIFT);

/** How one id stands in a history. Its bands are places in `recency` and `frequency`, and -1 if it reaches none. */
export interface Standing {
  id: number;
  recencyBand: number;
  frequencyBand: number;
  logCount: number;
}

/** All that the bias reads in a history. */
export interface Past {
  standings: Standing[];
  logDistinct: number;
  logRepeats: number;
}

function bandOf(starts: number[], value: number): number {
  let band = starts.length - 1;
  while (band >= 0 && starts[band] > value) band--;
  return band;
}

/** Padding, and ids outside 0 to `idCount - 1`, are passed over. */
export function pastOf(history: ArrayLike<number | bigint>, idCount: number, padId?: number): Past {
  const held = new Map<number, { distance: number; count: number }>();
  let distance = 0;
  for (let at = history.length - 1; at >= 0; at--) {
    const id = Number(history[at]);
    if (!(id >= 0 && id < idCount) || id === padId) continue;
    distance++;
    const latest = held.get(id);
    if (latest) latest.count++;
    else held.set(id, { distance, count: 1 });
  }
  const standings: Standing[] = [];
  held.forEach(({ distance, count }, id) => {
    const [recencyBand, frequencyBand] = [bandOf(DISTANCES, distance), bandOf(COUNTS, count)];
    standings.push({ id, recencyBand, frequencyBand, logCount: Math.log(count) });
  });
  return { standings, logDistinct: Math.log(held.size || 1), logRepeats: Math.log1p(distance - held.size) };
}

/** What the bias adds to the logit of each id of the past. `logLiftOf` is called only if the bias has slopes. */
export function offsetsFor(
  { standings, logDistinct, logRepeats }: Past,
  { recency, frequency, slopes }: RepeatBias,
  logLiftOf: (id: number) => number = () => 0,
): Map<number, number> {
  const offsets = new Map<number, number>();
  for (const { id, recencyBand, frequencyBand, logCount } of standings) {
    let offset = recency[recencyBand] + (frequencyBand < 0 ? 0 : frequency[frequencyBand]);
    if (slopes) {
      offset += slopes.lift * Math.max(logLiftOf(id), LEAST_LOG_LIFT) + slopes.count * logCount;
      offset += slopes.distinct * logDistinct + slopes.repeats * logRepeats;
    }
    offsets.set(id, offset);
  }
  return offsets;
}

/**
 * The bands are learned as the steps from each to the next. A band that training never reached, such as a distance
 * longer than any training sequence, then takes the value of the band before it. Any slopes follow the steps.
 */
export function biasFromSteps(steps: ArrayLike<number>, padId?: number): RepeatBias {
  const totals = (first: number, count: number): number[] => {
    let total = 0;
    return Array.from({ length: count }, (_, band) => {
      total += steps[first + band];
      return total;
    });
  };
  const [lift, count, distinct, repeats] = Array.from(steps).slice(BANDS);
  return {
    recency: totals(0, DISTANCES.length),
    frequency: totals(DISTANCES.length, COUNTS.length),
    ...(steps.length > BANDS && { slopes: { lift, count, distinct, repeats } }),
    ...(padId !== undefined && { padId }),
  };
}

export function checkPadId(caller: string, padId: unknown): void {
  if (padId !== undefined) checkNumber(caller, "padId", padId, "a whole number");
}

export function checkBias(caller: string, bias: RepeatBias): void {
  const fits = (values: unknown, starts: number[]) =>
    Array.isArray(values) && values.length === starts.length && values.every(Number.isFinite);
  const slopesFit =
    bias?.slopes === undefined || SLOPES.every((name) => Number.isFinite(bias.slopes?.[name]));
  if (!fits(bias?.recency, DISTANCES) || !fits(bias.frequency, COUNTS) || !slopesFit)
    reject(
      caller,
      "bias",
      `what \`await fitRepeatBias(...)\` gives: 8 numbers as recency, 4 as frequency, and any slopes as { ${SLOPES.join(", ")} }`,
      bias,
    );
  checkPadId(caller, bias.padId);
}
