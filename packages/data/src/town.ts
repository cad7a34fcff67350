import { createRandom, type Dataset, type Random, type Trip, type Visit } from "@artrip/core";
import { checkNumber, checkOptions, reject } from "@artrip/core/internal";

/**
 * The size of a synthetic town.
 * @expand
 */
export interface TownOptions {
  /** The default is 24. */
  pois?: number;
  /** The default is 160. */
  trips?: number;
  /** The most stops in a trip. The default is 8. Trips average about 45% of it. */
  longest?: number;
  /** The default is 0. */
  seed?: number;
}

const CATEGORIES = ["Museum", "Park", "Market", "Landmark"];
const KM_PER_DEGREE = 111.2;
const KM_PER_BLOCK = 0.4;
const FIRST_DAY = Date.UTC(2020, 0, 1) / 1000;

/** Places stand near the points of a square grid, so that a walk finds its neighbours in constant time. */
interface Grid {
  side: number;
  appeal: number[];
}

/** A walk that prefers appealing places nearby, and never returns to one. */
function walk({ side, appeal }: Grid, length: number, random: Random): number[] {
  const stops = new Set<number>();
  let here = random.integer(appeal.length);
  for (let tries = 0; stops.size < length; tries++) {
    const reach = Math.min(1.2 + tries / 20, side);
    const column = (here % side) + Math.round(random.normal() * reach);
    const next = (Math.floor(here / side) + Math.round(random.normal() * reach)) * side + column;
    if (column < 0 || column >= side || stops.has(next) || !(random.uniform() < appeal[next])) continue;
    stops.add(next);
    here = next;
    tries = 0;
  }
  return [...stops];
}

function timed(stops: number[], day: number, random: Random): Visit[] {
  let clock = FIRST_DAY + day * 86_400 + 8 * 3600 + random.integer(5 * 3600);
  return stops.map((poi) => {
    const arrival = clock;
    const stay = 600 * (1 + (poi % CATEGORIES.length)) + random.integer(600);
    clock += stay + 300 + random.integer(600);
    return { poi, arrival, hour: Math.floor(arrival / 3600) % 24, stay, records: 1 };
  });
}

/**
 * A made-up town whose visitors walk between popular places near each other. It is for tests and offline use:
 * scores on it say nothing about real trips.
 *
 * @example
 * ```js
 * syntheticTown({ pois: 10, trips: 50, seed: 1 }).trips.length; // => 50
 * ```
 */
export function syntheticTown(options: TownOptions = {}): Dataset {
  checkOptions("syntheticTown", options, ["pois", "trips", "longest", "seed"]);
  const { pois: poiCount = 24, trips: tripCount = 160, longest = Math.min(8, poiCount), seed = 0 } = options;
  checkNumber("syntheticTown", "pois", poiCount, "a whole number from 1 up");
  checkNumber("syntheticTown", "trips", tripCount, "a whole number from 1 up");
  checkNumber("syntheticTown", "longest", longest, "a whole number from 1 up");
  if (longest > poiCount)
    reject("syntheticTown", "longest", `at most the number of POIs, ${poiCount}`, longest);

  const random = createRandom(seed);
  const side = Math.ceil(Math.sqrt(poiCount));
  const grid = { side, appeal: Array.from({ length: poiCount }, () => 0.05 + 0.95 * random.uniform() ** 3) };
  const degrees = (block: number) => ((block + random.uniform() / 2) * KM_PER_BLOCK) / KM_PER_DEGREE;
  const pois = grid.appeal.map((_, index) => {
    const category = CATEGORIES[index % CATEGORIES.length];
    const [lat, lon] = [degrees(Math.floor(index / side)), degrees(index % side)];
    return { id: String(index), name: `${category} ${index}`, category, lat, lon };
  });
  const trips = Array.from({ length: tripCount }, (_, index): Trip => {
    const length = Math.min(longest, 2 + Math.floor((longest - 1) * random.uniform() ** 2));
    const user = `user${random.integer(Math.ceil(tripCount / 4))}`;
    return { id: String(index), user, visits: timed(walk(grid, length, random), index % 1500, random) };
  });
  return { name: "synthetic", pois, trips };
}
