import { groupedBy, sum } from "@artrip/core/internal";
import { oncePerCatalogue } from "../catalogue";
import type { Limit } from "../constraints/limit";
import { kindsIn } from "../place-kinds";
import type { Setting } from "../setting";
import type { Wishes } from "./wishes";

/** The most visits to a category that is of no known kind. */
const MOST_OF_ANY = 4;
/** A day of a given length may always have this many of a major kind, and half of all its visits. */
const MOST_WITH_LENGTH = 3;
const VISIT_MINUTES = 75;
/** Only the largest groups could crowd a day, and each one costs the search time. */
const MOST_GROUPS = 12;

/** The sights that are alike, the largest group first, and each POI's group or -1. */
const groupsIn = oncePerCatalogue((pois) => {
  const kinds = kindsIn(pois);
  const sights = [...pois.keys()].filter((poi) => (kinds[poi]?.role ?? "sight") === "sight");
  const groups = groupedBy(sights, (poi) => kinds[poi] ?? pois[poi].category)
    .sort((a, b) => b.length - a.length)
    .map((members, at) => {
      const isCapped = at < MOST_GROUPS && pois[members[0]].category !== undefined;
      const { most = MOST_OF_ANY, draw = 1 } = kinds[members[0]] ?? {};
      return { members, most: isCapped ? most : Infinity, isMinor: draw < 1 };
    });
  const groupOf = new Int32Array(pois.length).fill(-1);
  for (const [at, { members }] of groups.entries()) for (const poi of members) groupOf[poi] = at;
  return { groups, groupOf };
});

/** A day has only a few sights of one kind, as far as the town has other kinds to fill it with. */
export function variety({ pois, days }: Setting, wishes: Wishes, barred: Uint8Array): Limit[] {
  const { visits, budget, counted, isNamed } = wishes;
  const { groups, groupOf } = groupsIn(pois);
  const sizes = groups.map(({ members }) =>
    members.reduce((size, poi) => size - barred[poi], members.length),
  );

  const least = visits === undefined ? 0 : Math.max(MOST_WITH_LENGTH, Math.ceil(visits / 2));
  const wanted = Math.min(visits ?? budget / VISIT_MINUTES, sum(sizes) / days - 1);
  let mosts = groups.map(({ most, isMinor }) => (isMinor ? most : Math.max(most, least)));
  while (sum(mosts.map((most, at) => Math.min(most, sizes[at] / days))) < wanted)
    mosts = mosts.map((most) => most + 1);

  const isAsked = (poi: number) => counted.has(poi) || isNamed(poi);
  const quotas = mosts.flatMap((most, at) =>
    most < Math.min(sizes[at], visits ?? Infinity)
      ? [{ has: (poi: number) => groupOf[poi] === at && !isAsked(poi), most }]
      : [],
  );
  const kinds = kindsIn(pois);
  return [
    {
      name: "atMost",
      describe: () => "the rule that a day has variety",
      quotas,
      taste: (poi, worth) => (groupOf[poi] >= 0 ? (kinds[poi]?.draw ?? 1) * worth : worth),
      givesWayTo: quotas.length > 0 ? [] : undefined,
    },
  ];
}
