import { InputError, type Poi } from "@artrip/core";
import { append } from "@artrip/core/internal";
import { distance } from "fastest-levenshtein";

/** Finds POIs by id or name. An id is matched exactly and comes first; a name in any letter case and with or without accents. */
export interface PoiFinder {
  /** The POI's index. An unknown or ambiguous text is an {@link InputError} about `field` that offers near matches. */
  find(text: string, field?: string): number;
  /** The ids of a list separated by commas. A comma inside a POI's name or id does not separate. */
  split(list: string, field?: string): string[];
  /** The indices of the POIs whose id, name or category holds every word of a text. */
  search(words: string): number[];
}

const SUGGESTIONS = 3;
const finders = new WeakMap<readonly Poi[], PoiFinder>();

const folded = (text: string): string =>
  text
    .normalize("NFKD")
    .replace(/\p{M}/gu, "")
    .toLowerCase()
    .replace(/[\s_]+/g, " ")
    .trim();
const label = ({ id, name }: Poi): string => (name === undefined ? `"${id}"` : `"${name}" (id ${id})`);

function unknown(text: string, pois: readonly Poi[], field?: string): InputError {
  const wanted = folded(text).slice(0, 100);
  const remoteness = (other: string) =>
    wanted.length > 2 && other.includes(wanted) ? 0 : distance(wanted, other);
  const nearest = pois
    .map((poi) => ({
      poi,
      remoteness: Math.min(...[poi.id, poi.name ?? poi.id].map((other) => remoteness(folded(other)))),
    }))
    .sort((a, b) => a.remoteness - b.remoteness)
    .slice(0, SUGGESTIONS);
  return new InputError(
    `There is no POI "${text}". The nearest are ${nearest.map(({ poi }) => label(poi)).join(", ")}.`,
    { code: "unknown-name", field },
  );
}

function finderOf(pois: readonly Poi[]): PoiFinder {
  const byId = new Map(pois.map(({ id }, index) => [id, index]));
  let byName: Map<string, number[]> | undefined;
  function matches(text: string): number[] {
    if (byId.has(text)) return [byId.get(text) as number];
    if (!byName) {
      byName = new Map();
      for (const [index, { name }] of pois.entries()) {
        const key = folded(name ?? "");
        if (key) append(byName, key, index);
      }
    }
    const alike = byName.get(folded(text)) ?? [];
    const exact = alike.filter((index) => pois[index].name === text);
    return exact.length > 0 ? exact : alike;
  }
  function find(given: string, field?: string): number {
    const text = String(given);
    const found = matches(text);
    if (found.length === 0) throw unknown(text, pois, field);
    if (found.length === 1) return found[0];
    const ids = found.slice(0, 10).map((index) => pois[index].id);
    throw new InputError(`${found.length} POIs are called "${text}". Use an id: ${ids.join(", ")}.`, {
      field,
    });
  }
  function split(list: string, field?: string): string[] {
    const pieces = list.split(",");
    const ids: string[] = [];
    while (pieces.length > 0) {
      const joined = (count: number) => pieces.slice(0, count).join(",").trim();
      let count = Math.min(pieces.length, 8);
      while (count > 1 && matches(joined(count)).length === 0) count--;
      ids.push(pois[find(joined(count), field)].id);
      pieces.splice(0, count);
    }
    return ids;
  }
  function search(words: string): number[] {
    const wanted = folded(words).split(" ");
    return [...pois.keys()].filter((poi) => {
      const { id, name = "", category = "" } = pois[poi];
      const text = folded(`${id} ${name} ${category}`);
      return wanted.every((word) => text.includes(word));
    });
  }
  return { find, split, search };
}

/**
 * The finder of a catalogue. It is made once for each list.
 *
 * @param pois - A model's or a dataset's `pois`.
 * @example
 * ```js
 * poiFinder([{ id: "7", name: "Café Royal" }]).find("cafe royal"); // => 0
 * ```
 */
export function poiFinder(pois: readonly Poi[]): PoiFinder {
  if (!finders.has(pois)) finders.set(pois, finderOf(pois));
  return finders.get(pois) as PoiFinder;
}
