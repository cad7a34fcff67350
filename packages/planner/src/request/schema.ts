// The one description of a request. Its type, its checks, the command's flags and a queries file's columns come from here.

import { checkOptions } from "@artrip/core/internal";
import { budget } from "../constraints/budget";
import { categoryLimits } from "../constraints/category-limits";
import { exclude } from "../constraints/exclude";
import { include } from "../constraints/include";
import { length } from "../constraints/length";
import type { Limit } from "../constraints/limit";
import { openingHours } from "../constraints/opening-hours";
import { own } from "../constraints/own";
import { stopFor } from "../constraints/stop-for";
import { strays } from "../constraints/strays";
import { visited } from "../constraints/visited";
import type { Setting } from "../setting";
import { BASIC_FIELDS } from "./basics";
import type { Coordinates, Field, Given, Naming, Values } from "./kinds";

/** The built-in constraints. A new one is a file in `constraints/`, and its name here. */
const BUILT_INS = [
  length,
  budget,
  include,
  exclude,
  visited,
  strays,
  categoryLimits,
  stopFor,
  openingHours,
  own,
] as const;

type FieldsOf<BuiltIns> = BuiltIns extends readonly [{ fields: infer Own }, ...infer Rest]
  ? Own & FieldsOf<Rest>
  : unknown;
type Fields = typeof BASIC_FIELDS & FieldsOf<typeof BUILT_INS>;

const { start, end, ...others } = BASIC_FIELDS;
export const FIELDS: Record<string, Field> = Object.assign(
  { start, end },
  ...BUILT_INS.map((each) => each.fields),
  others,
);
const NAMES = Object.keys(FIELDS);

/**
 * What a traveller asks for, in the data's own terms. POIs are ids or names. Each field has the name of its flag and
 * of its column in a queries file, and a list may be given as the same text, such as `"Castle,Zoo"` or `"Museum=2"`.
 */
export interface TripRequest extends Given<Fields> {
  /** Where each day begins: a POI, or coordinates such as `"55.86,-4.25"`. */
  start: string | Coordinates;
}

/** A request that has been checked. POIs are indices. */
export type Asked = Values<Fields>;

export function readRequest(request: object, naming: Naming): Asked {
  checkOptions(naming.caller, request as Record<string, unknown>, NAMES);
  const asked: Record<string, unknown> = {};
  for (const [name, given] of Object.entries(request))
    if (given !== undefined) asked[name] = FIELDS[name].read(given as never, name, naming);
  return asked;
}

export function limitsOf(asked: Asked, setting: Setting): Limit[] {
  const limits: Limit[] = [];
  for (const each of BUILT_INS) limits.push(...each.limitsOf(asked, setting, limits));
  return limits;
}
