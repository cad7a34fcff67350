import { badFile } from "@artrip/core/internal";
import { elementRows, featureRow, type Item } from "./geo";
import { type Grid, HEADER_ROWS, UNREADABLE } from "./grid";
import { checkCount } from "./limits";

const isItem = (value: unknown): value is Item =>
  typeof value === "object" && value !== null && !Array.isArray(value);
/** Anything deeper is one cell. */
const DEEPEST = 100;

export const isJson = (text: string): boolean => /^\s*(\{|\[\s*[{[\]])/.test(text);

export function parsedJson(json: string, where: string): unknown {
  try {
    return JSON.parse(json);
  } catch (error) {
    throw badFile(`${where} is not valid JSON: ${(error as Error).message.replace(/\s+/g, " ")}.`);
  }
}

/** The lists of objects that are nearest to the top, as in `{ "response": { "items": […] } }`. */
function listsIn(wrappers: Item[], depth = 0): unknown[][] {
  const values = wrappers.flatMap((wrapper) => Object.values(wrapper));
  const lists = values.filter((value): value is unknown[] => Array.isArray(value) && isItem(value[0]));
  return lists.length > 0 || values.length === 0 || depth > DEEPEST
    ? lists
    : listsIn(values.filter(isItem), depth + 1);
}

const isFeature = (item: unknown): boolean =>
  isItem(item) && "geometry" in item && ("properties" in item || item.type === "Feature");

/** The items of a list, of an object that holds one list of objects, or of JSON Lines. An empty line is `undefined`. */
function itemsOf(path: string, text: string): { items: unknown[]; unit: string } {
  if (/^\s*\{.*\}[ \t]*[\r\n]\s*\S/.test(text)) {
    const items = text
      .split(/\r\n?|\n/)
      .map((line, index) => (line.trim() ? parsedJson(line, `${path}, line ${index + 1}`) : undefined));
    return { items: items.at(-1) === undefined ? items.slice(0, -1) : items, unit: "line" };
  }
  const whole = parsedJson(text, path) as Item | unknown[];
  if (Array.isArray(whole)) return { items: whole, unit: "item" };
  if (Array.isArray(whole.features)) return { items: whole.features, unit: "feature" };
  if (Array.isArray(whole.elements) && /^(node|way|relation)$/.test(whole.elements[0]?.type))
    return { items: elementRows(whole.elements), unit: "element" };
  const lists = isFeature(whole) ? [] : listsIn([whole]);
  if (lists.length > 1)
    throw badFile(`${path} holds ${lists.length} lists. Save the one to read in a file of its own.`);
  return { items: lists[0] ?? [whole], unit: "item" };
}

/** Nested objects become columns such as `venue.location.lat`. */
function eachField(item: Item, visit: (key: string, value: unknown) => void, prefix = "", depth = 0): void {
  for (const key in item) {
    const value = item[key];
    if (isItem(value) && depth < DEEPEST) eachField(value, visit, `${prefix}${key}.`, depth + 1);
    else visit(prefix + key, value);
  }
}

/** Follows a path such as `venue.categories[0].name`. */
const valueAt = (item: unknown, path: string): unknown =>
  (path.match(/[^.[\]]+/g) ?? []).reduce((value: unknown, key) => (value as Item | undefined)?.[key], item);

function cellOf(value: unknown): string {
  if (typeof value === "string") return value.trim();
  if (typeof value === "number")
    return Number.isInteger(value) && !Number.isSafeInteger(value) ? UNREADABLE : String(value);
  try {
    return value === null ? "" : (JSON.stringify(value) ?? "");
  } catch {
    // It is nested too deeply for the stack.
    return UNREADABLE;
  }
}

/** `chosen` are the columns that the user named. Only they can lead into a list. */
export function jsonGrid(path: string, text: string, chosen: string[] = []): Grid {
  const { items: raw, unit } = itemsOf(path, text);
  const where = (place: number) => `${unit} ${place + 1}`;
  const columns = new Map<string, number>();
  const add = (key: string) => columns.has(key) || columns.set(key, columns.size);
  const items = raw.map((item = {}, place) => {
    if (!isItem(item))
      throw badFile(`${path}, ${where(place)}: expected an object with a key for each column.`);
    const row = isFeature(item) ? featureRow(item) : item;
    eachField(row, add);
    checkCount(path, columns.size, "keys");
    return row;
  });
  const intoLists = chosen.filter(
    (name) =>
      /[.[]\d/.test(name) && !columns.has(name) && items.some((item) => valueAt(item, name) !== undefined),
  );
  intoLists.forEach(add);

  function eachOf(some: Item[], visit: (cells: string[], place: number) => void): void {
    // Map data has thousands of keys and a few in each row, so one list of cells serves all rows.
    const cells = new Array<string>(columns.size).fill("");
    const filled: number[] = [];
    function fill(key: string, value: unknown): void {
      const column = columns.get(key) as number;
      cells[column] = cellOf(value);
      filled.push(column);
    }
    some.forEach((item, place) => {
      eachField(item, fill);
      for (const name of intoLists) fill(name, valueAt(item, name));
      visit(cells, place);
      while (filled.length > 0) cells[filled.pop() as number] = "";
    });
  }
  const sample: string[][] = [];
  eachOf(items.slice(0, HEADER_ROWS), (cells) => sample.push([...cells]));
  const each: Grid["each"] = (visit) => eachOf(items, visit);
  const isMap = raw.some(isFeature);
  return { header: [...columns.keys()], hasHeader: true, titleLines: 0, isMap, sample, where, each };
}
