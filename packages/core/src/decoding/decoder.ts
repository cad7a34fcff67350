import { checkOptions } from "../checks";
import { infeasible } from "../errors";
import { checkQuery, type Itinerary, type Query } from "../query";
import { createRandom } from "../random";
import { type Constraint, checkConstraints, listedIn } from "./constraint";
import { decode, type Question, type RoutePicker, type StopPicker } from "./decode";
import { noRepeat } from "./no-repeat";
import type { Scorer } from "./scorer";

/** How a fitted model turns queries into routes: its scores, the constraints that it always keeps, and its picker. */
export interface Decoder<Scores extends Scorer = Scorer> {
  /** The size of the catalogue. */
  poiCount: number;
  /** A scorer for each question. It need not keep the question's constraints, but it may suit its scores to them. */
  scorersFor(questions: readonly Question[]): Scores[];
  /** The method's own, such as `noRepeat`. */
  constraints: readonly Constraint[];
  /** Chooses the method's own answer. */
  picker: StopPicker | RoutePicker<Scores>;
  /** The most queries that `recommend` scores at once. The default is 1. */
  batchSize?: number;
}

/**
 * How to answer queries.
 * @expand
 */
export interface RecommendOptions {
  /** The default is 0. */
  seed?: number;
  /** Rules to keep beside the method's own. Only a recommender that has a `decoder` takes them. */
  constraints?: readonly Constraint[];
}

/** The part of a recommender that a {@link Decoder} gives. */
export interface Answers {
  /** What `recommend` is made of. With it, `planTrip` can serve constraints and alternatives. */
  decoder?: Decoder;
  /**
   * One itinerary for each query. A query that cannot be honoured in full is an {@link InputError}.
   * The random draws depend on `seed` (0 by default) and the query's place in the list.
   */
  recommend(queries: readonly Query[], options?: RecommendOptions): Itinerary[];
}

/** Refuses a query that needs more different POIs than it can have. A round trip's ends count once. */
function checkEnoughPois(query: Query, poiCount: number, added: readonly Constraint[]): void {
  const needed = query.length - (query.start === query.end ? 1 : 0);
  const left = poiCount - (added.length && listedIn(added, "exclude", query).length);
  if (needed <= left) return;
  const supply = `only ${left} POIs ${left < poiCount ? "are not excluded" : "exist"}`;
  throw infeasible(
    `recommend: ${needed} distinct stops were asked for, but ${supply}. Ask for a shorter trip.`,
    "length",
  );
}

/** Checks the queries, and gives each its constraints and its generator. */
export function questionsFor(
  decoder: Decoder,
  queries: readonly Query[],
  options: RecommendOptions,
): Question[] {
  checkOptions("recommend", options, ["seed", "constraints"]);
  const { seed = 0, constraints: added = [] } = options;
  checkConstraints("recommend", added, decoder.poiCount);
  const constraints = [...new Set([...decoder.constraints, ...added])];
  const random = createRandom(seed);
  return queries.map((query, index) => {
    checkQuery("recommend", query, decoder.poiCount);
    if (constraints.includes(noRepeat)) checkEnoughPois(query, decoder.poiCount, added);
    return { query, constraints, random: random.split(index) };
  });
}

/**
 * The part of a recommender that answers queries. Spread it, and add `toData` and `dispose`. Its `recommend` never
 * returns a route that breaks a constraint: an {@link InputError} names the constraint that left nothing to pick,
 * or the constraint and the picker that could not keep it.
 *
 * @param decoder - The model's scorers, constraints and picker. Spread a recommender's own to vary one of them.
 * @example
 * ```js
 * const { recommend } = answering({
 *   poiCount: 4,
 *   scorersFor: (questions) => questions.map(() => ({ scoresAfter: () => Float32Array.of(9, 1, 2, 9) })),
 *   constraints: [noRepeat],
 *   picker: greedy(),
 * });
 * recommend([{ start: 0, end: 3, length: 4 }])[0].stops; // => [0, 2, 1, 3]
 * ```
 */
export function answering<Scores extends Scorer>(decoder: Decoder<Scores>): Answers {
  const { picker, batchSize = 1 } = decoder;
  function recommend(queries: readonly Query[], options: RecommendOptions = {}): Itinerary[] {
    const questions = questionsFor(decoder, queries, options);
    const itineraries: Itinerary[] = [];
    while (itineraries.length < questions.length) {
      const batch = questions.slice(itineraries.length, itineraries.length + batchSize);
      itineraries.push(...decode(picker, decoder.scorersFor(batch), batch));
    }
    return itineraries;
  }
  return { decoder, recommend };
}
