import { sum } from "@artrip/core/internal";
import type { Series } from "./scores";
import { pmr, sparsity } from "./transitions";

/** The lengths of Figure 1. */
const FIGURE_LENGTHS = [6, 7];
/** Later positions have too few trips to estimate a matrix from. */
const MOVES = 4;
/** Dense matrices of more POIs than this would take more memory than the analysis is worth. */
const MOST_POIS = 1000;

/** The share of held-out recommendations of one length whose stop at one position repeats an earlier stop. */
export interface RepeatRate {
  /** The method's name or recipe. */
  method: string;
  /** The trips' number of stops. */
  length: number;
  /** From 1. */
  position: number;
  /** From 0 to 1. */
  rate: number;
  /** How many recommendations that is a share of, over all datasets and seeds. */
  count: number;
}

/** Sparsity and PMR of a method's held-out recommendations, from their first four moves. */
export interface Cycles {
  /** The dataset's name. */
  dataset: string;
  /** The method's name or recipe. */
  method: string;
  /** The share of moves between POIs that occur. */
  sparsity: number;
  /** How readily walks on those moves come back. */
  pmr: number;
}

export function repeatRates(method: string, all: Series[]): RepeatRate[] {
  const routes = all.filter((series) => series.method === method).flatMap(({ predictions }) => predictions);
  return FIGURE_LENGTHS.flatMap((length) => {
    const own = routes.filter(({ stops }) => stops.length === length);
    return Array.from({ length: own.length > 0 ? length : 0 }, (_, at) => {
      const repeats = own.filter(({ stops }) => stops.indexOf(stops[at]) < at).length;
      return { method, length, position: at + 1, rate: repeats / own.length, count: own.length };
    });
  });
}

/** Empty if the catalogue is too large. */
export function cyclesOf({ dataset, method, predictions }: Series): Cycles[] {
  const size = dataset.pois.length;
  if (size > MOST_POIS) return [];
  const matrices = Array.from({ length: MOVES }, (_, move) => {
    const counts = Array.from({ length: size }, () => new Array<number>(size).fill(0));
    for (const { stops } of predictions) if (move + 1 < stops.length) counts[stops[move]][stops[move + 1]]++;
    return counts.map((row) => {
      const total = Math.max(1, sum(row));
      return row.map((count) => count / total);
    });
  });
  return [{ dataset: dataset.name, method, sparsity: sparsity(matrices), pmr: pmr(matrices) }];
}
