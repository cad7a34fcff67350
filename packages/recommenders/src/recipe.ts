import { InputError } from "@artrip/core";

/** One piece of a recipe such as `rnn:cell=lstm+drifting:alpha=0.5`. */
export interface Part {
  /** The model's or the mechanism's. */
  name: string;
  /** The values that follow the name. */
  options: Record<string, string | number | boolean>;
}

function parseValue(text: string): string | number | boolean {
  if (text === "true" || text === "false") return text === "true";
  return Number.isNaN(Number(text)) ? text : Number(text);
}

export function parseRecipe(recipe: string): Part[] {
  return recipe.split("+").map((part) => {
    const [name, ...settings] = part.split(":");
    const options = new Map<string, string | number | boolean>();
    for (const setting of settings) {
      const [, key, value] = /^(\w+)=(\S+)$/.exec(setting) ?? [];
      if (!key || options.has(key)) {
        const advice = key ? `give ${key} once` : `write "${setting}" as key=value`;
        throw new InputError(`In the method "${recipe}", ${advice}.`, { field: "method" });
      }
      options.set(key, parseValue(value));
    }
    return { name, options: Object.fromEntries(options) };
  });
}
