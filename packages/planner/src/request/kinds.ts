// The kinds of value that a request's fields have. Each takes the text of a flag or a cell, or a value from code.

import type { Poi } from "@artrip/core";
import { checkChoice, checkNumber, checkWhole, reject } from "@artrip/core/internal";

/** How a request refers to places: by index in `planTrip`, and by id or name in `recommend`. */
export interface Naming {
  /** What errors start with. */
  caller: string;
  pois: readonly Poi[];
  /** One POI's index. */
  find(given: unknown, field: string): number;
  /** The indices in a text that lists POIs with commas. */
  split(list: string, field: string): number[];
  /** What the caller's own functions are given for a POI. */
  keyOf(poi: number): string | number;
}

/** Checks what was given for a field, and turns it into the value that the planner works with. */
export interface Kind<Given, Value> {
  /** How a flag or a cell holds it. A `list` may be given several times, and `code` has no text form. */
  type: "text" | "number" | "time" | "list" | "switch" | "code";
  /** What help calls the value, such as `n`. */
  placeholder?: string;
  read(given: Given, field: string, naming: Naming): Value;
}

/** A part of a request. */
export interface Field<Given = never, Value = unknown> extends Kind<Given, Value> {
  /** For the command's help. A field without it is for code only. */
  help?: string;
  /** Other headers that its column may have, in lower case and separated by spaces. */
  aliases?: string;
  /** Headers that may mean it, but in other units or forms. They are refused, with this field as the suggestion. */
  resembles?: string;
}

export const field = <Given, Value>(
  kind: Kind<Given, Value>,
  help?: string,
  headers?: Pick<Field, "aliases" | "resembles">,
): Field<Given, Value> => ({ ...kind, help, ...headers });

/** What a caller may give for some fields. */
export type Given<Fields> = {
  [Name in keyof Fields]?: Fields[Name] extends Kind<infer Input, unknown> ? Input : never;
};

/** The same, once it has been read. */
export type Values<Fields> = {
  [Name in keyof Fields]?: Fields[Name] extends Kind<never, infer Value> ? Value : never;
};

/** A kind whose values are used as they come. */
export function checked<Value>(
  type: Kind<Value, Value>["type"],
  placeholder: string | undefined,
  check: (caller: string, field: string, given: Value) => void,
): Kind<Value, Value> {
  return {
    type,
    placeholder,
    read(given, name, { caller }) {
      check(caller, name, given);
      return given;
    },
  };
}

export const wholeNumber = (least: number, most = Number.MAX_SAFE_INTEGER): Kind<number, number> =>
  checked("number", "n", (caller, name, given) => checkWhole(caller, name, given, least, most));

export const amount: Kind<number, number> = checked("number", "n", (caller, name, given) =>
  checkNumber(caller, name, given, "a finite number from 0 up"),
);

export const yesOrNo: Kind<boolean, boolean> = checked("switch", undefined, (caller, name, given) =>
  checkChoice(caller, name, given, [true, false]),
);

export const text = (placeholder: string): Kind<string, string> =>
  checked("text", placeholder, (caller, name, given) => {
    if (typeof given !== "string") reject(caller, name, "a string", given);
  });

export const oneOf = <Choice extends string>(...choices: Choice[]): Kind<Choice, Choice> => ({
  type: "text",
  placeholder: "name",
  read(given, name, { caller }) {
    const choice = (typeof given === "string" ? given.toLowerCase() : given) as Choice;
    checkChoice(caller, name, choice, choices);
    return choice;
  },
});

/** A spot on the map that need not be a POI, such as a hotel. */
export interface Coordinates {
  /** Latitude in degrees. */
  lat: number;
  /** Longitude in degrees. */
  lon: number;
}

const COORDINATES = /^\s*([+-]?\d+(?:\.\d+)?)\s*,\s*([+-]?\d+(?:\.\d+)?)\s*$/;

export const placeOrCoordinates: Kind<string | Coordinates, number | Coordinates> = {
  type: "text",
  placeholder: "poi|lat,lon",
  read(given, name, naming) {
    const match = typeof given === "string" && COORDINATES.exec(given);
    const isSpot = match ? !naming.pois.some(({ id }) => id === given) : typeof given === "object" && given;
    if (!isSpot) return naming.find(given, name);
    const { lat, lon } = match ? { lat: Number(match[1]), lon: Number(match[2]) } : (given as Coordinates);
    if (Number.isFinite(lat) && Number.isFinite(lon) && Math.abs(lat) <= 90 && Math.abs(lon) <= 180)
      return { lat, lon };
    const form = match
      ? "a latitude (±90) and then a longitude (±180)"
      : "{ lat, lon } in degrees (±90, ±180)";
    return reject(naming.caller, name, `a POI, or ${form}`, given);
  },
};

export const places: Kind<readonly string[] | string, number[]> = {
  type: "list",
  placeholder: "pois",
  read(given, name, naming) {
    if (typeof given === "string") return [...new Set(naming.split(given, name))];
    if (!Array.isArray(given)) reject(naming.caller, name, "an array of POIs", given);
    return [...new Set(given.map((poi) => naming.find(poi, name)))];
  },
};

/** `"Museum=2,Park=1"`, or `{ Museum: 2, Park: 1 }`. A name may hold commas, and in an object have several values. */
export function pairs<Item, Value>(
  item: Kind<Item, Value>,
  placeholder: string,
  example: string,
): Kind<Readonly<Record<string, Item | readonly Item[]>> | string, [string, Value][]> {
  function entriesIn(list: string): [string, unknown][] | undefined {
    const pieces = list.split("=");
    const entries: [string, unknown][] = [];
    let name = pieces[0];
    for (const piece of pieces.slice(1)) {
      const [value, ...rest] = piece.split(",").map((part, at) => (at === 0 ? part.trim() : part));
      if (!name.trim() || !value) return undefined;
      entries.push([name.trim(), item.type === "number" && !Number.isNaN(+value) ? +value : value]);
      name = rest.join(",");
    }
    return name.trim() || entries.length === 0 ? undefined : entries;
  }
  return {
    type: "list",
    placeholder,
    read(given, name, naming) {
      // An array or a Map would pass for an object, and be misread.
      const isObject = Object.prototype.toString.call(given) === "[object Object]";
      const entries = typeof given === "string" ? entriesIn(given) : isObject && Object.entries(given);
      if (!entries) return reject(naming.caller, name, `names with values, such as "${example}"`, given);
      return entries.flatMap(([key, values]) =>
        [values].flat().map((value): [string, Value] => [key, item.read(value as Item, name, naming)]),
      );
    },
  };
}
