import { membersOf } from "../constraints/category";
import { includedBy, type Limit, type Quota, visitsAsked } from "../constraints/limit";
import type { Asked } from "../request/schema";
import type { Setting } from "../setting";

/** What a request asks for by name. It comes before every custom. */
export interface Wishes {
  /** True for a place that is included or has a score. */
  isNamed(poi: number): boolean;
  included: Set<number>;
  /** For the places of a category in `atLeast` or `atMost`, the greatest number that it was given. */
  counted: Map<number, number>;
  /** Those of `atLeast`. */
  leasts: Quota[];
  /** Those of `stopFor`. */
  timed: Quota[];
  /** The number of visits in a day, if the request has a length. */
  visits?: number;
  /** The most that a day may take. */
  budget: number;
}

export function wishesOf(asked: Asked, { pois }: Setting, limits: readonly Limit[]): Wishes {
  const included = new Set(includedBy(limits));
  const counted = new Map<number, number>();
  for (const field of ["atLeast", "atMost"] as const) {
    for (const [category, count] of asked[field] ?? []) {
      if (count === 0) continue;
      for (const poi of membersOf(pois, category, field))
        counted.set(poi, Math.max(count, counted.get(poi) ?? 0));
    }
  }
  const quotas = limits.flatMap((limit) => limit.quotas ?? []);
  return {
    isNamed: (poi) => included.has(poi) || (asked.score?.get(poi) ?? pois[poi].score ?? 0) > 0,
    included,
    counted,
    leasts: quotas.filter(({ least, during }) => least && !during),
    timed: quotas.filter(({ during }) => during),
    visits: visitsAsked(limits),
    budget: Math.min(...limits.map(({ minutes }) => minutes ?? Infinity)),
  };
}
