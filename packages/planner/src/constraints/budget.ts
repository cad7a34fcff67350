import { conflict } from "@artrip/core/internal";
import { amount, field } from "../request/kinds";
import { DAY_MINUTES } from "../time/calendar";
import { builtIn } from "./limit";

export const budget = builtIn({
  fields: {
    /** The most minutes in each day, from leaving the start to the end: all travel, waits and stays. */
    maxMinutes: field(amount, "the most that a day may take: all travel, waits and stays", {
      resembles: "maxtime maxhours budget duration timelimit minutes hours",
    }),
  },
  limitsOf({ maxMinutes }, { hasTimes, days }) {
    if (maxMinutes === undefined) {
      const describe = () => "days (each must end before the next begins)";
      return days > 1 && hasTimes ? [{ name: "days", describe, minutes: DAY_MINUTES }] : [];
    }
    if (!hasTimes)
      throw conflict(
        "maxMinutes needs times or coordinates, and the data had neither. Give your own travel times.",
        "maxMinutes",
      );
    if (days > 1 && maxMinutes > DAY_MINUTES)
      throw conflict(
        `maxMinutes holds for each day, so with days it is at most ${DAY_MINUTES}, but is ${maxMinutes}.`,
        "maxMinutes",
      );
    return [{ name: "maxMinutes", describe: () => `maxMinutes (${maxMinutes})`, minutes: maxMinutes }];
  },
});
