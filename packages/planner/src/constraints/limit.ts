import type { Constraint, Poi } from "@artrip/core";
import type { LeftOut } from "../itinerary";
import type { Field, Values } from "../request/kinds";
import { nameOf, type Setting } from "../setting";

/** Spans of minutes since a day's start, in order and apart, laid flat: `[from, to, from, to, …]`. */
export type Spans = readonly number[];

/** Bounds on how many visits go to some group of places. */
export interface Quota {
  has(poi: number): boolean;
  least?: number;
  most?: number;
  /** True if it counts over the whole plan, and not within each day. */
  isForPlan?: boolean;
  /** Present if a visit counts only when it begins within one of a day's spans. No visit counts for two such quotas. */
  during?(day: number): Spans;
}

/**
 * A constraint with further terms, of time and of number, that the searches can check without going over the whole
 * route. Its name is the field at fault if no plan can keep it.
 */
export interface Limit extends Constraint {
  /** What it asks, with its numbers, such as `atMost (2 of "Museum" a day)`. */
  describe(): string;
  /** The most that a day may take. */
  minutes?: number;
  /** The exact number of visits in a day. The start, and an end that was given, are no visits. */
  visits?: number;
  quotas?: Quota[];
  /** When a visit may begin, if not at any time. `isAskedFor` says that the request has set this visit's time. */
  beginnings?(poi: number, day: number, stay: number, isAskedFor?: boolean): Spans | undefined;
  /** True for a POI that may be visited only for a quota that has times. */
  isTimedOnly?(poi: number): boolean;
  /** True for a POI that does not compete with the sights, as a restaurant does not. */
  isAside?(poi: number): boolean;
  /** Changes what the model says that a POI is worth. A good stop is worth about 1. */
  taste?(poi: number, worth: number): number;
  /** The limits that take its place if no plan can keep it. */
  givesWayTo?: Limit[];
  /** True if it bars places only for being far away. */
  isByDistance?: boolean;
  /** What the result is to say of the places that it bars. */
  leftOut?: LeftOut[];
}

/** A built-in constraint: the fields that it adds to a request, and the limits that their values set. */
export interface BuiltIn<Fields extends Record<string, Field>> {
  fields: Fields;
  /** `earlier` has the limits of those before this one in the table. */
  limitsOf(asked: Values<Fields>, setting: Setting, earlier: readonly Limit[]): Limit[];
}

export const builtIn = <Fields extends Record<string, Field>>(made: BuiltIn<Fields>): BuiltIn<Fields> => made;

/** The POIs that must be visited. */
export const includedBy = (limits: readonly Limit[]): number[] =>
  limits.flatMap((limit) => limit.include ?? []);

export const visitsAsked = (limits: readonly Limit[]): number | undefined =>
  limits.find((limit) => limit.visits !== undefined)?.visits;

/** The first few, for a message. */
export function listed(items: readonly string[]): string {
  return items.length > 5 ? `${items.slice(0, 4).join(", ")} and ${items.length - 4} more` : items.join(", ");
}

/** The limit, if any is needed, that keeps some POIs in a plan or out of it. */
export function listing(
  name: string,
  list: "include" | "exclude",
  indices: number[],
  pois: readonly Poi[],
  what = name,
): Limit[] {
  const describe = () => `${what} (${listed(indices.map((poi) => nameOf(pois[poi])))})`;
  return indices.length > 0 ? [{ name, describe, [list]: indices }] : [];
}
