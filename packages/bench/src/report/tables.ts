import { describeBackend } from "../backends";
import type { Protocol } from "../job";
import type { ExperimentResults, Results } from "../results";
import type { Metric, Row } from "../scores";

/** A table in no particular format. Its first column is text and the others are figures. */
export interface Table {
  title: string;
  notes: string[];
  head: string[];
  body: string[][];
}

const ORACLE_NOTE =
  "Oracle scores are higher because, as in the paper's code, each test trip keeps the epoch that did best on its " +
  "own answer; only held-out scores tell how a method does on unseen trips.";
const FAILED_NOTE = "† marks a score that leaves out failed cells.";
const NONE = "-";

const figure = (value?: number): string => value?.toFixed(3) ?? NONE;
const trio = (scores?: Partial<Record<Metric, number>>): string =>
  scores ? [scores.f1, scores.pairsF1, scores.rep].map(figure).join(" / ") : NONE;
const mark = (...rows: (Row | undefined)[]): string =>
  rows.some((row) => !row || row.failedCells > 0) ? " †" : "";

/** Rows of one protocol by method, in the order of the experiment's datasets. */
export function rowFinder(results: Results, { datasets }: ExperimentResults, protocol: Protocol) {
  return (method: string): (Row | undefined)[] =>
    datasets.map((dataset) =>
      results.rows.find(
        (row) => row.dataset === dataset && row.method === method && row.protocol === protocol,
      ),
    );
}

/** The mean over datasets, or `undefined` if one has no row. */
export function meanOf(rows: (Row | undefined)[]): Record<Metric, number> | undefined {
  if (rows.includes(undefined)) return undefined;
  const mean = (metric: Metric) => (rows as Row[]).reduce((sum, row) => sum + row[metric], 0) / rows.length;
  return { f1: mean("f1"), pairsF1: mean("pairsF1"), rep: mean("rep"), middleF1: mean("middleF1") };
}

type RowsOf = ReturnType<typeof rowFinder>;
type Content = Omit<Table, "title">;

function oneDataset({ methods }: ExperimentResults, rowsOf: RowsOf): Content {
  const anyPublished = methods.some((method) => rowsOf(method)[0]?.published);
  const metrics: Metric[] = ["f1", "pairsF1", "rep", "middleF1"];
  return {
    notes: ["± is the 95% interval over trips. Middle F1 leaves out the two given ends."],
    head: [
      "Method",
      "F1",
      "Pairs-F1",
      "REP",
      "Middle F1",
      ...(anyPublished ? ["Published F1 / pairs-F1 / REP"] : []),
    ],
    body: methods.map((method) => {
      const [row] = rowsOf(method);
      const scores = metrics.map((metric) =>
        row ? `${figure(row[metric])} ± ${figure(row.margins[metric])}` : NONE,
      );
      return [method + mark(row), ...scores, ...(anyPublished ? [trio(row?.published)] : [])];
    }),
  };
}

function manyDatasets({ methods, datasets }: ExperimentResults, rowsOf: RowsOf): Content {
  return {
    notes: ["Each cell is F1 / pairs-F1 / REP. Middle F1 leaves out the two given ends."],
    head: ["Method", ...datasets, "Mean", "Middle F1"],
    body: methods.flatMap((method) => {
      const rows = rowsOf(method);
      const own = [
        method + mark(...rows),
        ...rows.map(trio),
        trio(meanOf(rows)),
        figure(meanOf(rows)?.middleF1),
      ];
      const published = ["(published)", ...rows.map((row) => trio(row?.published)), NONE, NONE];
      return rows.some((row) => row?.published) ? [own, published] : [own];
    }),
  };
}

function intervals({ methods, datasets }: ExperimentResults, rowsOf: RowsOf): Content {
  return {
    notes: ["± is the 95% interval over trips."],
    head: ["Method", ...datasets],
    body: methods.map((method) => [
      method + mark(...rowsOf(method)),
      ...rowsOf(method).map((row) => (row ? `${figure(row.f1)} ± ${figure(row.margins.f1)}` : NONE)),
    ]),
  };
}

function pairedTests({ comparisons, methods }: ExperimentResults): Content {
  const wins = (method: string) =>
    comparisons.filter((test) => test.metric === "f1" && test.better === method).length;
  const leader = methods.reduce((best, method) => (wins(method) > wins(best) ? method : best));
  const versus = (other: string, metric: Metric) =>
    comparisons
      .filter(
        (test) =>
          test.metric === metric &&
          [leader, other].every((name) => name === test.better || name === test.worse),
      )
      .flatMap(({ better, difference, margin, p }) => [
        `${better === leader ? "+" : "-"}${figure(difference)} ± ${figure(margin)}`,
        p < 0.001 ? "<0.001" : figure(p),
      ]);
  return {
    notes: ["Paired t-tests over all test trips together, with Holm's correction for all pairs of methods."],
    head: [`${leader} against`, "F1 gain", "p", "Pairs-F1 gain", "p"],
    body: methods
      .filter((method) => method !== leader)
      .map((method) => [method, ...versus(method, "f1"), ...versus(method, "pairsF1")])
      .filter((line) => line.length > 1),
  };
}

