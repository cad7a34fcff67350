import type { Query, Question, Scorer } from "@artrip/core";
import { listedIn } from "@artrip/core/internal";
import { candidatesFor, roughWeights, type Shortlist, type Wishes } from "./candidates";
import type { City } from "./city";
import { consensus, nextWeights, presenceOn } from "./consensus";
import { latticeOf, potentialsOf, waysAhead } from "./lattice";

/** Makes paths through a wanted stop so much likelier that the other stops are chosen to suit it. */
const INCLUDE_BOOST = 1e3;
/** How far below the least likely candidate the other POIs are scored, for a search that needs them. */
const OUTSIDER_GAP = 10;

/** How a query is answered, beside the weights. A stored model keeps its own, and with them its answers. */
export type Search = {
  shortlist: Shortlist;
  /** How many paths are drawn. */
  draws: number;
  /** From 0 to 1; see `presenceOn`. */
  wholePaths: number;
};

/** A fitted model. */
export interface RouteModel {
  city: City;
  /** In the order of `WEIGHT_NAMES`. */
  weights: Float64Array;
  search: Search;
}

export interface PathScorer extends Scorer {
  /** The route whose stops are on the most paths. */
  consensus(): number[];
}

/** One query's candidates, and the weights of all paths through them. */
export function pathsOf({ city, weights, search }: RouteModel, query: Query, wishes: Wishes) {
  const rough = roughWeights(city, search.shortlist, query);
  const candidates = candidatesFor(rough, search.shortlist, query, wishes);
  const lattice = latticeOf(city, query, candidates);
  const potentials = potentialsOf(lattice, weights);
  return { rough, candidates, lattice, potentials, ahead: waysAhead(lattice, potentials).ahead };
}

function extentOf(weights: Float32Array): { highest: number; total: number } {
  let [highest, total] = [0, 0];
  for (let poi = 0; poi < weights.length; poi++) {
    total += weights[poi];
    if (weights[poi] > highest) highest = weights[poi];
  }
  return { highest, total };
}

/** The query must leave enough POIs for its length. */
export function scorerOf(model: RouteModel, { query, constraints }: Question): PathScorer {
  const include = listedIn(constraints, "include", query);
  const paths = pathsOf(model, query, { include, exclude: listedIn(constraints, "exclude", query) });
  const { rough, candidates, lattice } = paths;

  function presence() {
    if (include.length === 0) return presenceOn(paths, model.search);
    // The wanted stops are the first candidates. Only whole paths have room for them all.
    const stops = paths.potentials.stops.map((value, at) =>
      at < include.length ? value * INCLUDE_BOOST : value,
    );
    const potentials = { ...paths.potentials, stops };
    return presenceOn(
      { potentials, ahead: waysAhead(lattice, potentials).ahead },
      { ...model.search, wholePaths: 1 },
    );
  }

  let extent: ReturnType<typeof extentOf> | undefined;
  /** The weight of each candidate as the next stop. A POI that has none gets its rough weight times `scale`. */
  function weightsAfter(route: readonly number[]) {
    extent ??= extentOf(rough);
    const isFree = new Uint8Array(lattice.size);
    const own = new Float64Array(lattice.size);
    for (let at = 0; at < isFree.length; at++) isFree[at] = +!route.includes(candidates[at]);
    const inside = nextWeights(
      paths,
      route.length - 1,
      candidates.indexOf(route[route.length - 1]),
      isFree,
      own,
    );
    let [least, outside] = [1, extent.total];
    for (let at = 0; at < own.length; at++) {
      if (own[at] === 0) continue;
      least = Math.min(least, own[at]);
      outside -= rough[candidates[at]];
    }
    const scale = (least * Math.exp(-OUTSIDER_GAP)) / extent.highest;
    return { own, scale, total: inside + scale * outside };
  }

  let roughLogs: Float32Array | undefined;
  return {
    consensus() {
      const middle = lattice.steps === 0 ? [] : consensus(presence(), lattice.steps);
      return [query.start, ...middle.map((at) => candidates[at]), query.end];
    },
    scoresAfter(route) {
      const { own, scale } = weightsAfter(route);
      roughLogs ??= rough.map(Math.log);
      const [scores, shift] = [roughLogs.slice(), Math.log(scale)];
      for (let poi = 0; poi < scores.length; poi++) scores[poi] += shift;
      for (let at = 0; at < own.length; at++) if (own[at] > 0) scores[candidates[at]] = Math.log(own[at]);
      return scores;
    },
    logProbabilitiesAfter(route) {
      const { own, scale, total } = weightsAfter(route);
      return (poi) => Math.log((own[candidates.indexOf(poi)] || rough[poi] * scale) / total);
    },
  };
}
