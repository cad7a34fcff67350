// How much each kind of text may repeat.

import type { Allowance } from "./cycles";
import { BRACE, HEADING, kindOf, MARKUP, NEW_LINE, NUMBER, SENTENCE_ENDS, WORD } from "./words";

type Style = "prose" | "lines" | "code" | "values";

function styleOf(block: Int32Array): Style {
  const counts = [0, 0, 0, 0];
  for (const symbol of block) counts[kindOf(symbol)]++;
  const isPadding = block.length <= 3 && counts[MARKUP] > 1;
  if (counts[WORD] < 0.1 * block.length || isPadding) return "values";
  if (counts[WORD] < 3 * counts[MARKUP] + counts[NUMBER] || counts[WORD] < 0.2 * block.length) return "code";
  if (block.includes(BRACE)) return "code";
  const isAlone = (symbol: number, at: number) =>
    symbol === NEW_LINE && block.at(at - 1) !== NEW_LINE && block[(at + 1) % block.length] !== NEW_LINE;
  if (!block.some(isAlone)) return "prose";
  return counts[WORD] <= 8 * counts[MARKUP] ? "code" : "lines";
}

/** Songs repeat their lines, code and data whole records, and a grid or a ruler one value. */
export function allowanceOf(block: Int32Array, onlyCounts: boolean): Allowance {
  const style = styleOf(block);
  if (style === "values") return { weight: 240, variants: Infinity };
  if (style === "code") return { weight: 80, variants: 100 };
  const weight = style === "prose" ? 24 : 48;
  // Nobody numbers one sentence six times, but a week's opening hours differ in one word seven times.
  const isSentence = block.length > 9 && block.some((symbol) => SENTENCE_ENDS.has(symbol));
  if (onlyCounts && isSentence) return { weight, variants: 4 };
  if (style === "lines") return { weight, variants: Math.max(12, 80 / block.length) };
  return { weight, variants: Math.min(8, Math.max(4, 128 / block.length)) };
}

/** Only this has no reason to stay among the same few words or sentences. A manual's sections have. */
export const isPlainProse = (block: Int32Array): boolean =>
  styleOf(block) === "prose" &&
  block.filter((symbol) => kindOf(symbol) === MARKUP || symbol === HEADING).length < 0.02 * block.length;

/** A new value, or a new name in code, is what a list of data is for. */
export const isProgress = (symbols: Int32Array, at: number): boolean =>
  kindOf(symbols[at]) !== WORD || kindOf(symbols[at - 1]) === MARKUP || kindOf(symbols[at + 1]) === MARKUP;
