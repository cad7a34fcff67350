import { InvalidArgumentError } from "commander";

export const wholeFrom =
  (least: number) =>
  (text: string): number => {
    if (/^\d+$/.test(text) && Number(text) >= least) return Number(text);
    throw new InvalidArgumentError(`It must be a whole number from ${least} up.`);
  };

export function list(text: string): string[] {
  const items = text.split(",").map((item) => item.trim());
  if (items.includes("")) throw new InvalidArgumentError("It must be a list such as a,b with no empty item.");
  return items;
}

/** For a flag that may be given more than once. */
export const repeated = (text: string, earlier: string[] = []): string[] => [...earlier, text];
