import { groupedBy } from "@artrip/core/internal";
import { addedMechanism } from "./parts";
import { byTraveller, type Metric, type Series } from "./scores";
import { estimate, holm, marginOf, pooled, pValue } from "./statistics";

/** A paired t-test on the held-out trips. It is clustered by traveller, and each dataset has the same weight. */
export interface PairedTest {
  /** What was compared. */
  metric: Metric;
  /** The difference between the two methods' means. */
  difference: number;
  /** Half the width of its 95% interval. */
  margin: number;
  /** Two-sided, with Holm's correction for the tests of this metric in the same list. */
  p: number;
}

/** A test of one pair of methods. Its difference is never negative. */
export interface Comparison extends PairedTest {
  /** The method with the higher score or, for REP, the lower. */
  better: string;
  /** The other method. */
  worse: string;
}

/** A test of what one mechanism does. Its difference is the score with the mechanism less the score without. */
export interface Contrast extends PairedTest {
  /** The mechanism, in words. */
  mechanism: string;
  /** The method that has it. */
  with: string;
  /** The method that lacks it and is otherwise the same. */
  without: string;
}

const TESTED: Metric[] = ["f1", "pairsF1", "strictPairsF1", "rep"];

/** `[datasets][travellers][trips]`. */
type Scores = number[][][];

function pairedTests(metric: Metric, pairs: [Scores, Scores][]): PairedTest[] {
  const differences = pairs.map(([first, second]) =>
    pooled(
      first.map((travellers, dataset) =>
        estimate(
          travellers.map((trips, who) => trips.map((score, trip) => score - second[dataset][who][trip])),
        ),
      ),
    ),
  );
  const corrected = holm(differences.map(pValue));
  return differences.map((found, at) => ({
    metric,
    difference: found.mean,
    margin: marginOf(found),
    p: corrected[at],
  }));
}

/**
 * Tests every pair of methods, and as a family of its own every pair that differs in one mechanism.
 * A method with a failed cell is left out, since its trips are not the others'.
 */
export function testsOf(all: Series[]): { comparisons: Comparison[]; contrasts: Contrast[] } {
  const whole = groupedBy(
    all.filter(({ protocol }) => protocol === "held-out"),
    ({ method }) => method,
  ).filter((own) => own.every(({ failedCells }) => failedCells === 0));
  const methods = whole.map(([{ method }]) => method);
  const pairs = methods.flatMap((first, at) => methods.slice(at + 1).map((second) => [first, second]));
  const additions = methods.flatMap((without) =>
    methods.flatMap((method) => {
      const mechanism = addedMechanism(method, without);
      return mechanism ? { mechanism, with: method, without } : [];
    }),
  );

  const [comparisons, contrasts]: [Comparison[], Contrast[]] = [[], []];
  for (const metric of TESTED) {
    const scores = whole.map((own) => own.map((series) => byTraveller(series, metric)));
    const test = (names: string[][]) =>
      pairedTests(
        metric,
        names.map(([first, second]) => [scores[methods.indexOf(first)], scores[methods.indexOf(second)]]),
      );
    for (const [at, found] of test(pairs).entries()) {
      const isFirstBetter = metric === "rep" ? found.difference <= 0 : found.difference >= 0;
      const [better, worse] = isFirstBetter ? pairs[at] : pairs[at].toReversed();
      comparisons.push({ better, worse, ...found, difference: Math.abs(found.difference) });
    }
    for (const [at, found] of test(additions.map((pair) => [pair.with, pair.without])).entries())
      contrasts.push({ ...additions[at], ...found });
  }
  return { comparisons, contrasts };
}
