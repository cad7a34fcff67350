import { checkId, checkScores } from "../checks";
import { conflict, InputError, infeasible } from "../errors";
import type { Itinerary, Query } from "../query";
import type { Random } from "../random";
import { bannedBy, brokenBy, type Constraint } from "./constraint";
import { followedBy } from "./no-repeat";
import type { Scorer } from "./scorer";

/** A query that is being answered. */
export interface Question {
  /** What is asked. */
  query: Query;
  /** All that the answer must keep. */
  constraints: readonly Constraint[];
  /** This query's own random numbers. */
  random: Random;
}

/** Where decoding stands when a stop is picked. */
export interface Step extends Omit<Question, "constraints"> {
  /** The stops so far, the start included. Its length is the position being filled. */
  stops: readonly number[];
}

/** Chooses one stop at a time. */
export interface StopPicker {
  /** What errors call it. */
  name: string;
  /** The next stop, from `[pois]` scores in which whatever is not allowed is -Infinity. */
  pick(scores: Float32Array, step: Step): number;
}

/** Chooses all stops together. */
export interface RoutePicker<Scores extends Scorer = Scorer> {
  /** What errors call it. */
  name: string;
  /** True if its route sums up the whole distribution, and so has a claim to the first place among alternatives. */
  sumsUp?: boolean;
  /** The whole route, with both ends. */
  route(scorer: Scores, question: Question): number[];
}

// A typed array with memory of its own takes longer to make than a small city's stop takes to pick. So, as with
// Node's buffers, short rows are cut from a larger array, which is never used again once it is spent.
const POOL_SIZE = 4096;
let pool = new ArrayBuffer(0);
let pooled = POOL_SIZE;

function copyOf(scores: Float32Array): Float32Array {
  if (scores.length > POOL_SIZE / 8) return scores.slice();
  if (pooled + scores.length > POOL_SIZE) [pool, pooled] = [new ArrayBuffer(4 * POOL_SIZE), 0];
  const copy = new Float32Array(pool, 4 * pooled, scores.length);
  pooled += scores.length;
  copy.set(scores);
  return copy;
}

function hasAllowed(scores: Float32Array): boolean {
  for (let id = 0; id < scores.length; id++) if (scores[id] > -Infinity) return true;
  return false;
}

/** True if all are finite, which one sum shows. */
function areFinite(scores: Float32Array): boolean {
  let sum = 0;
  for (let id = 0; id < scores.length; id++) sum += scores[id];
  return scores.length > 0 && Number.isFinite(sum);
}

/** The scores of the stop after `stops`, with -Infinity for what is not allowed. It throws if nothing is. */
export function allowedScores(
  scorer: Scorer,
  { query, constraints }: Question,
  stops: readonly number[],
): Float32Array {
  let scores = scorer.scoresAfter(stops);
  if (!areFinite(scores)) checkScores("recommend", scores, `position ${stops.length}`);
  if (constraints.length > 0) scores = copyOf(scores);
  for (const constraint of constraints) {
    for (const poi of bannedBy(constraint, query, stops, scores.keys())) scores[poi] = -Infinity;
    if (hasAllowed(scores)) continue;
    throw infeasible(
      `recommend: under the constraint ${constraint.name}, nothing is left to pick at position ${stops.length}. ` +
        (constraint.explain?.(stops, query) ?? "Loosen it, or ask for a shorter trip."),
      constraint.name,
    );
  }
  return scores;
}

/** Throws unless `stop` is a POI whose score is not -Infinity. */
export function checkPick(picker: string, stop: number, allowed: Float32Array): void {
  checkId("recommend", `the stop that ${picker} picks`, stop, allowed.length);
  if (allowed[stop] === -Infinity)
    throw new InputError(`recommend: ${picker} picked the banned stop ${stop}.`);
}

/** All queries take each step together, so that a network scores them in one pass. */
function stepByStep(picker: StopPicker, scorers: Scorer[], questions: readonly Question[]): number[][] {
  const routes = questions.map(({ query }) => [query.start]);
  const isOpen = (at: number) => routes[at].length < questions[at].query.length - 1;
  for (let open = [...routes.keys()].filter(isOpen); open.length > 0; open = open.filter(isOpen)) {
    for (const at of open) scorers[at].expect?.(routes[at]);
    for (const at of open) {
      const { query, constraints, random } = questions[at];
      const scores = allowedScores(scorers[at], questions[at], routes[at]);
      // A copy, because a picker of someone's own might sort it. A constraint has made one already.
      const allowed = constraints.length > 0 ? scores : copyOf(scores);
      const stop = picker.pick(allowed, { query, stops: routes[at], random });
      checkPick(picker.name, stop, allowed);
      routes[at].push(stop);
    }
  }
  return routes.map((stops, at) => followedBy(stops, questions[at].query.end));
}

/** A route for each question, from its scorer. If one breaks a constraint, the error names that and the picker. */
export function decode<Scores extends Scorer>(
  picker: StopPicker | RoutePicker<Scores>,
  scorers: Scores[],
  questions: readonly Question[],
): Itinerary[] {
  const routes =
    "pick" in picker
      ? stepByStep(picker, scorers, questions)
      : questions.map((question, at) => picker.route(scorers[at], question));
  return routes.map((stops, at) => {
    const broken = brokenBy(questions[at].constraints, questions[at].query, stops);
    if (!broken) return { stops };
    const advice = "Use planTrip from @artrip/planner, whose search can keep any.";
    throw conflict(
      `recommend: the picker ${picker.name} cannot keep the constraint ${broken.name}. ${advice}`,
      broken.name,
    );
  });
}
