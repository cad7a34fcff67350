import { conflict } from "@artrip/core/internal";
import type { Command } from "commander";

/** Whether a flag's value still holds all that it held before. */
const keeps = (now: unknown, before: unknown): boolean =>
  typeof before === "object"
    ? Object.entries(before as object).every(([key, value]) => Reflect.get(now as object, key) === value)
    : now === before;

/** Commander lets a flag's last value win. Here a flag that is given twice either adds up or is refused. */
export function refuseLostValues(command: Command): void {
  for (const option of command.options) {
    const field = option.attributeName();
    let before: unknown;
    command.on(`option:${option.name()}`, () => {
      const now = command.getOptionValue(field);
      if (before !== undefined && !keeps(now, before)) {
        throw conflict(`${option.long} is given twice, with different values. Give it once.`, field);
      }
      before = now;
    });
  }
  command.commands.forEach(refuseLostValues);
}
