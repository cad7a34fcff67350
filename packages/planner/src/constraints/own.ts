import type { Constraint } from "@artrip/core";
import { checkConstraints } from "@artrip/core/internal";
import { field, type Kind } from "../request/kinds";
import { builtIn, visitsAsked } from "./limit";

const constraintList: Kind<readonly Constraint[], readonly Constraint[]> = {
  type: "code",
  read(given, _, { caller, pois }) {
    checkConstraints(caller, given, pois.length);
    return given;
  },
};

export const own = builtIn({
  fields: {
    /** Rules of your own. They see stops as indices into the model's `pois`, and one day at a time. */
    constraints: field(constraintList),
  },
  limitsOf: ({ constraints = [] }, { start, end }, earlier) =>
    constraints.map((constraint) => {
      const query = { start: start.poi, end: end.poi, length: 2 + (visitsAsked(earlier) ?? 1) };
      function describe(): string {
        const why = constraint.explain?.([start.poi], query);
        return `the constraint ${constraint.name}${why ? ` (${why.replace(/\.$/, "")})` : ""}`;
      }
      // Only these parts are taken, since the object may hold data of its own under a name such as `minutes`.
      const { name, include, exclude, bans, allowsAfter, accepts } = constraint;
      return {
        name,
        describe,
        include,
        exclude,
        bans: bans?.bind(constraint),
        allowsAfter: allowsAfter?.bind(constraint),
        accepts: accepts?.bind(constraint),
      };
    }),
});
