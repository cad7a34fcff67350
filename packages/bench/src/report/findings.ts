// What an experiment found, in sentences that are computed from its rows and tests.

import { groupedBy } from "@artrip/core/internal";
import { counted } from "@artrip/formats/internal";
import type { Contrast, PairedTest } from "../comparisons";
import { REPEAT_ENDS } from "../controls";
import { PAPER_CITIES, type Published, publishedScores } from "../published";
import type { Metric } from "../scores";
import { meanOf } from "../statistics";
import { type View, viewOf } from "./view";
import { figure, labelOf, listed, METRICS, pFigure } from "./words";

const isSignificant = (test?: PairedTest): boolean => test !== undefined && test.p < 0.05;
const verdict = (test: PairedTest): string =>
  `which is ${isSignificant(test) ? "" : "not "}significant (p ${test.p < 0.001 ? "< 0.001" : `= ${pFigure(test.p)}`})`;
const gap = ({ difference, margin }: PairedTest): string =>
  `${figure(Math.abs(difference))} ± ${figure(margin)}`;

const someOf = (count: number, others: number): string =>
  count === others ? "all the others" : `${count || "none"} of the ${others} others`;

function accuracy({ ranked, scoreOf, versus }: View): string[] {
  const [leader, second, ...others] = ranked("f1");
  if (!leader) return [];
  const score = figure(scoreOf(leader, "f1")?.mean);
  const test = second && versus(leader, second, "f1");
  if (!test) return [`${labelOf(leader)} has an F1 of ${score}.`];
  const beaten = [second, ...others].filter((other) => isSignificant(versus(leader, other, "f1")));
  return [
    `Most accurate: ${labelOf(leader)}, with an F1 of ${score}. It leads ${labelOf(second)} by ${gap(test)}, ${verdict(test)}.` +
      (others.length > 0 ? ` It is significantly ahead of ${someOf(beaten.length, others.length + 1)}.` : ""),
  ];
}

function repeats({ experiment, ranked, scoreOf, versus }: View): string[] {
  const order = ranked("rep");
  const repOf = (method: string) => scoreOf(method, "rep")?.mean ?? 0;
  const [fewest, most] = [order[0], order[order.length - 1]];
  if (!fewest) return [];
  const aside = experiment.methods.includes(REPEAT_ENDS) ? `, apart from the control ${REPEAT_ENDS}` : "";
  if (repOf(most) === 0) return [`No stop is ever repeated${aside && ` by any method${aside}`}.`];
  const rate = `a REP of ${figure(repOf(most))}, or about one stop in ${Math.round(1 / repOf(most))}`;
  const test = fewest !== most && versus(most, fewest, "rep");
  if (!test) return [`${labelOf(most)} has ${rate}.`];
  const clean = order.filter((method) => repOf(method) === 0);
  const least =
    clean.length > 0
      ? `${listed(clean)} never ${clean.length === 1 ? "repeats" : "repeat"} a stop`
      : `${labelOf(fewest)}, with a REP of ${figure(repOf(fewest))}`;
  return [
    `Fewest repeats: ${least}. Most${aside}: ${labelOf(most)}, with ${rate}. That is a gap of ${gap(test)}, ${verdict(test)}.`,
  ];
}

function effectOn(metric: Metric, contrasts: Contrast[]): string {
  const tests = contrasts.filter((test) => test.metric === metric);
  const moves = groupedBy(tests.filter(isSignificant), ({ difference }) => difference > 0).map((own) => {
    const sizes = own.map(({ difference }) => Math.abs(difference));
    const range = [...new Set([Math.min(...sizes), Math.max(...sizes)].map(figure))].join(" to ");
    const share =
      own.length < tests.length
        ? ` in ${own.length} of them`
        : (["", " in both"][tests.length - 1] ?? " in all of them");
    return `${own[0].difference > 0 ? "rises" : "falls"} significantly${share}, by ${range}`;
  });
  return `${METRICS[metric].name} ${moves.join(", and ") || "shows no significant change"}.`;
}

function mechanisms({ experiment }: View): string[] {
  return groupedBy(experiment.contrasts, ({ mechanism }) => mechanism).map((own) => {
    const targets = [...new Set(own.map(({ without }) => without))];
    const target = targets.length === 1 ? labelOf(targets[0]) : `${targets.length} methods in turn`;
    return `Adding ${own[0].mechanism} to ${target}: ${effectOn("rep", own)} ${effectOn("f1", own)}`;
  });
}

const PAPERS_METHOD: Record<string, string> = {
  "ar-trip": "The paper's full method",
  agd: "The paper's full method",
  "ar-trip-released": "The paper's method with its authors' released sampler",
};

function standing({ ranked, scoreOf, versus }: View): string[] {
  const methods = ranked("f1");
  const named = Object.entries(PAPERS_METHOD).filter(
    ([method]) => methods.length > 2 && methods.includes(method),
  );
  return named.map(([method, words]) => {
    const tests = methods
      .flatMap((other) => (other === method ? [] : (versus(method, other, "f1") ?? [])))
      .filter(isSignificant);
    const behind = tests.filter(({ difference }) => difference < 0).length;
    const [f1, rep] = (["f1", "rep"] as const).map((metric) => figure(scoreOf(method, metric)?.mean));
    return (
      `${words} (${method}) has an F1 of ${f1} and a REP of ${rep}. Its F1 is significantly below that of ` +
      `${someOf(behind, methods.length - 1)}, and above that of ${tests.length - behind || "none"}.`
    );
  });
}

