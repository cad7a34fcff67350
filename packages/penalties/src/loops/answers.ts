import type { Ids } from "@artrip/core";
import { memoryOf } from "@artrip/core/internal";

/** What is known of the answer that a call's ids end with. */
export interface Answer {
  /** How many of the ids the model wrote. The rest are the prompt. */
  written: number;
  /** The model's doubt at each step of this answer so far. The caller adds the next. */
  doubts: number[];
  /** Whether the model has been pushed out of a loop. The caller sets it. */
  wasPushed: boolean;
}

/** A history as it was last read. */
interface Row {
  length: number;
  last: number | bigint;
  ids: Int32Array;
  hash: number;
  answer: Answer;
}

/** Calls that pass a new array at each step may be this many steps of other calls apart. */
const REMEMBERED = 4096;

const mix = (hash: number, id: number): number => Math.imul(hash ^ id, 0x9e3779b1) ^ (hash >>> 15);

function nextStep(before?: Answer): Answer {
  if (!before) return { written: 0, doubts: [], wasPushed: false };
  const written = before.written + 1;
  // Two answers may branch from one step, as beams do, and then the second needs a record of its own.
  return {
    ...before,
    written,
    doubts: before.doubts.length === written ? before.doubts : before.doubts.slice(0, written),
  };
}

/**
 * Tells answers apart when one processor serves many, in turn or at once. Ids that are an earlier step's plus one go on
 * with its answer, and any others are a new prompt. It returns the answer, and the ids that are in the vocabulary.
 */
export function answerTracker(
  caller: string,
): (history: Ids, vocabulary: number) => Pick<Row, "ids" | "answer"> {
  const { recall } = memoryOf(caller, {});
  const byContent = new Map<string, Answer>();
  // A generator lengthens one array for each row. That separates rows that begin alike, as they do behind an encoder.
  const byArray = new WeakMap<Ids, Row>();

  function read(history: Ids, vocabulary: number): Pick<Row, "ids" | "hash" | "answer"> {
    const row = byArray.get(history);
    const id = Number(history[history.length - 1]);
    const isLonger = row?.length === history.length - 1 && row.last === history[history.length - 2];
    if (isLonger && Number.isInteger(id) && id >= 0 && id < vocabulary) {
      const ids = new Int32Array(row.ids.length + 1).fill(id, -1);
      ids.set(row.ids);
      return { ids, hash: mix(row.hash, id), answer: nextStep(row.answer) };
    }
    const ids = recall(history, vocabulary);
    let hash = 0;
    for (let at = 0; at < ids.length - 1; at++) hash = mix(hash, ids[at]);
    const answer = nextStep(byContent.get(`${ids.length - 1} ${hash}`));
    return { ids, hash: ids.length > 0 ? mix(hash, ids[ids.length - 1]) : 0, answer };
  }

  return (history, vocabulary) => {
    const row = { ...read(history, vocabulary), length: history.length, last: history[history.length - 1] };
    byArray.set(history, row);
    const key = `${row.ids.length} ${row.hash}`;
    // A map keeps the order in which its keys were added, so the first is the stalest.
    byContent.delete(key);
    byContent.set(key, row.answer);
    if (byContent.size > REMEMBERED) byContent.delete(byContent.keys().next().value as string);
    return row;
  };
}
