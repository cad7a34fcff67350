import type { Scorer } from "@artrip/core";
import { InputError } from "@artrip/core";
import { arrivalsAlong } from "./clock";
import type { Demands } from "./request";
import type { Rule } from "./rule";
import { quickest } from "./search";

const roundedUp = (minutes: number): number => Math.ceil(minutes * 10) / 10;

/** For a method that gives the planner nothing to search with. */
export function refuseConstraints({ include, exclude, maxMinutes, alternatives }: Demands): void {
  const asked = {
    include: include.length > 0,
    exclude: exclude.length > 0,
    maxMinutes: maxMinutes < Infinity,
    alternatives: alternatives > 1,
  };
  const [name] = Object.entries(asked).find(([, isAsked]) => isAsked) ?? [];
  if (name) throw new InputError(`This method cannot honour ${name}. Leave it out, or use the route method.`);
}

/** Refuses what counting alone shows to be impossible. */
export function checkEnoughStops({ demands, usable }: Rule, poiCount: number): void {
  const { query, include, exclude, alternatives } = demands;
  if (usable.length < query.length - 2) {
    const ends = poiCount - exclude.length - usable.length;
    const left =
      exclude.length > 0
        ? `exclude leaves only ${usable.length + ends} of ${poiCount} POIs`
        : `only ${poiCount} POIs exist`;
    throw new InputError(
      `length asks for ${query.length - 2 + ends} distinct stops, but ${left}. Ask for a shorter trip.`,
    );
  }
  const [pool, free] = [usable.length - include.length, query.length - 2 - include.length];
  let sets = 1;
  for (let chosen = 1; chosen <= Math.min(free, pool - free); chosen++)
    sets = (sets * (pool - chosen + 1)) / chosen;
  if (sets < alternatives) throw tooFewAlternatives(sets, alternatives);
}

export function tooFewAlternatives(found: number, wanted: number): InputError {
  return new InputError(
    `alternatives asks for ${wanted} itineraries with different stops, but only ${found} can meet this request. Ask for ${found}.`,
  );
}

export function cutShort({ demands, rivals }: Rule): InputError {
  const budget = demands.maxMinutes < Infinity ? ` within maxMinutes ${demands.maxMinutes}` : "";
  return new InputError(
    `The search was cut short before it found itinerary ${rivals.length + 1} of ${demands.alternatives}${budget}. ` +
      "One may still exist. Loosen the request or ask for fewer stops.",
  );
}

/** Why no route at all meets the rule. */
export function impossible(rule: Rule, model: Scorer): InputError {
  const { demands, clock, bound } = rule;
  const { query, include, maxMinutes } = demands;
  const unhurried = quickest({ ...rule, demands: { ...demands, maxMinutes: Infinity } }, model);
  if (!bound || maxMinutes === Infinity || (!unhurried.stops && unhurried.isComplete)) {
    return new InputError(
      `No route of ${query.length} stops is left by travelMinutes and by the stops that the model bans.`,
    );
  }
  const found = unhurried.stops && roundedUp(arrivalsAlong(clock, unhurried.stops)[query.length - 1]);
  const least = Math.floor(Math.max(maxMinutes, bound(query.start, query.length - 2, include)));
  const needed = unhurried.isComplete
    ? `takes ${found}`
    : `takes over ${least}${found ? `, and one of ${found} exists` : ""}`;
  return new InputError(
    `maxMinutes is ${maxMinutes}, but the quickest itinerary of ${query.length} stops ${needed} ` +
      `(going straight from start to end takes ${roundedUp(clock.travel(query.start, query.end))}). Allow more time or ask for less.`,
  );
}
