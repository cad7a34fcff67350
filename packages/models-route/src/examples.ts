import { hasMiddle, MAX_STOPS, queryOf, type Random, stopsOf, type Trip } from "@artrip/core";
import { groupedBy, type Learning, quantile, roundTripOf } from "@artrip/core/internal";
import { candidatesFor, roughWeights, SHORTLIST } from "./candidates";
import type { City } from "./city";
import { latticeOf } from "./lattice";
import type { Example } from "./likelihood";

/** Trips to fit weights on. */
export interface Sample {
  examples: Example[];
  /** How far whole paths can be trusted, from 0 to 1; see `presenceOn`. */
  wholePaths: number;
}

/** The trips are dealt into this many parts, and each is described by the counts of the others. */
const PARTS = 8;

// So few weights are well known long before these limits. The counts still come from every trip.
const MOST_TRIPS = 3000;
const MOST_WORK = 2e7;
/** Past a quarter of the trips, the sample grows only while it has cost less than this. */
const CHEAP_WORK = 8e5;

/** In a model that is to give nobody away, one traveller has at most about this many times the usual number of trips in the sample. */
const MOST_OF_USUAL = 2;

/** What the weights of such a model may learn from. */
export interface Sharing {
  /** A number for each trip's traveller. */
  travellers: Int32Array;
  /** False for a place that too few travellers share. */
  isShared(poi: number): boolean;
}

export const teaches = (trip: Trip): boolean => hasMiddle(trip) || trip.returned === true;

/** The chance that the candidates hold all of three stops, if they held `found` of so many. */
const trustFrom = (found: number, stops: number): number => ((found + 1) / (stops + 1)) ** 3;

function exampleOf(city: City, trip: Trip, isWhole: boolean, sharing?: Sharing): Example | undefined {
  const query = { ...queryOf(trip), user: trip.user };
  const candidates = candidatesFor(roughWeights(city, SHORTLIST, query), SHORTLIST, query);
  // A stop that is no candidate is passed over. Adding it would teach the model that the unlikeliest one is right.
  const path = [...new Set(stopsOf(trip).slice(1, -1))]
    // Weights that had learned to favour the places with no counts would lead straight to one person's haunts.
    .filter((stop) => sharing?.isShared(stop) ?? true)
    .map((stop) => candidates.indexOf(stop))
    .filter((at) => at >= 0);
  if (path.length === 0) return undefined;
  // A score counts every trip alike, so a long one must not outweigh several short ones.
  const importance = 3 / query.length;
  return isWhole
    ? {
        lattice: latticeOf(city, query, candidates, path.length),
        paths: [path],
        importance: Math.sqrt(importance),
      }
    : { lattice: latticeOf(city, query, candidates, 1), paths: path.map((stop) => [stop]), importance };
}

/** The trips that teach, in random order. With `sharing`, each traveller's lie side by side, and nobody has many. */
function shuffledOf(trips: readonly Trip[], random: Random, sharing?: Sharing): number[] {
  const all = random.shuffled([...trips.keys()].filter((index) => teaches(trips[index])));
  if (!sharing) return all;
  const byTraveller = groupedBy(all, (index) => sharing.travellers[index]);
  // Of two travellers, the one with fewer trips is the usual one.
  const most =
    1 +
    MOST_OF_USUAL *
      quantile(
        byTraveller.map((own) => own.length),
        0.49,
      );
  return random.shuffled(byTraveller).flatMap((own) => own.slice(0, most));
}

/** A count of travellers lacks a trip only if it lacks all of that traveller's. */
function withAllTheirTrips(part: number[], { travellers }: Sharing): number[] {
  const theirs = new Set(part.map((index) => travellers[index]));
  return [...travellers.keys()].filter((index) => theirs.has(travellers[index]));
}

/**
 * Describes trips as the model will meet them: by counts that lack them. Otherwise it would learn to trust its memory.
 * They are whole paths or single stops in the proportion that its answers will use.
 *
 * @param cityWithout - The city as counted without the trips at these indices.
 */
export async function sampleOf(
  trips: readonly Trip[],
  cityWithout: (indices: Set<number>) => City,
  { random, pause }: Learning,
  sharing?: Sharing,
): Promise<Sample> {
  const all = shuffledOf(trips, random, sharing);
  const order = all.slice(0, MOST_TRIPS);
  const partSize = Math.ceil(all.length / PARTS);
  const examples: Example[] = [];
  let [work, found, stops] = [0, 0, 0];
  for (let from = 0; from < order.length && (work < CHEAP_WORK || from < all.length / 4); from += partSize) {
    const part = order.slice(from, from + partSize);
    const city = cityWithout(new Set(sharing ? withAllTheirTrips(part, sharing) : part));
    for (const index of part) {
      for (const trip of [trips[index], ...roundTripOf(trips[index])]) {
        if (!hasMiddle(trip) || trip.visits.length > MAX_STOPS || work > MOST_WORK) continue;
        const example = exampleOf(city, trip, random.uniform() < trustFrom(found, stops), sharing);
        stops += trip.visits.length - 2;
        // Finding and describing the candidates is about as much work as this many moves of a lattice.
        work += city.visits.length / 4;
        if (!example) continue;
        examples.push(example);
        found += example.paths.flat().length;
        work += example.lattice.size ** 2 * (example.lattice.steps - 1);
      }
      await pause();
    }
  }
  return { examples, wholePaths: trustFrom(found, stops) };
}
