// Why a request cannot be met. Each limit is dropped in turn, to see which of them stand in the way.

import { createRandom, type InputError } from "@artrip/core";
import { infeasible } from "@artrip/core/internal";
import type { Limit } from "./constraints/limit";
import type { Outcome } from "./search/branch-and-bound";
import { QUICKEST } from "./search/goal";
import { minutesOf, type Plan, type Problem, problemOf } from "./search/problem";
import { worthiest } from "./search/worthiest";
import type { Steps } from "./steps";

const CUT_SHORT = "The search was cut short before it found";
const MAY_EXIST = "One may still exist.";

const roundedUp = (minutes: number): number => Math.ceil(minutes * 10 - 1e-6) / 10;
const described = (limits: readonly Limit[], joint: string): string =>
  limits.map((limit) => limit.describe()).join(joint);

/** The budget's refusal, given the quickest plan that there would be without it. */
function tooLittleTime(problem: Problem, quickest: Plan, isQuickest: boolean): string {
  const { budget, days, fewest, most, start, end, travel } = problem;
  const longest = roundedUp(Math.max(...quickest.map((visits, day) => minutesOf(problem, visits, day))));
  const stops = fewest === most ? ` of ${fewest + (end.place ? 2 : 1)} stops` : "";
  const takes = days > 1 ? `has a day of ${longest}` : `takes ${longest}`;
  const straight = roundedUp(travel(start.index, end.index));
  const aside =
    straight > 0 && straight < Infinity ? ` (going straight from start to end takes ${straight})` : "";
  const which = `the quickest itinerary${stops}${isQuickest && days === 1 ? "" : " that was found"}`;
  return `maxMinutes is ${budget}, but ${which} ${takes} minutes${aside}.`;
}

/** `isProven` says whether the search that found nothing had tried everything. */
export function* refusalOf(problem: Problem, isProven: boolean): Steps<InputError> {
  const { limits } = problem;
  const culprits = new Map<Limit, Outcome>();
  for (const limit of limits) {
    const others = limits.filter((other) => other !== limit);
    const outcome = yield* worthiest(
      problemOf(problem, others),
      QUICKEST,
      createRandom(0),
      limit.name === "maxMinutes",
    );
    if (outcome.plan) culprits.set(limit, outcome);
  }
  const doubt = isProven ? "" : `${CUT_SHORT} an itinerary. ${MAY_EXIST} `;
  const budget = [...culprits.keys()].find(({ name }) => name === "maxMinutes");
  // The length is nearly always part of the trouble, and so says least about it.
  const named = [...culprits.keys()]
    .filter((limit) => limit !== budget)
    .sort((a, b) => +(a.name === "length") - +(b.name === "length"));
  if (budget) {
    const { plan, isComplete } = culprits.get(budget) as Outcome;
    const others = named.length > 0 ? `, or change ${described(named, " or ")}` : " or ask for less";
    return infeasible(
      `${doubt}${tooLittleTime(problem, plan as Plan, isComplete)} Allow more time${others}.`,
      budget.name,
    );
  }
  const blamed = named.length > 0 ? named : limits;
  const ways = problem.own ? ", by the ways that the travel times leave" : "";
  const advice =
    blamed.length > 1
      ? named.length > 0
        ? "Change any one of them."
        : "Change several of them."
      : "Change it.";
  const claim = isProven ? "No route keeps" : "None that it tried keeps";
  return infeasible(
    `${doubt}${claim} ${described(blamed, " together with ")}${ways}. ${advice}`,
    blamed[0].name,
  );
}

export function tooFewAlternatives(found: number, wanted: number, isProven: boolean): InputError {
  return infeasible(
    isProven
      ? `alternatives asks for ${wanted} itineraries with different stops, but only ${found} can meet this request. Ask for ${found}.`
      : `${CUT_SHORT} itinerary ${found + 1} of ${wanted} alternatives. ${MAY_EXIST} Loosen the request, or ask for ${found}.`,
    "alternatives",
  );
}
