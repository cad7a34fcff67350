// The only file of the bench that reads the text of a recipe, such as `rnn:cell=lstm+drifting:alpha=0.1/1`.

import { tooLarge } from "@artrip/core/internal";
import { describeMethod, type MethodDescription, type Part } from "@artrip/recommenders";

const MOST_CANDIDATES = 100;
const LIST = /(?<=:\w+=)[^:+]*\/[^:+]*/g;

/** Every recipe that a recipe with lists stands for: `d:epochs=10/20` is `d:epochs=10` and `d:epochs=20`. */
export function candidatesOf(recipe: string): string[] {
  const lists = (recipe.match(LIST) ?? []).map((list) => list.split("/"));
  const count = lists.reduce((product, values) => product * values.length, 1);
  if (count > MOST_CANDIDATES) {
    throw tooLarge(
      `The lists in "${recipe}" make ${count} combinations, and the limit is ${MOST_CANDIDATES}. List fewer values.`,
      "methods",
    );
  }
  const [head, ...between] = recipe.split(LIST);
  return lists.reduce(
    (starts, values, at) => starts.flatMap((start) => values.map((value) => start + value + between[at])),
    [head],
  );
}

/** `undefined` for a method that a plug-in or a file brought. A recipe's lists stay whole, as `0.1/1/10`. */
export function described(recipe: string): MethodDescription | undefined {
  try {
    return describeMethod(recipe);
  } catch {
    return undefined;
  }
}

/** The method's name that a recipe starts with. */
export const nameIn = (recipe: string): string => recipe.split(/[:+]/)[0];

/** What follows the name reads the same after any method's, so this serves a plug-in's recipe too. */
const onBase = (recipe: string): string => `base${recipe.slice(nameIn(recipe).length)}`;

/** The settings and the mechanisms that follow the name. It throws if they are badly written. */
export function additionsIn(recipe: string): { settings: Part["options"]; mechanisms: Part[] } {
  const [{ options }, ...mechanisms] = describeMethod(onBase(recipe)).parts;
  return { settings: options, mechanisms };
}

/** A name that a plug-in or a file brought may hold any character, and so be no recipe. */
export const hasAdditions = (method: string): boolean =>
  nameIn(method) !== method && described(onBase(method)) !== undefined;
