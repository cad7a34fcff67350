import { checkId, checkScores } from "../checks";
import { InputError } from "../errors";
import type { Query } from "../query";
import type { Random } from "../random";
import { brokenBy, type Constrained } from "./constraint";
import { followedBy } from "./no-repeat";
import type { Scorer } from "./scorer";

/** One query being answered. It is a plain object, so spread it to vary a part. */
export interface Decoding<Scores extends Scorer = Scorer> extends Constrained {
  /** The model's scores for this query. */
  scorer: Scores;
  /** This query's own random numbers. */
  random: Random;
}

/** Where decoding stands when a stop is picked. */
export interface Step {
  /** The query being answered. */
  query: Query;
  /** The stops so far, the start included. Its length is the position being filled. */
  stops: readonly number[];
  /** This query's own random numbers. */
  random: Random;
}

/** Chooses among the allowed stops: one at a time with `next`, or all together with `route`. */
export type Picker<Scores extends Scorer = Scorer> =
  | {
      /** What errors call it. */
      name: string;
      /** The next stop, from `[pois]` scores in which whatever is not allowed is -Infinity. */
      next(scores: Float32Array, step: Step): number;
    }
  | {
      /** What errors call it. */
      name: string;
      /** The whole route, with both ends. */
      route(decoding: Decoding<Scores>): number[];
    };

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
  { query, scorer, constraints }: Decoding,
  stops: readonly number[],
): Float32Array {
  let scores = scorer.scoresAfter(stops);
  if (!areFinite(scores)) checkScores("recommend", scores, `position ${stops.length}`);
  if (constraints.length > 0) scores = copyOf(scores);
  for (const constraint of constraints) {
    for (const poi of constraint.bans?.(stops, query) ?? []) scores[poi] = -Infinity;
    const allows = constraint.allowsAfter?.(stops, query);
    for (let poi = 0; allows && poi < scores.length; poi++) if (!allows(poi)) scores[poi] = -Infinity;
    if (hasAllowed(scores)) continue;
    throw new InputError(
      `recommend: under the constraint ${constraint.name}, nothing is left to pick at position ${stops.length}. ` +
        (constraint.explain?.(stops, query) ?? "Loosen it, or ask for a shorter trip."),
      { code: "infeasible", field: constraint.name },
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
function stepByStep(picker: Extract<Picker, { next: unknown }>, decodings: readonly Decoding[]): number[][] {
  const walks = decodings.map((decoding) => ({ decoding, stops: [decoding.query.start] }));
  const isOpen = ({ decoding, stops }: (typeof walks)[number]) => stops.length < decoding.query.length - 1;
  for (let open = walks.filter(isOpen); open.length > 0; open = open.filter(isOpen)) {
    for (const { decoding, stops } of open) decoding.scorer.expect?.(stops);
    for (const { decoding, stops } of open) {
      // A copy, because a picker of someone's own might sort it. A constraint has made one already.
      const scores = allowedScores(decoding, stops);
      const allowed = decoding.constraints.length > 0 ? scores : copyOf(scores);
      const stop = picker.next(allowed, { query: decoding.query, stops, random: decoding.random });
      checkPick(picker.name, stop, allowed);
      stops.push(stop);
    }
  }
  return walks.map(({ decoding, stops }) => followedBy(stops, decoding.query.end));
}

/**
 * A route for each query. It never returns one that breaks a constraint: an {@link InputError} names the
 * constraint that left nothing to pick, or the constraint and the picker that could not keep it.
 *
 * @param picker - Chooses the stops.
 * @param decodings - Each query with its scorer and constraints, as `decodingsOf` makes them.
 * @example
 * ```js
 * const best = { name: "best", next: (scores) => scores.indexOf(Math.max(...scores)) };
 * const scorer = { scoresAfter: () => Float32Array.of(9, 1, 2, 9) };
 * const query = { start: 0, end: 3, length: 4 };
 * decode(best, [{ query, scorer, constraints: [noRepeat], random: createRandom(0) }]); // => [[0, 2, 1, 3]]
 * ```
 */
export function decode<Scores extends Scorer>(
  picker: Picker<Scores>,
  decodings: readonly Decoding<Scores>[],
): number[][] {
  const routes =
    "next" in picker ? stepByStep(picker, decodings) : decodings.map((each) => picker.route(each));
  for (const [index, route] of routes.entries()) {
    const broken = brokenBy(decodings[index], route);
    if (!broken) continue;
    throw new InputError(
      `recommend: the picker ${picker.name} cannot keep the constraint ${broken.name}. ` +
        "Use planTrip from @artrip/planner, whose search can keep any.",
      { code: "conflict", field: broken.name },
    );
  }
  return routes;
}
