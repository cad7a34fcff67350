// The test for a loop, on any kind of symbol: a model's ids, or the words of a text.

/** Repetition that reaches the end of the symbols. */
export interface Loop {
  /** Where the needless copies begin. */
  start: number;
  /** The length of one copy of the block. Babble has none. */
  period?: number;
  /** How far it has gone past what ordinary writing repeats, counted in symbols. It is a loop if this is above 0. */
  excess: number;
}

/** How much a block may repeat before it is a loop. */
export interface Allowance {
  /** Any block may come two and a half times, and a short one until its copies weigh this much. */
  weight: number;
  /** How many copies there may be that differ in one place, as the rows of a table may. */
  variants: number;
}

/** What the caller knows of its symbols. */
export interface Reading {
  /** `onlyCounts` says that the copies differ in nothing but numbers that count on, or once in anything else. */
  allowanceOf(block: Int32Array, onlyCounts: boolean): Allowance;
  /** Whether the symbol `at` this position, which has not come before, is progress, and not a mere variation. */
  isProgress(symbols: Int32Array, at: number): boolean;
  /** Whether one symbol counts on from another. A copy may have any number of such changes. */
  countsOn?(later: number, earlier: number): boolean;
}

/** The excess of each further variant, however long it is. */
const VARIANT_EXCESS = 8;
/** Each variant costs a search, so no more than this are compared. */
const MOST_VARIANTS = 1000;
/** The most symbols in the place that changes. */
const SPOT = 3;
/** With fewer fixed symbols than this, variants are just the items of a list. */
const FIXED = 3;
/** A block with no more different symbols than this may be the row of a grid, however long it is. */
const GRID_KINDS = 8;

/** The fewest symbols to skip before `late` and before `early`, so that those in front agree again. */
function skipsAt(symbols: Int32Array, late: number, early: number): [number, number] | undefined {
  for (let total = 1; total <= 2 * SPOT; total++) {
    for (let skip = Math.max(0, total - SPOT); skip <= Math.min(SPOT, total); skip++) {
      const [from, to] = [late - skip, early - (total - skip)];
      let same = 0;
      while (same < FIXED && same <= to && symbols[from - same] === symbols[to - same]) same++;
      if (same === FIXED && from - to > FIXED) return [skip, total - skip];
    }
  }
  return undefined;
}

/** Compares the symbols backwards with those `distance` before them, allowing one change in each copy. */
function cycleOf(symbols: Int32Array, distance: number, reading: Reading): Loop | undefined {
  let [late, early] = [symbols.length - 1, symbols.length - 1 - distance];
  /** Exact copies after the second: in all, and since the last change. */
  let [exactCopies, lastRun] = [0, 0];
  let [variants, swaps, lastChange] = [0, 0, late];
  const varied = new Set<number>();

  /** A new name is progress, and so is a bare list's new item. One new symbol in a sentence may be a mere swap. */
  function hasProgress(length: number): boolean {
    const spot = symbols.subarray(late - length + 1, late + 1);
    return spot.some((symbol, step) => {
      const at = late - length + 1 + step;
      if (symbols.indexOf(symbol) < at) return false;
      const isName = spot.some((other) => other !== symbol && !varied.has(other));
      return isName || late - early <= FIXED + 1 || reading.isProgress(symbols, at);
    });
  }

  while (variants < MOST_VARIANTS) {
    const end = late;
    for (; early >= 0 && symbols[late] === symbols[early]; early--) late--;
    exactCopies += Math.max(0, (end - late) / (late - early) - 1);
    if (variants === 0) lastRun = exactCopies;
    if (early < 0) break;
    const isNextCopy = late <= lastChange;
    const counts = reading.countsOn?.(symbols[late], symbols[early]);
    const skips = counts ? [1, 1] : isNextCopy && skipsAt(symbols, late, early);
    if (!skips || (!counts && hasProgress(skips[0]))) break;
    for (let skip = 0; skip < skips[0]; skip++) varied.add(symbols[late - skip]);
    if (isNextCopy) [variants, lastChange] = [variants + 1, early + 1];
    if (!counts) swaps++;
    [late, early] = [late - skips[0], early - skips[1]];
  }
  if (exactCopies < 0.5 && variants < 3) return undefined;

  const period = late - early;
  const block = symbols.subarray(-period);
  const kinds = new Set(block);
  // A row of zeros weighs less than a sentence of the same length, and its copies do not add up over a grid's rows.
  const isGrid = kinds.size <= GRID_KINDS;
  const weight = isGrid ? kinds.size : Math.max(kinds.size, period / 4);
  const allowed = reading.allowanceOf(block, swaps <= 1);
  const excess = Math.max(
    ((isGrid ? lastRun : exactCopies) + 1) * weight - Math.max(1.5 * weight, allowed.weight),
    [...kinds].filter((kind) => !varied.has(kind)).length >= FIXED && variants > exactCopies
      ? VARIANT_EXCESS * (variants + exactCopies - allowed.variants)
      : 0,
  );
  return excess > 0 ? { start: late + 1, period, excess } : undefined;
}

/**
 * The block that the symbols end by repeating, exactly or with one place changing, if that has become a loop.
 * `lengths` are their `phraseLengths`.
 */
export function cycleAtEnd(symbols: Int32Array, lengths: Int32Array, reading: Reading): Loop | undefined {
  let worst: Loop | undefined;
  // A distance is worth trying only if more symbols match there than at any shorter one.
  for (let at = symbols.length - 1, longest = 1; at > 0; at--) {
    if (lengths[at] <= longest) continue;
    longest = lengths[at];
    const loop = cycleOf(symbols, symbols.length - at, reading);
    if (loop && loop.excess > (worst?.excess ?? 0)) worst = loop;
  }
  return worst;
}
