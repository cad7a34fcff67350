/** How pandas, R, databases and people write that there is no value. */
export const isBlank = (cell: string): boolean => /^(nan|nat|#?n\/?a|null|none|\\N|[-–—])$/i.test(cell);

/** Reads one cell, and gives the problem in words if it cannot. */
export type NumberReader = (cell: string, least?: number, most?: number) => number | string;

const COMMA_DECIMAL = /^[+-]?(\d+,(\d{1,2}|\d{4,})|0,\d+)$/;

/**
 * Takes a decimal point or a decimal comma. A file's first rows show which it has, and so whether `1,234` and `1.234`
 * might be thousands. If they might, they are refused.
 */
export function numberReader(sample: string[][]): NumberReader {
  const hasCommas = sample.some((cells) => cells.some((cell) => COMMA_DECIMAL.test(cell)));
  const grouped = hasCommas ? /^[1-9]\d{0,2}\.\d{3}$/ : /^[1-9]\d{0,2},\d{3}$/;
  return (cell, least = -Infinity, most = Infinity) => {
    const value = /^[+-]?[\d.,]+(e[+-]?\d+)?$/i.test(cell) ? Number(cell.replace(",", ".")) : Number.NaN;
    if (!(Number.isFinite(value) && value >= least && value <= most))
      return `is not a number${least > -Infinity ? ` from ${least} ${most < Infinity ? `to ${most}` : "up"}` : ""}`;
    if (1000 * value <= most && grouped.test(cell))
      return `could be ${value} or ${Math.round(1000 * value)}. Write it with no thousands separator, or with a fourth decimal`;
    return value;
  };
}
