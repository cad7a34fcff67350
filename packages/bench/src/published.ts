/** Scores as the paper prints them. C-ILP has no pairs-F1, and methods that cannot repeat have no REP. */
export interface Published {
  /** F1. */
  f1: number;
  /** Pairs-F1. */
  pairsF1?: number;
  /** REP. */
  rep?: number;
}

export const PAPER_CITIES = ["edinburgh", "glasgow", "osaka", "toronto"];

/** Table 1: F1, pairs-F1 and REP in each of the paper's cities. */
const TABLE_1: Record<string, number[][]> = {
  popularity: [
    [0.701, 0.436],
    [0.744, 0.505],
    [0.663, 0.365],
    [0.678, 0.384],
  ],
  perstour: [
    [0.656, 0.417],
    [0.801, 0.643],
    [0.686, 0.468],
    [0.72, 0.504],
  ],
  poirank: [
    [0.7, 0.431],
    [0.769, 0.55],
    [0.745, 0.511],
    [0.753, 0.517],
  ],
  "c-ilp": [[0.743], [0.835], [0.752], [0.81]],
  markov: [
    [0.645, 0.417, 0.092],
    [0.725, 0.493, 0.03],
    [0.697, 0.445, 0.033],
    [0.669, 0.407, 0.042],
  ],
  "rank-markov": [
    [0.662, 0.448, 0.095],
    [0.753, 0.545, 0.035],
    [0.715, 0.486, 0.037],
    [0.722, 0.511, 0.035],
  ],
  deeptrip: [
    [0.638, 0.528, 0.238],
    [0.714, 0.597, 0.165],
    [0.746, 0.634, 0.145],
    [0.68, 0.558, 0.183],
  ],
  ctltr: [
    [0.728, 0.681, 0.211],
    [0.838, 0.763, 0.087],
    [0.802, 0.719, 0.112],
    [0.806, 0.748, 0.139],
  ],
  selftrip: [
    [0.728, 0.688, 0.199],
    [0.834, 0.773, 0.116],
    [0.84, 0.774, 0.117],
    [0.79, 0.751, 0.134],
  ],
  "bert-trip": [
    [0.814, 0.672, 0.066],
    [0.849, 0.74, 0.043],
    [0.854, 0.74, 0.052],
    [0.859, 0.733, 0.035],
  ],
  "ar-trip": [
    [0.868, 0.808, 0.049],
    [0.881, 0.82, 0.027],
    [0.871, 0.828, 0.016],
    [0.892, 0.839, 0.024],
  ],
};

/** Table 2, which is Glasgow's. Its `agd` is Table 1's AR-Trip. */
const TABLE_2: Record<string, number[]> = {
  base: [0.85, 0.799, 0.096],
  a: [0.886, 0.852, 0.062],
  g: [0.852, 0.793, 0.093],
  d: [0.851, 0.767, 0.05],
  ag: [0.884, 0.849, 0.048],
  ad: [0.879, 0.828, 0.035],
  gd: [0.848, 0.761, 0.051],
};

export function publishedScores(city: string, method: string): Published | undefined {
  // The paper has one row for a setting, whichever sampler we run it with.
  const name = method.replace(/-released$/, "").replace(/^agd$/, "ar-trip");
  const fromTable1 = TABLE_1[name]?.[PAPER_CITIES.indexOf(city)];
  const scores =
    fromTable1 ?? (city === "glasgow" && Object.hasOwn(TABLE_2, name) ? TABLE_2[name] : undefined);
  return scores && { f1: scores[0], pairsF1: scores[1], rep: scores[2] };
}
