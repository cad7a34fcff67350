import { groupedBy } from "@artrip/core/internal";
import type { PairedTest } from "../comparisons";
import type { Metric } from "../scores";
import type { Content, View } from "./view";
import { figure, METRICS, NONE, pFigure, signed } from "./words";

const headsOf = (metrics: Metric[]): string[] => metrics.flatMap((metric) => [METRICS[metric].name, "p"]);

const cellsOf = (test?: PairedTest): string[] =>
  test ? [`${signed(test.difference)} ± ${figure(test.margin)}`, pFigure(test.p)] : [NONE, NONE];

function testNote({ isByTraveller, experiment, basis }: View, family: string): string {
  const weights = experiment.datasets.length > 1 ? ", with the same weight for each city" : "";
  const how = isByTraveller ? `clustered by traveller${weights}` : "all taken together";
  return `Paired t-tests on ${basis}, ${how}. A p below 0.05 is significant. Each p has Holm's correction for ${family}; the 95% intervals have none.`;
}

/** The most accurate method against each other. */
export function leaderTable(view: View, brief: boolean): Content {
  const { comparisons, methods } = view.experiment;
  const [leader] = view.ranked("f1");
  const metrics = view.metrics.filter(
    (metric) =>
      comparisons.some((test) => test.metric === metric) && (!brief || metric === "f1" || metric === "rep"),
  );
  const rivals = methods.filter((method) => method !== leader && view.versus(leader, method, "f1"));
  return {
    head: [`${leader} against`, ...headsOf(metrics)],
    asides: metrics.flatMap((metric, at) =>
      metric === "f1" || metric === "rep" ? [] : [2 * at + 1, 2 * at + 2],
    ),
    body: rivals.map((method) => [
      method,
      ...metrics.flatMap((metric) => cellsOf(view.versus(leader, method, metric))),
    ]),
    notes: [
      `Each figure is the score of ${leader}, which has the highest F1, less the other method's.`,
      testNote(
        view,
        view.results.correction ? "one method's tests against all the others" : "all pairs of methods",
      ),
    ],
  };
}

/** Each pair of methods that differ in one mechanism. */
export function contrastTable(view: View): Content {
  const metrics: Metric[] = ["f1", "rep"];
  const pairs = groupedBy(view.experiment.contrasts, ({ mechanism }) => mechanism).flatMap((own) =>
    groupedBy(own, (test) => JSON.stringify([test.with, test.without])),
  );
  return {
    head: ["Mechanism", "With", "Without", ...headsOf(metrics)],
    textColumns: 3,
    asides: [1],
    body: pairs.map((tests) => [
      tests[0].mechanism,
      tests[0].with,
      tests[0].without,
      ...metrics.flatMap((metric) => cellsOf(tests.find((test) => test.metric === metric))),
    ]),
    notes: [
      "Each figure is the score with the mechanism less the score without it.",
      testNote(view, view.results.correction ? "the tests of the same mechanism" : "the tests in its column"),
    ],
  };
}

/** Each RNN against the Transformer. */
export function networkTable(view: View): Content {
  const metrics: Metric[] = ["f1", "rep"];
  const pairs = groupedBy(view.experiment.networks ?? [], (test) =>
    JSON.stringify([test.rnn, test.transformer]),
  );
  return {
    head: ["RNN", "Against", ...headsOf(metrics)],
    textColumns: 2,
    body: pairs.map((tests) => [
      tests[0].rnn,
      tests[0].transformer,
      ...metrics.flatMap((metric) => cellsOf(tests.find((test) => test.metric === metric))),
    ]),
    notes: [
      "Each figure is the RNN's score less the Transformer's.",
      testNote(view, "the tests in its column"),
    ],
  };
}
