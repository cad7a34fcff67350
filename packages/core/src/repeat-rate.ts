import { checkNumber, checkOptions, reject } from "./checks";
import { isList } from "./history";

/**
 * How much some sequences repeat themselves: the share of their n-grams that occurred earlier in the same sequence.
 * An n-gram is a run of `n` items in a row. The n-grams of all sequences are pooled, so a long sequence counts for more.
 *
 * @param sequences - Lists of ids or of words, without padding. The id `7n` is the id `7`.
 * @param options - The length of the runs to count.
 * @returns A share from 0 to 1. It is 0 if no sequence has `n` items.
 * @example
 * ```js
 * repeatRate([[1, 2, 1, 2]]); // => 0.5
 * repeatRate([["to", "be", "or", "not", "to", "be"]], { n: 2 }); // => 0.2
 * ```
 */
export function repeatRate(
  sequences: readonly ArrayLike<number | bigint | string>[],
  options: {
    /** The default is 1, which suits lists of items. For text, take a few words' worth. */
    n?: number;
  } = {},
): number {
  checkOptions("repeatRate", options, ["n"]);
  const { n = 1 } = options;
  checkNumber("repeatRate", "n", n, "a whole number from 1 up");
  if (!Array.isArray(sequences)) reject("repeatRate", "sequences", "an array of arrays of ids", sequences);

  let [total, distinct] = [0, 0];
  for (const [index, sequence] of sequences.entries()) {
    const keys = keysOf(sequence, `sequences[${index}]`);
    const grams = keys.slice(n - 1).map((_, start) => keys.slice(start, start + n).join());
    total += grams.length;
    distinct += new Set(grams).size;
  }
  return total === 0 ? 0 : (total - distinct) / total;
}

/** Words are quoted, so that a comma inside one cannot pass for the gap between two. */
function keysOf(sequence: ArrayLike<unknown>, name: string): string[] {
  if (!isList(sequence)) reject("repeatRate", name, "an array of ids", sequence);
  return Array.from(sequence, (item, position) => {
    if (typeof item === "string") return JSON.stringify(item);
    if (typeof item === "bigint" || Number.isInteger(item)) return String(item);
    return reject("repeatRate", `${name}[${position}]`, "a whole number or a string", item);
  });
}
