import type { Poi } from "@artrip/core";

const wordsOf = (text = ""): string[] => text.match(/\p{L}{3,}/gu) ?? [];

/** Words that files are often named by, whatever their city. */
const USUAL = /^(the|and|new|old|all|town|city|map|data|export|osm|(poi|place|sight|visit|trip|checkin)s?)$/;

/**
 * The city that a dataset is named after, as `tokyo-visits` is. A file may be called anything, so a name counts only if
 * a time zone has it, or if several places have it in their names and none in its category.
 */
export function placeOf({ name, pois }: { name: string; pois: readonly Poi[] }): string | undefined {
  const words = wordsOf(name.toLowerCase());
  const city = Intl.supportedValuesOf("timeZone")
    .flatMap(
      (zone) =>
        /^(?:Africa|America|Asia|Australia|Europe)\/(\w+)$/.exec(zone)?.[1].replaceAll("_", " ") ?? [],
    )
    .find((candidate) => ` ${words.join(" ")} `.includes(` ${candidate.toLowerCase()} `));
  const [word, ...others] = words.filter((each) => !USUAL.test(each));
  if (city || !word || others.length > 0) return city;
  const usesIn = (field: "name" | "category") =>
    pois.flatMap((poi) => wordsOf(poi[field]).find((each) => each.toLowerCase() === word) ?? []);
  const uses = usesIn("name");
  return uses.length > 1 && usesIn("category").length === 0 ? uses[0] : undefined;
}
