import { InputError, repeatRate } from "@artrip/core";
import { checkNumber, checkOptions, infeasible, isList, reject } from "@artrip/core/internal";

/** Lists of ids or of words, without padding. @inline */
type Sequences = readonly ArrayLike<number | bigint | string>[];

/**
 * What {@link calibrate} searches over.
 * @expand
 */
export interface CalibrateOptions {
  /** Gives the model's sequences at a strength, where 0 is off. Use the same prompts and seed in every call. */
  generate(strength: number): Sequences | Promise<Sequences>;
  /** Real sequences. Long ones repeat more than short ones, so cut them to about the length of the generated ones. */
  reference: Sequences;
  /** The length of the runs that count as repeats, as in `repeatRate`. The default is 1. */
  n?: number;
  /** The greatest strength to try. The default is 1024. */
  most?: number;
  /** The search ends when a strength that is too weak is within this share of the answer. The default is 0.05. */
  tolerance?: number;
}

/** What {@link calibrate} found. */
export interface Calibration {
  /** The weakest strength tried that was enough. It is 0 if the model needs no help. */
  strength: number;
  /** The model's repeat rate at that strength. */
  rate: number;
  /** The reference's repeat rate. */
  target: number;
}

/** Strengths are tried this many times apart, until one is too weak and another is enough. */
const STRIDE = 4;
const LEAST = STRIDE ** -6;

/**
 * Finds the weakest strength at which a model repeats no more than real data does.
 * The strength is whatever `generate` makes of it: a penalty's `strength`, or drifting's α if `generate` trains a model.
 *
 * It tries 0, then steps up or down from 1, and then halves the gap. That usually takes eight or nine calls, and at
 * most 13 with the default options. It assumes that more strength gives fewer repeats.
 *
 * @param options - The model and the real data.
 * @throws An `InputError` with the code `"infeasible"` if no strength up to `most` is enough. It names the closest one.
 * @example
 * ```js
 * import { calibrate } from "@artrip/penalties/plain";
 *
 * const generate = (strength) => [strength < 2 ? [0, 0, 0] : [0, 1, 2]];
 * await calibrate({ generate, reference: [[5, 6, 7]] }); // => { strength: 2, rate: 0, target: 0 }
 * ```
 */
export async function calibrate(options: CalibrateOptions): Promise<Calibration> {
  checkOptions("calibrate", options, ["generate", "reference", "n", "most", "tolerance"]);
  const { generate, reference, n = 1, most = 1024, tolerance = 0.05 } = options;
  if (typeof generate !== "function") reject("calibrate", "generate", "a function of the strength", generate);
  checkNumber("calibrate", "n", n, "a whole number from 1 up");
  checkNumber("calibrate", "most", most, "a finite number above 0");
  checkNumber("calibrate", "tolerance", tolerance, "a finite number above 0");
  const target = rateOf(reference, n, "reference");

  const rates = new Map<number, number>();
  let tooWeak = 0;
  let enough = Infinity;
  for (let strength = 0; !rates.has(strength); strength = nextBetween(tooWeak, enough, most)) {
    const rate = rateOf(await generate(strength), n, `generate(${strength})`);
    rates.set(strength, rate);
    if (rate <= target) enough = strength;
    else tooWeak = strength;
    if (enough <= Math.max(LEAST, tooWeak * (1 + tolerance))) break;
  }
  if (enough === Infinity) throw outOfReach(rates, target, most);
  return { strength: enough, rate: rates.get(enough) as number, target };
}

function nextBetween(tooWeak: number, enough: number, most: number): number {
  if (enough === Infinity) return Math.min(most, tooWeak * STRIDE || 1);
  return tooWeak === 0 ? enough / STRIDE : Math.sqrt(tooWeak * enough);
}

function rateOf(sequences: Sequences, n: number, name: string): number {
  if (!Array.isArray(sequences) || !sequences.every(isList))
    reject("calibrate", name, "an array of arrays of ids", sequences);
  // Sequences too short to hold a repeat would pass for perfect.
  if (!sequences.some(({ length }) => length > n)) {
    throw new InputError(
      `calibrate: ${name} needs a sequence of more than ${n} ids, or nothing can repeat.`,
      {
        field: name,
      },
    );
  }
  return repeatRate(sequences, { n });
}

function outOfReach(rates: Map<number, number>, target: number, most: number): InputError {
  const [strength, rate] = [...rates].reduce((best, tried) => (tried[1] < best[1] ? tried : best));
  const percent = (share: number) => `${Number((100 * share).toPrecision(3))}%`;
  return infeasible(
    `calibrate: no strength up to ${most} repeats as little as the reference, ${percent(target)}. The closest was ` +
      `${percent(rate)}, at a strength of ${strength}. Check that generate uses its argument, or try a firmer rule, such as a ban.`,
  );
}
