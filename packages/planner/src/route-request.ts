// A request for one route between two POIs, of a given length: the question that models are trained on.

import { createRandom, type Query } from "@artrip/core";
import { conflict, decode, questionsFor, sum } from "@artrip/core/internal";
import { plansOf, type Search } from "./alternatives";
import { modelGoal } from "./appeal";
import { type CheckedRequest, checkRoom, usableCount } from "./checked-request";
import type { Limit } from "./constraints/limit";
import type { Goal } from "./search/goal";
import { annoyanceOf, likeliest, logProbabilitiesAlong } from "./search/likeliest";
import { type Candidate, keepsLimits, minutesOf, type Plan, type Problem, problemOf } from "./search/problem";
import { worthiest } from "./search/worthiest";
import type { Steps } from "./steps";

/** A model weighs about this many places with care, and the others roughly. */
const MOST_IN_TOWN = 32;
const MANY_NEARBY = 1000;

/** A method's own route as a plan, if it keeps every limit. */
function asPlan(problem: Problem, route: number[], allowsRepeats?: boolean): Plan | undefined {
  const { start, end } = problem;
  const visits = route.slice(1, -1);
  const isEnd = (poi: number) => poi === start.poi || poi === end.poi;
  const repeats = new Set(visits).size < visits.length || visits.some(isEnd);
  if (repeats && !allowsRepeats) return undefined;
  const day: Candidate[] = [];
  for (const poi of visits) {
    // A restaurant is lunch if it can be, and else dinner.
    const visit = problem
      .candidatesAt(poi)
      .find((each) => !each.isTimed || minutesOf(problem, [...day, each], 0) < Infinity);
    if (!visit) return undefined;
    day.push(visit);
  }
  return keepsLimits(problem, [day]) ? [day] : undefined;
}

/** For a method that gives the planner nothing to search with. */
function ownAnswerOnly({ planner, problem, asked }: CheckedRequest, query: Query): Plan {
  const advice = "Leave it out, or use the route method.";
  const fields = [
    ...problem.limits.map(({ name }) => name),
    ...((asked.alternatives ?? 1) > 1 ? ["alternatives"] : []),
  ];
  const field = fields.find((name) => name !== "length" && name in asked);
  if (field) throw conflict(`This method cannot honour ${field}. ${advice}`, field);

  const [{ stops }] = planner.recommender.recommend([query], { seed: asked.seed });
  const plan = asPlan(problem, stops, asked.allowRepeats);
  if (plan) return plan;
  const [length, ...others] = problem.limits;
  const broken = others.find((limit) => !asPlan(problemOf(problem, [length, limit]), stops, true));
  const what = broken?.describe() ?? "the travel times, or the rule against repeats";
  throw conflict(`This method's answer breaks ${what}. ${advice}`, broken?.name ?? "travelTimes");
}

/** The method's own answer if it keeps every limit, and otherwise the likeliest routes that do. */
export function* answerRouteRequest(checked: CheckedRequest): Steps<Plan[]> {
  const { planner, problem, asked, hints } = checked;
  const { start, end, limits, most } = problem;
  const { alternatives = 1, seed = 0, allowRepeats } = asked;
  const query = { start: start.poi, end: end.poi, length: most + 2, ...hints };
  if (!allowRepeats) checkRoom(problem);
  const { decoder } = planner.recommender;
  if (!decoder) return [ownAnswerOnly(checked, query)];

  // With many places nearby, no model favours those out of reach, and a list of them all would only slow it.
  const isNeedless = ({ isByDistance }: Limit) => isByDistance && usableCount(problem) > MANY_NEARBY;
  const constraints = limits.filter((limit) => (limit.include ?? limit.exclude) && !isNeedless(limit));
  const [question] = questionsFor(decoder, [query], { seed, constraints });
  const [scorer] = decoder.scorersFor([question]);

  const { picker } = decoder;
  const isOwnFirst = alternatives === 1 || ("route" in picker && picker.sumsUp);
  const [route] = isOwnFirst
    ? decode(picker, [scorer], [{ ...question, constraints: decoder.constraints }])
    : [];
  const own = route && asPlan(problem, route.stops, allowRepeats && alternatives === 1);
  const known = own && annoyanceOf(problem, own[0]) === 0 ? [own] : [];
  if (known.length === 0) checkRoom(problem);

  // In a city, restaurants crowd the model's favourite next steps, though a day has room for one or two.
  const isCrowded = () => limits.some(({ isAside }) => isAside) && usableCount(problem) > MOST_IN_TOWN;
  let goal: Goal | undefined;
  const byWorth: Search = function* (narrowed) {
    goal ??= modelGoal(checked, most);
    const found = yield* worthiest(narrowed, { ...goal, searches: alternatives }, createRandom(seed));
    const isBanned = found.plan && sum(logProbabilitiesAlong(problem, scorer, found.plan[0])) === -Infinity;
    return isBanned ? { cost: Infinity, isComplete: false } : found;
  };
  const byLikelihood: Search = (narrowed) => likeliest(narrowed, scorer);
  const search: Search = function* (narrowed) {
    // Under tight limits the model's favourite first steps lead nowhere, and a local search does better.
    const [first, second] = isCrowded() ? [byWorth, byLikelihood] : [byLikelihood, byWorth];
    const outcome = yield* first(narrowed);
    return outcome.plan || outcome.isComplete ? outcome : yield* second(narrowed);
  };
  const answers = (yield* plansOf(problem, search, alternatives, known)).map((plan) => {
    const logs = logProbabilitiesAlong(problem, scorer, plan[0]);
    return {
      plan: [plan[0].map((visit, at) => ({ ...visit, probability: Math.exp(logs[at]) }))],
      merit: alternatives > 1 ? sum(logs) - annoyanceOf(problem, plan[0]) : 0,
    };
  });
  return [...answers.splice(0, known.length), ...answers.sort((a, b) => b.merit - a.merit)].map(
    ({ plan }) => plan,
  );
}
