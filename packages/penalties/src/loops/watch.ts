import { phraseLengths } from "../phrase-lengths";
import { cycleAtEnd, type Loop, type Reading } from "./cycles";
import { babbleAtEnd, shuffleAtEnd } from "./stale";
import { allowanceOf, isPlainProse, isProgress } from "./styles";
import { countsOn, NEW_LINE, SENTENCE_ENDS, wordReader } from "./words";

/** Where a text loops, as offsets into the string. */
export interface TextLoop {
  /** Where the needless copies begin. `text.slice(0, start)` is the text without them. */
  start: number;
  /** Where the loop became certain. */
  end: number;
}

/** Each window of so many symbols is tested after every `stride` more, so the time is linear in the text. */
const WINDOWS = [
  { stride: 5, size: 200 },
  { stride: 61, size: 2048 },
  { stride: 509, size: 16_384 },
  { stride: 4093, size: 131_072 },
];
const LONGEST = 131_072;
/** Sentences in any order are looked for only in a window up to this size. */
const LONGEST_SHUFFLE = 2048;

/** How many symbols there are from the start of the last whole sentence. */
function lastSentence(symbols: Int32Array): number {
  const endBefore = (end: number) =>
    symbols.subarray(0, Math.max(0, end)).findLastIndex((symbol) => SENTENCE_ENDS.has(symbol));
  return symbols.length - 1 - endBefore(endBefore(symbols.length));
}

/** Moves a loop's start to that of a line, or else of a sentence, so that what is left ends well. */
function tidyStart(symbols: Int32Array, { start, period = 24 }: Loop): number {
  const from = Math.max(0, start - 1);
  const block = symbols.subarray(from, start + period);
  const line = block.indexOf(NEW_LINE);
  const end = line >= 0 ? line : block.findIndex((symbol) => SENTENCE_ENDS.has(symbol));
  return end < 0 ? start : from + end + 1;
}

/** Returns what reads a text piece by piece, and gives its first loop as soon as that is certain. */
export function loopWatch(patience: number): (piece: string, isLast: boolean) => TextLoop | undefined {
  const read = wordReader();
  const reading: Reading = {
    countsOn,
    isProgress,
    allowanceOf(block, onlyCounts) {
      const { weight, variants } = allowanceOf(block, onlyCounts);
      return { weight: patience * weight, variants: patience * variants };
    },
  };
  let symbols = new Int32Array(256);
  /** `ends[at]` is where the symbol before `at` ends. */
  let ends = [0];
  let [held, total] = [0, 0];

  function add(symbol: number, end: number): void {
    if (held === symbols.length) {
      const kept = Math.min(held, LONGEST);
      const roomier = new Int32Array(2 * kept);
      roomier.set(symbols.subarray(held - kept));
      [symbols, ends, held] = [roomier, ends.slice(held - kept), kept];
    }
    symbols[held++] = symbol;
    ends.push(end);
    total++;
  }

  function loopIn(size: number): Loop | undefined {
    const last = symbols.subarray(Math.max(0, held - size), held);
    const lengths = phraseLengths(last);
    const inProse = (loop?: Loop) => (loop && isPlainProse(last.subarray(loop.start)) ? loop : undefined);
    const loop =
      cycleAtEnd(last, lengths, reading) ??
      inProse(babbleAtEnd(last, patience)) ??
      (size <= LONGEST_SHUFFLE
        ? inProse(shuffleAtEnd(last, lengths, lastSentence(last), patience))
        : undefined);
    return loop && { ...loop, start: held - last.length + tidyStart(last, loop) };
  }

  /** A short window may not reach back to the loop's start, so the longest has the last word. */
  function found(loop: Loop): TextLoop {
    return { start: ends[Math.min(loop.start, loopIn(LONGEST)?.start ?? Infinity)], end: ends[held] };
  }

  return (piece, isLast) => {
    for (const [symbol, end] of read(piece, isLast)) {
      add(symbol, end);
      const window = WINDOWS.findLast(({ stride }) => total % stride === 0);
      const loop = window && loopIn(window.size);
      if (loop) return found(loop);
    }
    const loop = isLast ? loopIn(LONGEST) : undefined;
    return loop && found(loop);
  };
}
