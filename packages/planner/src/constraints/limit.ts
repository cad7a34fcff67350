import { type Constraint, InputError } from "@artrip/core";
import type { Field, Values } from "../request/kinds";
import type { Setting } from "../setting";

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

/** What one constraint asks of a plan, in terms that the searches can check quickly. */
export interface Limit {
  /** The field at fault if no plan can keep it. */
  field: string;
  /** What it asks, with its numbers, such as `atMost (2 of "Museum" a day)`. */
  describe(): string;
  /** The most that a day may take. */
  minutes?: number;
  /** The exact number of visits in a day. The start, and an end that was given, are no visits. */
  visits?: number;
  /** POIs that may not be visited. */
  barred?: readonly number[];
  /** POIs that must be. */
  required?: readonly number[];
  quotas?: Quota[];
  /** When a visit may begin, if not at any time. */
  beginnings?(poi: number, day: number, stay: number): Spans | undefined;
  /** Whatever the terms above cannot say. It is checked by replaying each day, which is slower. */
  constraint?: Constraint;
}

/** A built-in constraint: the fields that it adds to a request, and the limits that their values set. */
export interface Rule<Fields extends Record<string, Field>> {
  fields: Fields;
  /** `earlier` has the limits of the rules before this one in the table. */
  limitsOf(asked: Values<Fields>, setting: Setting, earlier: readonly Limit[]): Limit[];
}

export const rule = <Fields extends Record<string, Field>>(made: Rule<Fields>): Rule<Fields> => made;

export const unmet = (field: string, message: string): InputError =>
  new InputError(message, { code: "infeasible", field });

/** The first few, for a message. */
export function listed(items: readonly string[]): string {
  return items.length > 5 ? `${items.slice(0, 4).join(", ")} and ${items.length - 4} more` : items.join(", ");
}
