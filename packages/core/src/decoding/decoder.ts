import { checkOptions, reject } from "../checks";
import { checkQuery, type Itinerary, type Query } from "../query";
import { createRandom, type Random } from "../random";
import type { Constraint, Wishes } from "./constraint";
import { type Decoding, decode, type Picker } from "./decode";
import { checkEnoughPois, noRepeat } from "./no-repeat";
import type { Scorer } from "./scorer";

/** How a fitted model turns queries into routes: its scores, the constraints that it always keeps, and its picker. */
export interface Decoder<Scores extends Scorer = Scorer> {
  /** The size of the catalogue. */
  poiCount: number;
  /** A scorer for each query. `wishes` are only advice, and `randoms` has each query's generator. */
  scorersFor(queries: readonly Query[], wishes: Wishes, randoms: readonly Random[]): Scores[];
  /** The method's own, such as `noRepeat`. */
  constraints: readonly Constraint[];
  /** Chooses the method's own answer. */
  picker: Picker<Scores>;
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

/** Checks the queries, and returns a generator for each. */
function randomsFor({ poiCount }: Decoder, queries: readonly Query[], options: RecommendOptions): Random[] {
  checkOptions("recommend", options, ["seed", "constraints"]);
  const { seed = 0, constraints = [] } = options;
  const isConstraint = (each?: Constraint) => each?.name && (each.bans ?? each.allowsAfter ?? each.accepts);
  if (!Array.isArray(constraints) || !constraints.every(isConstraint))
    reject(
      "recommend",
      "constraints",
      "objects with a name and one of bans, allowsAfter and accepts",
      constraints,
    );
  const random = createRandom(seed);
  return queries.map((query, index) => {
    checkQuery("recommend", query, poiCount);
    return random.split(index);
  });
}

function batchOf<Scores extends Scorer>(
  decoder: Decoder<Scores>,
  queries: readonly Query[],
  randoms: readonly Random[],
  added: readonly Constraint[] = [],
): Decoding<Scores>[] {
  const constraints = [...new Set([...decoder.constraints, ...added])];
  const [include, exclude] = (["include", "exclude"] as const).map((wish) => [
    ...new Set(constraints.flatMap((constraint) => constraint[wish] ?? [])),
  ]);
  if (constraints.includes(noRepeat)) for (const query of queries) checkEnoughPois(query, decoder.poiCount);
  return decoder
    .scorersFor(queries, { include, exclude }, randoms)
    .map((scorer, index) => ({ query: queries[index], scorer, constraints, random: randoms[index] }));
}

/**
 * Checks some queries and readies them for `decode`, which may then use any picker.
 *
 * @param decoder - A recommender's `decoder`.
 * @param queries - What to answer. A network scores them in one batch.
 * @param options - The seed, and constraints to add to the method's own.
 * @example
 * ```js
 * import { syntheticTown } from "@artrip/data";
 * import { route } from "@artrip/models-route";
 *
 * const { decoder } = await route().fit(syntheticTown());
 * const lowest = { name: "lowest", next: (scores) => scores.findIndex(Number.isFinite) };
 * decode(lowest, decodingsOf(decoder, [{ start: 0, end: 9, length: 4 }])); // => [[0, 1, 2, 9]]
 * ```
 */
export function decodingsOf<Scores extends Scorer>(
  decoder: Decoder<Scores>,
  queries: readonly Query[],
  options: RecommendOptions = {},
): Decoding<Scores>[] {
  return batchOf(decoder, queries, randomsFor(decoder, queries, options), options.constraints);
}

/**
 * The part of a recommender that answers queries. Spread it, and add `toData` and `dispose`.
 *
 * @param decoder - The model's scorers, constraints and picker.
 * @example
 * ```js
 * const { recommend } = answering({
 *   poiCount: 4,
 *   scorersFor: (queries) => queries.map(() => ({ scoresAfter: () => Float32Array.of(9, 1, 2, 9) })),
 *   constraints: [noRepeat],
 *   picker: { name: "best", next: (scores) => scores.indexOf(Math.max(...scores)) },
 * });
 * recommend([{ start: 0, end: 3, length: 4 }])[0].stops; // => [0, 2, 1, 3]
 * ```
 */
export function answering<Scores extends Scorer>(
  decoder: Decoder<Scores>,
): {
  /** The argument. */
  decoder: Decoder;
  /** One itinerary for each query. */
  recommend(queries: readonly Query[], options?: RecommendOptions): Itinerary[];
} {
  const { picker, batchSize = 1 } = decoder;
  function recommend(queries: readonly Query[], options: RecommendOptions = {}): Itinerary[] {
    const randoms = randomsFor(decoder, queries, options);
    const routes: number[][] = [];
    for (let first = 0; first < queries.length; first += batchSize) {
      const range = [first, first + batchSize];
      const batch = batchOf(decoder, queries.slice(...range), randoms.slice(...range), options.constraints);
      routes.push(...decode(picker, batch));
    }
    return routes.map((stops) => ({ stops }));
  }
  return { decoder, recommend };
}
