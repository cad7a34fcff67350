import { checkNumber } from "./checks";

/** A stream of random numbers that gives the same values on every platform and backend. */
export interface Random {
  /** A uniform draw from [0, 1). */
  uniform(): number;
  /** A uniform whole number from 0 to `count - 1`. */
  integer(count: number): number;
  /** A draw from the standard normal distribution. */
  normal(): number;
  /** A shuffled copy. */
  shuffled<Item>(items: readonly Item[]): Item[];
  /** An independent stream. It depends on the seed and `label` alone, not on the draws made so far. */
  split(label: number | string): Random;
}

/** MurmurHash3's finaliser: a bijection of 32-bit integers in which every bit affects all others. */
function mix(bits: number): number {
  const once = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
  return twice ^ (twice >>> 16);
}

const GOLDEN_RATIO = 0x9e3779b9;

function absorb(key: number, label: number | string): number {
  let absorbed = mix(key + GOLDEN_RATIO);
  for (const character of String(label)) absorbed = mix(absorbed + character.charCodeAt(0));
  return absorbed;
}

function stream(key: number): Random {
  let draws = 0;
  const uniform = () => (mix(mix(Math.imul(++draws, GOLDEN_RATIO)) ^ key) >>> 0) / 2 ** 32;
  const integer = (count: number) => Math.floor(uniform() * count);
  return {
    uniform,
    integer,
    normal: () => Math.sqrt(-2 * Math.log(1 - uniform())) * Math.cos(2 * Math.PI * uniform()),
    shuffled(items) {
      const copy = [...items];
      for (let last = copy.length - 1; last > 0; last--) {
        const other = integer(last + 1);
        [copy[last], copy[other]] = [copy[other], copy[last]];
      }
      return copy;
    },
    split: (label) => stream(absorb(key, label)),
  };
}

/**
 * Makes a generator. Zero is a seed like any other.
 *
 * @param seed - A whole number. Without one, every call gives another stream.
 * @example
 * ```js
 * createRandom(0).uniform() === createRandom(0).uniform(); // => true
 * ```
 */
export function createRandom(seed: number = Math.floor(Math.random() * 2 ** 32)): Random {
  checkNumber("createRandom", "seed", seed, "a whole number");
  return stream(absorb(0, seed));
}
