import type { Constraint } from "@artrip/core";
import { reject } from "@artrip/core/internal";
import { checked, field } from "../request/kinds";
import { rule } from "./limit";

const constraintList = checked<readonly Constraint[]>("code", undefined, (caller, name, given) => {
  const isConstraint = (each?: Constraint) => each?.name && (each.bans ?? each.allowsAfter ?? each.accepts);
  if (!Array.isArray(given) || !given.every(isConstraint))
    reject(caller, name, "an array of objects with a name and one of bans, allowsAfter and accepts", given);
});

export const own = rule({
  fields: {
    /** Rules of your own, which each day must keep. They see stops as indices into the model's `pois`. */
    constraints: field(constraintList),
  },
  limitsOf: ({ constraints = [] }, { start, end }, earlier) =>
    constraints.map((constraint) => {
      const length = 2 + (earlier.find((limit) => limit.visits !== undefined)?.visits ?? 1);
      function describe(): string {
        const why = constraint.explain?.([start.poi], { start: start.poi, end: end.poi, length });
        return `the constraint ${constraint.name}${why ? ` (${why.replace(/\.$/, "")})` : ""}`;
      }
      return { field: constraint.name, describe, constraint };
    }),
});