function networks({ experiment: { networks = [] } }: View): string[] {
  return networks
    .filter(({ metric }) => metric === "rep")
    .map(
      (test) =>
        `The REP of ${labelOf(test.rnn)} is ${test.difference < 0 ? "below" : "above"} that of ${labelOf(test.transformer)} by ${gap(test)}, ${verdict(test)}.`,
    );
}

/** For the two networks with no mechanism, in the shortest of the lengths that were counted. */
function positions({ experiment: { repeatRates = [] }, results }: View): string[] {
  return ["base", "rnn"].flatMap((method) => {
    const own = repeatRates.filter((rate) => rate.method === method && rate.length === repeatRates[0].length);
    if (own.every(({ rate }) => rate === 0)) return [];
    const [{ length, position, rate, count }] = own.sort((a, b) => b.rate - a.rate);
    const trips = counted(Math.round(count / results.seeds.length), "trip");
    return `In the ${trips} of ${length} stops, ${labelOf(method)} repeats most often at stop ${position}: in ${Math.round(100 * rate)}% of its answers.`;
  });
}

function control({ experiment, ranked, scoreOf }: View): string[] {
  const [best] = ranked("pairsF1");
  if (!best || !experiment.methods.includes(REPEAT_ENDS)) return [];
  const both = (metric: Metric) => [REPEAT_ENDS, best].map((method) => figure(scoreOf(method, metric)?.mean));
  return [
    `Pairs-F1 pays for repeats: the control ${REPEAT_ENDS}, which names only the two given ends, scores ` +
      `${both("pairsF1").join(" against ")} for ${best}, the best of the others. ` +
      `Strict pairs-F1 gives them ${both("strictPairsF1").join(" and ")}.`,
  ];
}

function oracle({ ranked, scoreOf }: View): string[] {
  const gains = ranked("f1").map((method) => {
    const [heldOut, picked] = (["held-out", "oracle"] as const).map(
      (protocol) => scoreOf(method, "f1", protocol)?.mean ?? 0,
    );
    return { method, heldOut, picked };
  });
  const [most] = gains.sort((a, b) => b.picked - b.heldOut - (a.picked - a.heldOut));
  if (!most || most.picked - most.heldOut < 0.0005) return [];
  return [
    `The paper's way of scoring, the oracle, looks at the real trips. It lifts the F1 of ${labelOf(most.method)} most, ` +
      `from ${figure(most.heldOut)} to ${figure(most.picked)}. The findings above are held-out, and do not use it.`,
  ];
}

/** The paper's figures for its own method beside ours, in those of the cities that it used. */
function published({ results, experiment }: View): string[] {
  const datasets = experiment.datasets.filter((city) => PAPER_CITIES.includes(city));
  const method = Object.keys(PAPERS_METHOD).findLast((name) => experiment.methods.includes(name));
  if (results.source !== "public" || datasets.length === 0 || !method) return [];
  const { scoreOf } = viewOf(results, { ...experiment, datasets });
  const inWords = (score: (metric: keyof Published) => number | undefined) =>
    listed(
      (["f1", "pairsF1", "rep"] as const).map((metric) => `${METRICS[metric].name} ${figure(score(metric))}`),
    );
  const theirs = inWords((metric) =>
    meanOf(datasets.map((city) => Number(publishedScores(city, method)?.[metric]))),
  );
  const place = datasets.length === 1 ? `In ${datasets[0]}` : `As a mean over ${listed(datasets)}`;
  const ours = scoreOf(method, "f1", "oracle")
    ? `Scored in that way, ${method} has ${inWords((metric) => scoreOf(method, metric, "oracle")?.mean)}. ` +
      "The paper's code counts repeats before it puts a trip's two ends right, which gives a lower REP."
    : "They cannot be compared with held-out scores.";
  return [`${place}, the paper publishes ${theirs} for its method. Those are oracle scores. ${ours}`];
}

function caveats({ results, experiment, isWhole }: View): string[] {
  const broken = experiment.methods.filter(
    (method) => results.failures.some((failure) => failure.method === method) && !isWhole(method),
  );
  const failed = results.failures.filter(
    ({ method, dataset }) => broken.includes(method) && experiment.datasets.includes(dataset),
  );
  return [
    ...(results.source === "synthetic"
      ? ["These trips are synthetic, so the scores say nothing about real ones."]
      : []),
    ...(results.settings.protocols.includes("held-out")
      ? []
      : ["Only the oracle protocol was run, and it does not show how a method does on new trips."]),
    ...(failed.length > 0
      ? [`${counted(failed.length, "cell")} failed, so the findings and tests leave out ${listed(broken)}.`]
      : []),
  ];
}

/** Results from format 1 have none, since their tests do not allow for travellers. */
export const findingsOf = (view: View): string[] =>
  view.isByTraveller
    ? [
        caveats,
        accuracy,
        repeats,
        standing,
        networks,
        positions,
        mechanisms,
        control,
        oracle,
        published,
      ].flatMap((find) => find(view))
    : [];
