import { stopsOf } from "@artrip/core";
import { routeMap } from "@artrip/formats";
import { printable } from "@artrip/formats/internal";
import type { ExperimentResults, Results } from "../results";
import type { Series } from "../scores";
import { svgOf } from "./plot";
import { dataLabel, meanOf, rowFinder } from "./tables";

export interface Figure {
  /** Without its extension. */
  file: string;
  caption: string;
  svg: string;
}

const MAPS = 4;
const MAP_LENGTH = 5;
const FIGURE_1_METHODS: Record<string, string> = { base: "Transformer", rnn: "RNN" };

type Draft = [name: string, caption: string, svg: Promise<string>];

function repeatsByPosition({ repeatRates = [] }: ExperimentResults): Draft[] {
  const rates = repeatRates
    .filter(({ method }) => Object.hasOwn(FIGURE_1_METHODS, method))
    .map((rate) => ({ ...rate, model: FIGURE_1_METHODS[rate.method] }));
  if (rates.length === 0) return [];
  const svg = svgOf((plot) => ({
    width: 760,
    height: 320,
    marginTop: 40,
    marginRight: 70,
    fx: { label: null, tickFormat: (length) => `Length ${length}` },
    x: { label: "Position", ticks: 6, tickFormat: "d" },
    y: { label: "Repeats (%)", percent: true, grid: true },
    marks: [
      plot.line(rates, { fx: "length", x: "position", y: "rate", stroke: "model", marker: "circle" }),
      Object.values(FIGURE_1_METHODS).map((name, row) =>
        plot.text([name], { frameAnchor: "top-left", fill: () => name, dx: 4, dy: 4 + 16 * row }),
      ),
    ],
  }));
  return [
    ["repeats-by-position", "Figure 1: how often a stop repeats an earlier one, under greedy decoding", svg],
  ];
}

function intervals(results: Results, experiment: ExperimentResults): Draft[] {
  const rows = experiment.methods
    .flatMap(rowFinder(results, experiment, "held-out"))
    .filter((row) => row !== undefined);
  return (
    [
      ["f1", "F1"],
      ["rep", "REP"],
    ] as const
  ).map(([metric, label]) => {
    const points = rows.map((row) => ({
      dataset: printable(row.dataset),
      method: printable(row.method),
      mean: row[metric],
      margin: row.margins[metric],
    }));
    const channels = { fx: "dataset", y: "method" };
    const svg = svgOf((plot) => ({
      width: 200 + 180 * Math.max(1.8, experiment.datasets.length),
      height: 80 + 20 * experiment.methods.length,
      marginBottom: 40,
      marginLeft: 20 + 6.5 * Math.max(...experiment.methods.map((method) => method.length)),
      fx: { label: null, domain: experiment.datasets.map(printable), padding: 0.15 },
      x: { label, grid: true, ticks: 4 },
      y: { label: null, domain: experiment.methods.map(printable) },
      marks: [
        plot.ruleY(points, {
          ...channels,
          x1: (point) => Math.max(0, point.mean - point.margin),
          x2: (point) => point.mean + point.margin,
          stroke: "#1f6feb",
        }),
        plot.dot(points, { ...channels, x: "mean", fill: "#1f6feb" }),
      ],
    }));
    return [
      metric,
      `${experiment.name === "versatility" ? "Figure 3: " : ""}${label} with 95% intervals`,
      svg,
    ];
  });
}

function sweeps(results: Results, experiment: ExperimentResults): Draft[] {
  const rowsOf = rowFinder(results, experiment, "held-out");
  const curves = (experiment.sweeps ?? []).map(({ title, points }) => ({
    title,
    points: points.flatMap(({ value, method }) => {
      const mean = meanOf(rowsOf(method));
      return mean ? { value: String(value), ...mean } : [];
    }),
  }));
  // Every panel has the same axes, so that the curves can be compared.
  const everyPoint = curves.flatMap(({ points }) => points);
  return curves.map(({ title, points }, index) => {
    const svg = svgOf((plot) => ({
      width: 520,
      height: 300,
      inset: 16,
      marginLeft: 50,
      marginTop: 30,
      marginBottom: 36,
      x: { label: "REP", grid: true },
      y: { label: "F1", grid: true },
      marks: [
        plot.dot(everyPoint, { x: "rep", y: "f1", r: 2, fill: "#d0d7de" }),
        plot.line(points, { x: "rep", y: "f1", stroke: "#1f6feb", marker: "circle" }),
        plot.text(points, { x: "rep", y: "f1", text: "value", dx: 7, dy: -5, textAnchor: "start" }),
      ],
    }));
    return [`sweep-${index + 1}`, title, svg];
  });
}

export async function figuresOf(results: Results, experiment: ExperimentResults): Promise<Figure[]> {
  if (!results.rows.some((row) => row.protocol === "held-out")) return [];
  const drafts = [
    ...repeatsByPosition(experiment),
    ...intervals(results, experiment),
    ...sweeps(results, experiment),
  ];
  const holes = results.failures.length > 0 ? ", without failed cells" : "";
  return Promise.all(
    drafts.map(async ([name, caption, svg]) => ({
      file: `${experiment.name}-${name}`,
      caption: `${caption} (held-out, ${dataLabel(results, experiment)}${holes}).`,
      svg: await svg,
    })),
  );
}

/** The first test trips of about five stops, not the best, as the most accurate method answered them. */
export async function mapsOf(results: Results, all: Series[]): Promise<Figure[]> {
  const leaders = results.datasets.flatMap(({ name }) => {
    const [best] = results.rows
      .filter((row) => row.dataset === name && row.protocol === "held-out")
      .sort((a, b) => b.f1 - a.f1);
    return all.filter(
      ({ dataset, method, protocol }) =>
        dataset.name === name && method === best?.method && protocol === "held-out",
    );
  });
  const figures: Figure[] = [];
  for (const { dataset, method, predictions } of leaders) {
    const offBy = ({ stops }: { stops: number[] }) => Math.abs(stops.length - MAP_LENGTH);
    const chosen = predictions
      .filter(({ seed }) => seed === predictions[0].seed)
      .sort((a, b) => offBy(a) - offBy(b));
    for (const { trip, stops } of chosen.slice(0, Math.ceil(MAPS / leaders.length))) {
      const routeOf = (label: string, route: number[]) => ({
        label,
        stops: route.map((stop) => dataset.pois[stop]),
      });
      const svg = routeMap(dataset.pois, [
        routeOf("Real trip", stopsOf(dataset.trips[trip])),
        routeOf(method, stops),
      ]);
      if (svg)
        figures.push({
          file: `map-${figures.length + 1}`,
          caption: `${dataset.name}, trip ${dataset.trips[trip].id} (held-out).`,
          svg,
        });
    }
  }
  return figures;
}
