import type { Poi } from "@artrip/core";
import { groupedBy } from "@artrip/core/internal";
import { oncePerCatalogue } from "../catalogue";
import type { Limit } from "../constraints/limit";
import type { LeftOut } from "../itinerary";
import { kindsIn } from "../place-kinds";
import type { Setting } from "../setting";
import type { Wishes } from "./wishes";

const NAMELESS = "places with no name";
/** A nameless place whose category was asked for is worth this share of a named one. */
const NAMELESS_WORTH = 0.2;
/** Where fewer places than this have a name, the data does not deal in names. */
const NAMED_SHARE = 0.2;

/** The POIs that are not offered unasked, by the reason. */
function withheldIn(pois: readonly Poi[], hasLog: boolean): Map<number, string> {
  const kinds = kindsIn(pois);
  const namedShare = pois.filter(({ name }) => name).length / pois.length;
  // A log shows that people go to a place, whatever it is called.
  const isMap = !hasLog && namedShare >= NAMED_SHARE;
  const withheld = new Map<number, string>();
  for (const [poi, { id, name }] of pois.entries()) {
    if (kinds[poi]?.role === "withheld") withheld.set(poi, kinds[poi].name);
    else if (!name && (isMap || /^(node|way|relation)\/\d+$/.test(id))) withheld.set(poi, NAMELESS);
  }
  // Whoever lists nothing but stations wants to see stations.
  return withheld.size < pois.length ? withheld : new Map();
}

const WITHHELD = [false, true].map((hasLog) => oncePerCatalogue((pois) => withheldIn(pois, hasLog)));

/** The categories of some POIs, the commonest first. */
export function categoriesOf(pois: readonly Poi[], indices: readonly number[]): string[] {
  return groupedBy(indices, (poi) => pois[poi].category)
    .sort((a, b) => b.length - a.length)
    .flatMap(([poi]) => pois[poi].category ?? []);
}

/** Homes, workplaces, lodging, transport, errands and nameless map features are not offered unless asked for. */
export function leftOut({ pois, hasLog }: Setting, wishes: Wishes, barred: Uint8Array): Limit[] {
  const withheld = WITHHELD[+hasLog](pois);
  if (withheld.size === 0) return [];
  const isUnasked = (poi: number) => withheld.has(poi) && !wishes.isNamed(poi) && !wishes.counted.has(poi);
  const exclude = [...withheld.keys()].filter(
    (poi) => !barred[poi] && isUnasked(poi) && !wishes.timed.some(({ has }) => has(poi)),
  );
  const example = categoriesOf(pois, exclude).at(0);
  const remedy = `To have one, name it in include${example ? `, or allow its category with atMost, as in "${example}=2"` : ""}.`;
  const accounts = groupedBy(exclude, (poi) => withheld.get(poi)).map(
    (indices): LeftOut => ({
      kind: withheld.get(indices[0]) as string,
      count: indices.length,
      categories: categoriesOf(pois, indices),
      remedy,
    }),
  );
  const kinds = accounts.map(({ kind }) => kind).join(", ");
  return [
    {
      name: "include",
      describe: () => `the rule that some places (${kinds}) are visited only if include or atMost names them`,
      ...(exclude.length > 0 && { exclude }),
      leftOut: accounts,
      isTimedOnly: isUnasked,
      taste: (poi, worth) => (withheld.get(poi) === NAMELESS ? NAMELESS_WORTH * worth : worth),
    },
  ];
}
