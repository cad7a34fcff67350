import { InputError } from "@artrip/core";
import type { Grid } from "./grid";

type Item = Record<string, unknown>;

const isItem = (value: unknown): value is Item =>
  typeof value === "object" && value !== null && !Array.isArray(value);
const MOST_KEYS = 1000;

/** The items of a list, of an object that holds one list of objects, or of JSON Lines. An empty line is `undefined`. */
function itemsOf(path: string, text: string): { items: unknown[]; unit: string } {
  const parse = (json: string, where: string) => {
    try {
      return JSON.parse(json);
    } catch (error) {
      throw new InputError(`${where} is not valid JSON: ${(error as Error).message}.`);
    }
  };
  if (/^\s*\{.*\}[ \t]*[\r\n]\s*\S/.test(text)) {
    const items = text
      .split(/\r\n?|\n/)
      .map((line, index) => (line.trim() ? parse(line, `${path}, line ${index + 1}`) : undefined));
    return { items: items.at(-1) === undefined ? items.slice(0, -1) : items, unit: "line" };
  }
  const whole = parse(text, path);
  const lists = Array.isArray(whole)
    ? [whole]
    : Object.values(whole).filter((value) => Array.isArray(value) && isItem(value[0]));
  if (lists.length > 1)
    throw new InputError(`${path} holds ${lists.length} lists. Save the one to read in a file of its own.`);
  return { items: (lists[0] as unknown[]) ?? [whole], unit: "item" };
}

/** One level of nesting becomes columns such as `venue.id`. */
function eachField(item: Item, visit: (key: string, value: unknown) => void): void {
  for (const key in item) {
    const value = item[key];
    if (isItem(value)) for (const inner in value) visit(`${key}.${inner}`, value[inner]);
    else visit(key, value);
  }
}

/** Stands for a whole number that JSON could not hold exactly, so that it fails only if its column is used. */
export const INEXACT_NUMBER = "\0inexact";

function cellOf(value: unknown): string {
  if (typeof value === "number")
    return Number.isInteger(value) && !Number.isSafeInteger(value) ? INEXACT_NUMBER : String(value);
  if (value === null) return "";
  return typeof value === "string" ? value.trim() : JSON.stringify(value);
}

export function jsonGrid(path: string, text: string): Grid {
  const { items, unit } = itemsOf(path, text);
  const where = (place: number) => `${unit} ${place + 1}`;
  const columns = new Map<string, number>();
  items.forEach((item, place) => {
    if (item !== undefined && !isItem(item))
      throw new InputError(`${path}, ${where(place)}: expected an object with a key for each column.`);
    eachField(item ?? {}, (key) => columns.has(key) || columns.set(key, columns.size));
    if (columns.size > MOST_KEYS)
      throw new InputError(
        `${path} has over ${MOST_KEYS} different keys. Give each row as an object with the same few.`,
      );
  });
  return {
    header: [...columns.keys()],
    titleLines: 0,
    where,
    each(visit) {
      items.forEach((item, place) => {
        const cells = new Array<string>(columns.size).fill("");
        eachField((item ?? {}) as Item, (key, value) => {
          cells[columns.get(key) as number] = cellOf(value);
        });
        visit(cells, place);
      });
    },
  };
}
