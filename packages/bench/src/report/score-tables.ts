import { REPEAT_ENDS } from "../controls";
import type { Protocol } from "../job";
import { partsOf, variantOf } from "../parts";
import type { Published } from "../published";
import type { Metric, Row } from "../scores";
import { meanOf } from "../statistics";
import type { Content, Score, View } from "./view";
import { figure, METRICS, NONE } from "./words";

const ORACLE_NOTE =
  "As in the paper's code, each test trip keeps the epoch that did best on its own answer. " +
  "Only held-out scores tell how a method does on unseen trips.";

const PAPER_MECHANISMS = ["Adapting", "Guiding", "Drifting"];

export const withMargin = (score?: Score): string =>
  score ? `${figure(score.mean)} ± ${figure(score.margin)}` : NONE;

export const heading = (metric: Metric): string =>
  `${METRICS[metric].name} ${METRICS[metric].lowerIsBetter ? "↓" : "↑"}`;

/** For each of the paper's mechanisms: a tick, the name of another variant, or nothing. */
function ticksOf(method: string): string[] {
  const variants = partsOf(method).map((part) => variantOf(part).words);
  return PAPER_MECHANISMS.map((name) => name.toLowerCase()).map((name) => {
    const found = variants.find((words) => words.endsWith(name));
    return found === name ? "✓" : (found?.split(" ")[0] ?? "");
  });
}

/** The methods that get ticks: none, unless the experiment is about the paper's mechanisms and most methods have one. */
function tickedIn({ experiment: { name, methods } }: View): string[] {
  const ticked = methods.filter((method) => ticksOf(method).some(Boolean));
  return ["ablation", "versatility"].includes(name) && ticked.length >= methods.length / 2 ? ticked : [];
}

/** A column of scores. */
interface Column {
  head: string;
  metric: Metric;
  scoreOf(method: string): Score | undefined;
  publishedFor(method: string): number | undefined;
}

function meanPublished(rows: (Row | undefined)[], metric: Metric): number | undefined {
  const values = rows.flatMap((row) => row?.published?.[metric as keyof Published] ?? []);
  return values.length === rows.length ? meanOf(values) : undefined;
}

/** The rows that have a column's best score, as far as the table shows it. Where all are level, none. */
function bestIn(column: Column, { experiment, isWhole }: View): number[] {
  const sign = METRICS[column.metric].lowerIsBetter ? -1 : 1;
  const scores = experiment.methods.map((method) =>
    method !== REPEAT_ENDS && isWhole(method)
      ? sign * Number(figure(column.scoreOf(method)?.mean))
      : -Infinity,
  );
  const best = Math.max(...scores);
  const isLevel = scores.every((score) => score === best || score === -Infinity);
  return isLevel ? [] : [...scores.keys()].filter((row) => scores[row] === best);
}

function contentOf(
  view: View,
  protocol: Protocol,
  columns: Column[],
  showsMargin: (metric: Metric) => boolean,
  ticked: string[] = [],
): Content {
  const { methods } = view.experiment;
  const hasTicks = ticked.length > 0;
  const labels = ["Method", ...(hasTicks ? PAPER_MECHANISMS : [])];
  // A method from a file may have answered under one protocol only.
  const shown =
    protocol === "oracle" ? methods.filter((method) => view.rowsOf(method, protocol).some(Boolean)) : methods;
  const cellOf = (method: string, column: Column): string => {
    const [score, published] = [column.scoreOf(method), column.publishedFor(method)];
    const own = showsMargin(column.metric) ? withMargin(score) : figure(score?.mean);
    return published === undefined ? own : `${own} (${figure(published)})`;
  };
  const anyPublished = shown.some((method) =>
    columns.some((column) => column.publishedFor(method) !== undefined),
  );
  return {
    head: [...labels, ...columns.map(({ head }) => head)],
    textColumns: labels.length,
    metrics: columns.map(({ metric }) => metric),
    ticked,
    asides: [...labels.keys()].slice(1),
    body: shown.map((method) => [
      view.nameOf(method, protocol),
      ...(hasTicks ? ticksOf(method) : []),
      ...columns.map((column) => cellOf(method, column)),
    ]),
    best:
      protocol === "oracle"
        ? []
        : columns.flatMap((column, at) =>
            bestIn(column, view).map((row): [number, number] => [row, labels.length + at]),
          ),
    notes: [
      ...(protocol === "oracle" ? [ORACLE_NOTE] : []),
      ...(showsMargin(columns[0].metric)
        ? [
            `From ${view.basis}. ± is the 95% interval${view.isByTraveller ? ", clustered by traveller" : " over trips"}.`,
          ]
        : []),
      ...(anyPublished ? ["The published figure is in brackets."] : []),
      ...(hasTicks ? ["✓ is a mechanism as the paper describes it."] : []),
    ],
  };
}

/** Each method's scores, as means over the datasets. A brief table fits a terminal. */
export function scoreTable(view: View, protocol: Protocol, brief: boolean): Content {
  const isLeftOut = (metric: Metric) =>
    brief &&
    (metric === "middleF1" || (metric === "strictPairsF1" && !view.experiment.methods.includes(REPEAT_ENDS)));
  const showsMargin = (metric: Metric) =>
    !brief || (protocol === "held-out" && (metric === "f1" || metric === "rep"));
  const columns = view.metrics
    .filter((metric) => !isLeftOut(metric))
    .map((metric) => ({
      head: heading(metric),
      metric,
      scoreOf: (method: string) => view.scoreOf(method, metric, protocol),
      publishedFor: (method: string) => meanPublished(view.rowsOf(method, protocol), metric),
    }));
  const content = contentOf(view, protocol, columns, showsMargin, tickedIn(view));
  const weights = view.experiment.datasets.length > 1 ? ["Each city has the same weight."] : [];
  return { ...content, notes: [...content.notes, ...weights, "Higher is better for ↑, and lower for ↓."] };
}

/** One metric in each dataset. */
export function cityTable(view: View, protocol: Protocol, metric: Metric, brief: boolean): Content {
  const columns = view.experiment.datasets.map((head, at) => {
    const rowOf = (method: string) => view.rowsOf(method, protocol)[at];
    return {
      head,
      metric,
      scoreOf(method: string) {
        const row = rowOf(method);
        return row && { mean: row[metric], margin: row.margins[metric] };
      },
      publishedFor: (method: string) => meanPublished([rowOf(method)], metric),
    };
  });
  const content = contentOf(view, protocol, columns, () => !brief || protocol === "held-out");
  return {
    ...content,
    notes: [...content.notes, `${METRICS[metric].lowerIsBetter ? "Lower" : "Higher"} is better.`],
  };
}
