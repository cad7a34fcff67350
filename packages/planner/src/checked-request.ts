import { InputError, type Poi, type Query, type Recommender } from "@artrip/core";
import { conflict, infeasible } from "@artrip/core/internal";
import { visitsAsked } from "./constraints/limit";
import { customsOf } from "./customs/customs";
import { offsetText } from "./itinerary";
import type { Asked } from "./request/schema";
import { limitsOf } from "./request/schema";
import { type Problem, problemOf } from "./search/problem";
import { settingOf } from "./setting";
import { calendarOf, endOf } from "./time/calendar";
import type { Timing } from "./time/timing";

/** What planning needs. */
export interface Planner {
  /** Any fitted recommender. One without a `decoder` gives only its own answer, and refuses every constraint. */
  recommender: Recommender;
  /** The catalogue that it was fitted on. */
  pois: readonly Poi[];
  /** From `learnTiming`. */
  timing: Timing;
  /** True if it learned from hours that were not local, and so ignores a traveller's. */
  hoursAreUtc?: boolean;
}

/** What informs the model and binds nothing. */
export type Hints = Omit<Query, "start" | "end" | "length">;

/** A request that has passed every check short of searching. */
export interface CheckedRequest {
  planner: Planner;
  asked: Asked;
  hints: Hints;
  problem: Problem;
}

/** `hours` are for a caller who knows the local hours and not the zone. */
export function checkedRequestOf(
  planner: Planner,
  asked: Asked,
  hours?: Pick<Query, "startHour" | "endHour">,
): CheckedRequest {
  const { startTime, endTime, timeZone, utcOffset, user } = asked;
  if (asked.start !== undefined && asked.length === undefined && asked.maxMinutes === undefined)
    throw new InputError("A request needs length, maxMinutes or both.", { field: "length" });
  if (timeZone !== undefined && utcOffset !== undefined)
    throw conflict("Give timeZone or utcOffset, and not both.", "utcOffset");
  const zone = utcOffset === undefined ? timeZone : offsetText(utcOffset);
  const first = startTime ?? endTime;
  const calendar = first && calendarOf(first, zone);
  const from = startTime && calendar?.startOf(0);
  const until = endTime && calendar && endOf(calendar, endTime);
  const hourAt = (seconds?: number) =>
    seconds === undefined || planner.hoursAreUtc ? undefined : calendar?.hourAt(seconds);
  const { startHour, endHour } = hours ?? { startHour: hourAt(from), endHour: hourAt(until) };

  const setting = settingOf(planner.pois, planner.timing, asked, startTime && calendar);
  const limits = limitsOf(asked, setting);
  // With nothing to search with, the planner can only pass on the method's own answer.
  const problem = problemOf(
    setting,
    planner.recommender.decoder ? [...limits, ...customsOf(asked, setting, limits)] : limits,
  );
  return { planner, asked, problem, hints: { startTime: from, endTime: until, startHour, endHour, user } };
}

/** Only the two ends can be barred without being POIs. */
export const usableCount = ({ pois, barred }: Problem): number =>
  pois.length - barred.size + +barred.has(pois.length) + +barred.has(pois.length + 1);

/** Refuses a request for more stops than its limits leave. */
export function checkRoom(problem: Problem): void {
  const { pois, start, end, days, fewest, limits } = problem;
  const usable = usableCount(problem);
  if (usable >= fewest * days) return;
  const ends = new Set([start.index, end.index].filter((index) => index < pois.length)).size;
  const barring = limits.filter((limit) => limit.exclude).map((limit) => limit.describe());
  if (usable === 0 && barring.length > 0 && visitsAsked(limits) === undefined) {
    const advice = "Start somewhere else, or name a place in include.";
    throw infeasible(`No place is left to visit, because of ${barring.join(", and ")}. ${advice}`, "start");
  }
  const left =
    barring.length > 0
      ? `only ${usable + ends} of ${pois.length} POIs are left by ${barring.join(" and ")}`
      : `only ${pois.length} POIs exist`;
  const inAll = days > 1 ? ` in ${days} days` : "";
  const field = visitsAsked(limits) === undefined ? "days" : "length";
  throw infeasible(
    `${field} asks for ${fewest * days + ends} distinct stops${inAll}, but ${left}. Ask for a shorter trip.`,
    field,
  );
}
