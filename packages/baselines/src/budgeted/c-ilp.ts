import { type Dataset, type Method, stopsOf } from "@artrip/core";
import { type Learning, logSumExp, tooLarge } from "@artrip/core/internal";
import { checkCatalogue, plainMethod } from "../plain-method";
import { isPersonal, meanStays, orienteer, type PersonalOptions, type Place, placesOf } from "./orienteer";
import { loadSolver } from "./program";

type Learned = {
  places: Place[];
  stays: number[];
  vectors: number[][];
  biases: number[];
  users: [string, number[]][];
};

const DIMENSION = 12;
const MOST_PAIRS = 1e7;
// The original takes 150 epochs at a rate of 0.001.
const EPOCHS = 30;
const RATE = 0.005;
const DECAY = 1 - 2 * RATE * 0.03;
/** The stay of a POI where no visit lasted, which keeps it out of any route that has a budget. */
const UNKNOWN_STAY_MINUTES = 1000;

const sumOf = (vectors: number[][]): number[] =>
  Array.from({ length: DIMENSION }, (_, axis) => vectors.reduce((sum, vector) => sum + vector[axis], 0));

/** Bayesian personalised ranking: one visited POI against every POI outside its trip. */
function rankAbove(model: Learned, visited: number, outside: number[], context: number[][]): void {
  const { vectors, biases } = model;
  const taste = sumOf(context);
  const own = vectors[visited];
  // Every vector of the context gets the same updates, so they are added up and applied once.
  const change = new Float64Array(DIMENSION);
  for (const rival of outside) {
    const other = vectors[rival];
    let lead = biases[visited] - biases[rival];
    for (let axis = 0; axis < DIMENSION; axis++) lead += taste[axis] * (own[axis] - other[axis]);
    const step = RATE / (1 + Math.exp(lead));
    for (let axis = 0; axis < DIMENSION; axis++) {
      change[axis] = DECAY * change[axis] + step * (own[axis] - other[axis]);
      own[axis] = DECAY * own[axis] + step * taste[axis];
      other[axis] = DECAY * other[axis] - step * taste[axis];
    }
    biases[visited] = DECAY * biases[visited] + step;
    biases[rival] = DECAY * biases[rival] - step;
  }
  const kept = DECAY ** outside.length;
  for (const vector of context)
    for (let axis = 0; axis < DIMENSION; axis++) vector[axis] = kept * vector[axis] + change[axis];
}

async function learn(dataset: Dataset, { random, pause }: Learning): Promise<Learned> {
  checkCatalogue("c-ilp", dataset.pois.length);
  const visits = dataset.trips.reduce((sum, trip) => sum + trip.visits.length, 0);
  if (visits * dataset.pois.length > MOST_PAIRS) {
    throw tooLarge(
      `c-ilp compares every visit with every POI, up to ${MOST_PAIRS} pairs, and the data has ${visits} visits and ${dataset.pois.length} POIs. Use the route method.`,
      "method",
    );
  }
  const fresh = () => Array.from({ length: DIMENSION }, random.uniform);
  const known = meanStays(dataset);
  const users = new Map(
    dataset.trips.flatMap(({ user }) => (user === undefined ? [] : [[user, fresh()] as const])),
  );
  const model: Learned = {
    places: placesOf(dataset),
    stays: known.some(Boolean) ? known.map((minutes) => minutes || UNKNOWN_STAY_MINUTES) : known,
    vectors: dataset.pois.map(fresh),
    biases: dataset.pois.map(random.uniform),
    users: [...users],
  };
  const all = [...dataset.pois.keys()];
  const trips = random.shuffled(dataset.trips);
  for (let epoch = 0; epoch < EPOCHS; epoch++) {
    for (const [index, trip] of trips.entries()) {
      if (index % 256 === 0) await pause();
      const stops = stopsOf(trip);
      const outside = all.filter((poi) => !stops.includes(poi));
      const user = trip.user === undefined ? [] : [users.get(trip.user) as number[]];
      for (const stop of stops) {
        rankAbove(model, stop, outside, [
          ...user,
          ...stops.filter((poi) => poi !== stop).map((poi) => model.vectors[poi]),
        ]);
      }
    }
  }
  return model;
}

/**
 * C-ILP (He et al., 2019): POI vectors learned by pairwise ranking give each POI a profit in the context of the
 * query's ends, and an integer program finds the best route within a time budget. It is asynchronous because it
 * loads the solver.
 *
 * @param options - Whether to keep what it learns of each traveller.
 * @example
 * ```js
 * import { syntheticTown } from "@artrip/data";
 *
 * const recommender = await (await cIlp()).fit(syntheticTown());
 * recommender.recommend([{ start: 0, end: 1, length: 4 }])[0].stops.length; // => 4
 * ```
 */
export async function cIlp(options: PersonalOptions = {}): Promise<Method> {
  const personalize = isPersonal("cIlp", options);
  await loadSolver();
  return plainMethod<Learned>(
    learn,
    ({ places, stays, vectors, biases, users }) => {
      const byUser = new Map<string | undefined, number[]>(users);
      return orienteer(
        places,
        ({ start, end, user }) => {
          const taste = sumOf([
            vectors[start],
            vectors[end],
            byUser.get(user) ?? new Array(DIMENSION).fill(0),
          ]);
          const scores = vectors.map((vector, poi) =>
            vector.reduce((sum, value, axis) => sum + value * taste[axis], biases[poi]),
          );
          const normaliser = logSumExp(scores);
          return { profits: scores.map((score) => Math.exp(score - normaliser)), stays };
        },
        { personalize, budgetOf: Math.ceil },
      );
    },
    (model) => (personalize ? model : { ...model, users: [] }),
  );
}
