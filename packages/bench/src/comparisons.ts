import { groupedBy } from "@artrip/core/internal";
import { addedMechanism, partsOf } from "./parts";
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
  /** Two-sided, with Holm's correction for the tests of this metric that answer the same question. */
  p: number;
}

/**
 * A test of one pair of methods. Its difference is never negative. It answers two questions, how each of the two
 * compares with all other methods, and has the larger of the two corrected p-values.
 */
export interface Comparison extends PairedTest {
  /** The method with the higher score or, for REP, the lower. */
  better: string;
  /** The other method. */
  worse: string;
}

/**
 * A test of what one mechanism does. Its difference is the score with the mechanism less the score without.
 * The tests of one mechanism answer one question.
 */
export interface Contrast extends PairedTest {
  /** The mechanism, in words. */
  mechanism: string;
  /** The method that has it. */
  with: string;
  /** The method that lacks it and is otherwise the same. */
  without: string;
}

/** A test of an RNN against the Transformer, with no mechanism. Its difference is the RNN's score less the Transformer's. */
export interface NetworkTest extends PairedTest {
  /** The recurrent method. */
  rnn: string;
  /** The other method. */
  transformer: string;
}

const TESTED: Metric[] = ["f1", "pairsF1", "strictPairsF1", "rep"];

/** `[datasets][travellers][trips]`. */
type Scores = number[][][];

/** Its p is not yet corrected. */
function pairedTest(metric: Metric, first: Scores, second: Scores): PairedTest {
  const found = pooled(
    first.map((travellers, dataset) =>
      estimate(
        travellers.map((trips, who) => trips.map((score, trip) => score - second[dataset][who][trip])),
      ),
    ),
  );
  return { metric, difference: found.mean, margin: marginOf(found), p: pValue(found) };
}

/** Applies Holm's correction within each question. A test that answers several gets the largest of their p-values. */
function corrected<Test extends PairedTest>(tests: Test[], questionsOf: (test: Test) => string[]): Test[] {
  const results = tests.map((test) => ({ ...test }));
  const answers = tests.flatMap((test, at) => questionsOf(test).map((question) => ({ question, at })));
  for (const family of groupedBy(answers, ({ question }) => question)) {
    const pValues = holm(family.map(({ at }) => tests[at].p));
    for (const [index, { at }] of family.entries()) results[at].p = Math.max(results[at].p, pValues[index]);
  }
  return results;
}

/** The tests of an experiment. */
interface Tests {
  comparisons: Comparison[];
  contrasts: Contrast[];
  networks: NetworkTest[];
}

/**
 * Tests every pair of methods, every pair that differs in one mechanism, and each bare RNN against the bare Transformer.
 * A method with a failed cell is left out, since its trips are not the others'.
 */
export function testsOf(all: Series[]): Tests {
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
  const bare = (network: string) =>
    methods.filter((method) => String(partsOf(method).map(({ name }) => name)) === network);
  const rivals = bare("rnn").flatMap((rnn) =>
    bare("transformer").map((transformer) => ({ rnn, transformer })),
  );

  const tests: Tests = { comparisons: [], contrasts: [], networks: [] };
  for (const metric of TESTED) {
    const scores = whole.map((own) => own.map((series) => byTraveller(series, metric)));
    const test = (first: string, second: string) =>
      pairedTest(metric, scores[methods.indexOf(first)], scores[methods.indexOf(second)]);
    const comparisons = pairs.map((pair) => {
      const found = test(pair[0], pair[1]);
      const isFirstBetter = metric === "rep" ? found.difference <= 0 : found.difference >= 0;
      const [better, worse] = isFirstBetter ? pair : pair.toReversed();
      return { better, worse, ...found, difference: Math.abs(found.difference) };
    });
    const contrasts = additions.map((pair) => ({ ...pair, ...test(pair.with, pair.without) }));
    const networks = rivals.map((pair) => ({ ...pair, ...test(pair.rnn, pair.transformer) }));
    tests.comparisons.push(...corrected(comparisons, ({ better, worse }) => [better, worse]));
    tests.contrasts.push(...corrected(contrasts, ({ mechanism }) => [mechanism]));
    tests.networks.push(...corrected(networks, () => ["networks"]));
  }
  return tests;
}
