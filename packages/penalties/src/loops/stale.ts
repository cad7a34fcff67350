// Loops with no period: stretches that hold too few different things for their length.

import type { Loop } from "./cycles";

/**
 * The stretch at the end that is furthest past the `lengthAllowed` for the number of different runs of `run` symbols
 * in it. Its needless part begins once it has had room for each of them.
 */
function staleEnd(
  symbols: Int32Array,
  run: number,
  lengthAllowed: (kinds: number) => number,
): Loop | undefined {
  const kinds = new Set<number>();
  let [start, excess] = [0, 0];
  for (let at = symbols.length - run; at >= 0; at--) {
    let hash = 0;
    for (let step = 0; step < run; step++) hash = (Math.imul(hash, 0x9e3779b1) + symbols[at + step]) | 0;
    const allowed = lengthAllowed(kinds.add(hash).size);
    if (allowed > symbols.length) break;
    if (symbols.length - at - allowed > excess)
      [start, excess] = [at + kinds.size, symbols.length - at - allowed];
  }
  return excess > 0 ? { start, excess } : undefined;
}

/** A few symbols in any order. More than twelve may be a small alphabet in honest use. */
export const babbleAtEnd = (symbols: Int32Array, patience = 1): Loop | undefined =>
  staleEnd(symbols, 1, (kinds) => (kinds > 12 ? Infinity : patience * (32 + kinds ** 2)));

/** A few sentences in any order. `lengths` are the symbols' `phraseLengths`, which rule most text out at once. */
export function shuffleAtEnd(symbols: Int32Array, lengths: Int32Array, patience: number): Loop | undefined {
  let phrases = 0;
  for (let at = 0; at < lengths.length; at++) if (lengths[at] > 6) phrases++;
  return phrases < 3 ? undefined : staleEnd(symbols, 3, (kinds) => patience * (48 + 3 * kinds));
}