function cycles({ methods, datasets, cycles = [] }: ExperimentResults, rowsOf: RowsOf): Content {
  return {
    notes: [
      "Each cell is sparsity / PMR / REP. The first two come from the first four moves of the recommendations.",
    ],
    head: ["Method", ...datasets],
    body: (cycles.length > 0 ? methods : []).map((method) => [
      method + mark(...rowsOf(method)),
      ...rowsOf(method).map((row) => {
        const found = cycles.find((entry) => entry.method === method && entry.dataset === row?.dataset);
        return [found?.sparsity, found?.pmr, row?.rep].map(figure).join(" / ");
      }),
    ]),
  };
}

function repeatsByPosition({ repeatRates = [] }: ExperimentResults, rowsOf: RowsOf): Content {
  const positions = [2, 3, 4, 5, 6, 7];
  return {
    notes: [
      "The share of recommendations whose stop at that position repeats an earlier one, over all datasets.",
    ],
    head: ["Method, length", ...positions.map(String), "Trips × seeds"],
    body: repeatRates
      .filter(({ position }) => position === 1)
      .map(({ method, length, count }) => {
        const own = repeatRates.filter((entry) => entry.method === method && entry.length === length);
        const rates = positions.map((position) => figure(own[position - 1]?.rate));
        return [`${method}, ${length}${mark(...rowsOf(method))}`, ...rates, String(count)];
      }),
  };
}

function sweeps(experiment: ExperimentResults, rowsOf: RowsOf): Content {
  return {
    notes: ["Means over the datasets."],
    head: ["Sweep", "Value", "F1", "Pairs-F1", "REP"],
    body: (experiment.sweeps ?? []).flatMap(({ title, points }) =>
      points.map(({ value, method }) => {
        const mean = meanOf(rowsOf(method));
        return [
          title + mark(...rowsOf(method)),
          String(value),
          ...[mean?.f1, mean?.pairsF1, mean?.rep].map(figure),
        ];
      }),
    ),
  };
}

/** How the numbers were got, in words. */
export function methodLine({ settings, seeds, backend }: Results): string {
  const { split, folds, protocols: _, personalize, ...network } = settings;
  const splitting = folds === "loo" ? "leave-one-out" : `${folds} folds`;
  return [
    { random: splitting, user: `${splitting} by traveller`, time: "the latest fifth of trips as the test" }[
      split
    ],
    `${seeds.length} ${seeds.length === 1 ? "seed" : "seeds"}`,
    ...(personalize ? ["queries that name their traveller"] : []),
    ...Object.entries(network).flatMap(([name, value]) => (value === undefined ? [] : `${name} ${value}`)),
    ...(backend ? [describeBackend(backend)] : []),
  ].join(", ");
}

/** What a heading must say of the data, so that no synthetic score passes for a real one. */
export function dataLabel(results: Results, { datasets }: ExperimentResults): string {
  if (results.source === "synthetic") return "SYNTHETIC data";
  return datasets.length === 1 ? datasets[0] : `${datasets.length} cities`;
}

export function tablesOf(results: Results, experiment: ExperimentResults): Table[] {
  const isWide = experiment.datasets.length > 1;
  const scores = isWide ? manyDatasets : oneDataset;
  const [heldOut, oracle] = [
    rowFinder(results, experiment, "held-out"),
    rowFinder(results, experiment, "oracle"),
  ];
  const oracleScores = scores(experiment, oracle);
  const contents: [Protocol, string, Content | false][] = [
    ["held-out", "scores", scores(experiment, heldOut)],
    ["oracle", "scores", { ...oracleScores, notes: [ORACLE_NOTE, ...oracleScores.notes] }],
    ["held-out", "F1 with intervals", isWide && intervals(experiment, heldOut)],
    ["held-out", "paired tests", pairedTests(experiment)],
    ["held-out", "repeats by position", repeatsByPosition(experiment, heldOut)],
    ["held-out", "sparsity and PMR", cycles(experiment, heldOut)],
    ["held-out", "sweeps", sweeps(experiment, heldOut)],
  ];
  return contents.flatMap(([protocol, what, content]) => {
    if (!content || content.body.length === 0 || !results.settings.protocols.includes(protocol)) return [];
    const hasHoles = content.body.some(([name]) => name.endsWith("†"));
    const title = `${experiment.title}, ${dataLabel(results, experiment)}: ${protocol} ${what}`;
    return { ...content, title, notes: [...content.notes, ...(hasHoles ? [FAILED_NOTE] : [])] };
  });
}
