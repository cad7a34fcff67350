import { conflict, infeasible, reject } from "@artrip/core/internal";
import { field, type Kind, pairs } from "../request/kinds";
import { DAY_MINUTES } from "../time/calendar";
import { nextWindow, untilMidnight, type Window } from "../time/windows";
import { membersOf } from "./category";
import { builtIn } from "./limit";

const WINDOW = /^([01]?\d|2[0-4]):([0-5]\d)\s*[-–]\s*([01]?\d|2[0-4]):([0-5]\d)$/;

/** An evening out may go on to a window after midnight, if that is no further off than this. */
const LONGEST_EVENING_MINUTES = 6 * 60;

const window: Kind<string, Window & { text: string }> = {
  type: "text",
  read(text, name, { caller }) {
    const [, ...parts] = (typeof text === "string" && WINDOW.exec(text.trim())) || [];
    if (parts.length === 0) reject(caller, name, 'a window of time such as "12:00-14:00"', text);
    const [from, to] = [0, 2].map((at) => 60 * Number(parts[at]) + Number(parts[at + 1]));
    return { text, from, to: to < from ? to + DAY_MINUTES : to };
  },
};

export const stopFor = builtIn({
  fields: {
    /** A visit of a category that begins within a window of each day, such as `{ Food: "12:00-14:00" }`. */
    stopFor: field(
      pairs(window, "category=from-to", "Food=12:00-14:00"),
      "a visit that begins within a window of each day, such as Food=12:00-14:00",
    ),
  },
  limitsOf: ({ stopFor: asked = [] }, { pois, calendar, days }) =>
    asked.map(([category, { text, from, to }]) => {
      if (!calendar?.isLocal) {
        const missing = calendar ? "timeZone, to tell the local time of a Date" : "startTime";
        throw conflict(`stopFor needs a ${missing}.`, "stopFor");
      }
      const members = membersOf(pois, category, "stopFor");
      const daily = asked.filter(([other]) => other === category).length;
      if (members.size < daily * days)
        throw infeasible(
          `stopFor asks for ${daily} of "${category}"${days > 1 ? ` on each of ${days} days` : ""}, but there are only ${members.size}, and no place is visited twice. Ask for fewer.`,
          "stopFor",
        );
      const during = (day: number) => nextWindow(calendar, day, { from, to });
      if (during(0)[0] >= Math.max(untilMidnight(calendar, 0), LONGEST_EVENING_MINUTES))
        throw infeasible(
          `stopFor asks for "${category}" at ${text}, which is over when the day starts. Start earlier, or give a later window.`,
          "stopFor",
        );
      return {
        name: "stopFor",
        describe: () => `stopFor ("${category}" at ${text}, of which there are ${members.size})`,
        quotas: [{ has: (poi: number) => members.has(poi), least: 1, most: 1, during }],
      };
    }),
});
