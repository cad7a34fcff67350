import type { Tensor } from "@tensorflow/tfjs-core";
import { checkId, checkNumber, checkTensor, reject } from "./checks";

/** A list of ids, such as a prompt and what was generated after it. The id `7n` is the id `7`. */
export type Ids = ArrayLike<number | bigint>;

/** The ids generated so far: one list for `[pois]` logits, or one for each row of `[batch, pois]` logits. */
export type History = Ids | readonly Ids[];

/**
 * Which earlier ids count as repeats.
 * @expand
 */
export interface RepeatOptions {
  /** Ids that may always recur, such as a separator. There are none by default. */
  exempt?: readonly (number | bigint)[];
  /** Only the last so many ids count. By default all do. */
  window?: number;
  /** The first so many ids are a prompt, which the model may freely quote. The default is 0. */
  promptLength?: number;
}

export const REPEAT_OPTIONS = ["exempt", "window", "promptLength"] as const;

/** Whether this is an array or a typed array. */
export const isList = (value: unknown): boolean => Array.isArray(value) || ArrayBuffer.isView(value);

/** Checks an option that lists ids. */
export function idSetOf(caller: string, name: string, ids: readonly (number | bigint)[] = []): Set<number> {
  if (!isList(ids)) reject(caller, name, "an array of ids", ids);
  const numbers = Array.from(ids, (id) => (typeof id === "bigint" ? Number(id) : id));
  for (const [index, id] of numbers.entries())
    checkNumber(caller, `${name}[${index}]`, id, "a whole number from 0 up");
  return new Set(numbers);
}

/** What a rule makes of {@link RepeatOptions}. */
export interface Memory {
  exempt: Set<number>;
  /** The part of a history that counts. Ids outside the vocabulary, such as an image's -1, are passed over. */
  recall(history: Ids, vocabulary: number): Int32Array;
}

export function memoryOf(caller: string, { exempt, window, promptLength = 0 }: RepeatOptions): Memory {
  if (window !== undefined) checkNumber(caller, "window", window, "a whole number from 1 up");
  checkNumber(caller, "promptLength", promptLength, "a whole number from 0 up");
  return {
    exempt: idSetOf(caller, "exempt", exempt),
    recall(history, vocabulary) {
      const start = Math.max(promptLength, history.length - (window ?? Infinity));
      const ids = new Int32Array(Math.max(0, history.length - start));
      let count = 0;
      for (let position = start; position < history.length; position++) {
        const item = history[position];
        const id = typeof item === "bigint" ? Number(item) : item;
        if (!Number.isInteger(id)) reject(caller, `history[${position}]`, "a whole number", item);
        if (id >= 0 && id < vocabulary) ids[count++] = id;
      }
      return ids.subarray(0, count);
    },
  };
}

/** Checks one position's logits against their history, and returns a list of ids for each row. */
export function historyRows(caller: string, logits: Tensor, history: History): readonly Ids[] {
  checkTensor(caller, "logits", logits, ["batch", "pois"], ["pois"]);
  const rows = (logits.rank === 1 ? [history] : history) as Ids[];
  const count = logits.rank === 1 ? 1 : logits.shape[0];
  if (!Array.isArray(rows) || rows.length !== count || !rows.every(isList)) {
    const expected = logits.rank === 1 ? "an array of ids" : `${count} arrays of ids, one a row`;
    reject(caller, "history", expected, history);
  }
  // A negative id is padding or a placeholder. One past the end shows that the history is not these logits'.
  const pois = logits.shape[logits.rank - 1];
  for (const id of rows.flatMap((row) => Array.from(row))) {
    if (id >= pois) checkId(caller, "each item of history", Number(id), pois);
  }
  return rows;
}
