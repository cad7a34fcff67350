import { InvalidArgumentError } from "commander";

export const wholeFrom =
  (least: number) =>
  (text: string): number => {
    if (/^\d+$/.test(text) && Number(text) >= least) return Number(text);
    throw new InvalidArgumentError(`It must be a whole number from ${least} up.`);
  };

export function list(text: string, earlier: string[] = []): string[] {
  const items = text.split(",").map((item) => item.trim());
  if (items.includes("")) throw new InvalidArgumentError("It must be a list such as a,b with no empty item.");
  return [...earlier, ...items];
}

/** For a flag that may be given more than once. */
export const repeated = (text: string, earlier: string[] = []): string[] => [...earlier, text];

export function positive(text: string): number {
  if (Number(text) > 0 && Number(text) < Infinity) return Number(text);
  throw new InvalidArgumentError("It must be a number above 0.");
}

type Columns = Record<string, string | number>;

/** `poi=venue,time=8`, or every column's role in order with `_` for one to skip: `user,poi,_,time`. */
export function columns(text: string, earlier: Columns = {}): Columns {
  const entries = text.split(",").map((item, index): [string, string | number] => {
    const [role, column] = item.split(/=(.*)/s).map((part) => part.trim());
    return [role, column === undefined ? index + 1 : /^\d+$/.test(column) ? Number(column) : column];
  });
  const all = [...Object.entries(earlier), ...entries.filter(([role]) => !["", "_", "-"].includes(role))];
  const [doubled] = all.find(([role], index) => all.findIndex(([other]) => other === role) < index) ?? [];
  if (doubled) throw new InvalidArgumentError(`It gives ${doubled} two columns.`);
  return Object.fromEntries(all);
}
