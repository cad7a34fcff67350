import { tooLarge } from "@artrip/core/internal";

/** A little under the longest string that JavaScript allows. */
export const MOST_BYTES = 500 * 2 ** 20;

const MOST = {
  POIs: 200_000,
  visits: 10_000_000,
  "travel times": 10_000_000,
  cells: 50_000_000,
  "rows in a sheet": 500_000,
  keys: 10_000,
};

const ADVICE: Record<keyof typeof MOST, string> = {
  POIs: "Use one city or region at a time",
  visits: "Use a part of it",
  "travel times": "List only the pairs that are near each other",
  cells: "Delete any stray cell far from the table, or save it as CSV",
  "rows in a sheet": "Save it as CSV",
  keys: "Give each row as an object with the same few",
};

export function checkSize(name: string, size: number, verb: "has" | "unpacks to"): void {
  if (size > MOST_BYTES)
    throw tooLarge(`${name} ${verb} over 500 MiB, which is the limit. Use a part of it.`);
}

export function checkCount(name: string, count: number, what: keyof typeof MOST): void {
  if (count > MOST[what])
    throw tooLarge(`${name} has over ${MOST[what]} ${what}, which is the limit. ${ADVICE[what]}.`);
}
