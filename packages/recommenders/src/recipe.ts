import { InputError } from "@artrip/core";

/** One piece of a recipe such as `rnn:cell=lstm+drifting:alpha=0.5`. */
export interface Part {
  name: string;
  options: Record<string, string | number | boolean>;
}

function parseValue(text: string): string | number | boolean {
  if (text === "true" || text === "false") return text === "true";
  return Number.isNaN(Number(text)) ? text : Number(text);
}

export function parseRecipe(recipe: string): Part[] {
  return recipe.split("+").map((part) => {
    const [name, ...settings] = part.split(":");
    const options = settings.map((setting) => {
      const [, key, value] = /^(\w+)=(\S+)$/.exec(setting) ?? [];
      if (!key) throw new InputError(`In the method "${recipe}", write "${setting}" as key=value.`);
      return [key, parseValue(value)];
    });
    return { name, options: Object.fromEntries(options) };
  });
}
