import { infeasible } from "@artrip/core/internal";
import { field, pairs, wholeNumber } from "../request/kinds";
import { membersOf } from "./category";
import { builtIn, type Limit } from "./limit";

const counts = pairs(wholeNumber(0), "category=n", "Museum=2,Park=1");

export const categoryLimits = builtIn({
  fields: {
    /** The most visits of a category in each day, such as `{ Museum: 2 }`. */
    atMost: field(counts, "the most visits of a category in a day, such as Museum=2"),
    /** The fewest visits of a category in each day, such as `{ Park: 1 }`. */
    atLeast: field(counts, "the fewest visits of a category in a day, such as Park=1"),
  },
  limitsOf({ atMost = [], atLeast = [] }, { pois, days }) {
    /** A search would try a great many days before it found out what counting shows. */
    function checkRoomFor(members: Set<number>, category: string, least: number): void {
      for (const [capped, most] of atMost) {
        const cappedMembers = membersOf(pois, capped, "atMost");
        if (least > most && [...members].every((poi) => cappedMembers.has(poi)))
          throw infeasible(
            `atLeast asks for ${least} of "${category}", but atMost allows ${most} of "${capped}". Change one of the two.`,
            "atMost",
          );
      }
    }
    function limitOf(name: "atMost" | "atLeast", category: string, count: number): Limit {
      const members = membersOf(pois, category, name);
      const asked = `${count} of "${category}"${days > 1 ? ` on each of ${days} days` : ""}`;
      if (name === "atLeast" && members.size < count * days)
        throw infeasible(
          `atLeast asks for ${asked}, but there are only ${members.size}. Ask for fewer.`,
          name,
        );
      if (name === "atLeast") checkRoomFor(members, category, count);
      return {
        name,
        describe: () => `${name} (${asked})`,
        ...(name === "atMost" && count === 0 && { exclude: [...members] }),
        quotas: [{ has: (poi) => members.has(poi), [name === "atMost" ? "most" : "least"]: count }],
      };
    }
    return [
      ...atMost.map(([category, count]) => limitOf("atMost", category, count)),
      ...atLeast.map(([category, count]) => limitOf("atLeast", category, count)),
    ];
  },
});
