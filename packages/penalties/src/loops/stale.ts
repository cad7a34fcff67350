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

/**
 * A few sentences in any order. `lengths` are the symbols' `phraseLengths`, and `sentence` counts the symbols back to the
 * start of the last whole sentence. That must be a copy, since parallel sentences that each say something new are not.
 */
export function shuffleAtEnd(
  symbols: Int32Array,
  lengths: Int32Array,
  sentence: number,
  patience: number,
): Loop | undefined {
  let [phrases, longest] = [0, 0];
  for (let at = 0; at < lengths.length; at++) {
    if (lengths[at] <= 8) continue;
    phrases++;
    longest = Math.max(longest, lengths[at]);
  }
  if (phrases < 2 || longest <= sentence) return undefined;
  return staleEnd(symbols, 6, (kinds) => patience * Math.max(56, 16 + 1.5 * kinds));
}
