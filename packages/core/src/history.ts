import type { Tensor } from "@tensorflow/tfjs-core";
import { checkId, checkNumber, checkTensor, reject } from "./checks";

/** The ids generated so far: one list for `[pois]` logits, or one for each row of `[batch, pois]` logits. */
export type History = readonly number[] | readonly (readonly number[])[];

/**
 * Which earlier ids count as repeats.
 * @expand
 */
export interface RepeatOptions {
  /** Ids that may always recur, such as a separator. There are none by default. */
  exempt?: readonly number[];
  /** Only the last so many ids count. By default all do. */
  window?: number;
}

export function checkRepeatOptions(caller: string, { exempt = [], window }: RepeatOptions): void {
  if (!Array.isArray(exempt)) reject(caller, "exempt", "an array of ids", exempt);
  for (const [index, id] of exempt.entries())
    checkNumber(caller, `exempt[${index}]`, id, "a whole number from 0 up");
  if (window !== undefined) checkNumber(caller, "window", window, "a whole number from 1 up");
}

/** The ids that would be repeats if they came next. */
export function repeatsIn(
  history: readonly number[],
  { exempt = [], window = Infinity }: RepeatOptions,
): Set<number> {
  const repeats = new Set(history.slice(-window));
  for (const id of exempt) repeats.delete(id);
  return repeats;
}

/** Checks one position's logits against their history, and returns a list of ids for each row. */
export function historyRows(
  caller: string,
  logits: Tensor,
  history: History,
): readonly (readonly number[])[] {
  checkTensor(caller, "logits", logits, ["batch", "pois"], ["pois"]);
  const rows = (logits.rank === 1 ? [history] : history) as number[][];
  const count = logits.rank === 1 ? 1 : logits.shape[0];
  if (!Array.isArray(rows) || rows.length !== count || !rows.every(Array.isArray)) {
    reject(
      caller,
      "history",
      logits.rank === 1 ? "an array of ids" : `${count} arrays of ids, one a row`,
      history,
    );
  }
  for (const id of rows.flat()) checkId(caller, "each item of history", id, logits.shape[logits.rank - 1]);
  return rows;
}

/** Whether this is an array or a typed array. */
export const isList = (value: unknown): boolean => Array.isArray(value) || ArrayBuffer.isView(value);
