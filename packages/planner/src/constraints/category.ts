import { InputError, type Poi } from "@artrip/core";
import { suggest } from "@artrip/core/internal";

const MOST_SUGGESTED = 30;

const folded = (name: string): string => name.normalize("NFC").toLowerCase();
const isWithin = (category: string, parent: string): boolean =>
  category.startsWith(parent) && /^($|\s*[:>])/.test(category.slice(parent.length));

/** The POIs of a category, named in any letter case. `Food` takes in `Food:Coffee Shop` and `Food > Bakery`. */
export function membersOf(pois: readonly Poi[], name: string, field: string): Set<number> {
  const known = [...new Set(pois.flatMap(({ category }) => category ?? []))];
  const meant = new Set<string | undefined>(
    known.filter((category) => isWithin(folded(category), folded(name))),
  );
  if (meant.size > 0) return new Set([...pois.keys()].filter((poi) => meant.has(pois[poi].category)));
  const hint = suggest(name, known);
  const isLong = known.length > MOST_SUGGESTED && hint.startsWith("Choose");
  throw new InputError(
    `${field} has the category "${name}", which no POI has. ${isLong ? "artrip pois lists them." : hint}`,
    { code: "unknown-name", field },
  );
}
