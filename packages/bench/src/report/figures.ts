import { groupedBy } from "@artrip/core/internal";
import { counted, printable } from "@artrip/formats/internal";
import { ELMAN } from "../experiments";
import type { Metric } from "../scores";
import { meanOf } from "../statistics";
import { BLUE, GREEN, ORANGE, svgOf, WIDTH } from "./plot";
import { SWEEP_WORDS } from "./repeat-tables";
import { heading } from "./score-tables";
import { trainingsIn } from "./training-tables";
import { type Score, type View, viewOf } from "./view";
import { listed, METRICS } from "./words";

export interface Figure {
  /** Without its extension. */
  file: string;
  caption: string;
  svg: string;
}

const FIGURE_1_METHODS = [
  { method: "base", model: "Transformer (solid)", colour: BLUE, dashes: "none" },
  { method: "rnn", model: "RNN (dashed)", colour: ORANGE, dashes: "5 3" },
  { method: ELMAN, model: "Elman RNN (dotted)", colour: GREEN, dashes: "1 4" },
];
const DRAWN: Metric[] = ["f1", "rep"];
const CHARACTER_WIDTH = 7.2;

type Draft = [name: string, caption: string, svg: Promise<string>];

const withEnds = ({ mean, margin }: Score) => ({
  mean,
  low: Math.max(0, mean - margin),
  high: Math.min(1, mean + margin),
});
const direction = (metric: Metric): string =>
  `${METRICS[metric].lowerIsBetter ? "Lower" : "Higher"} is better.`;

function intervals({ experiment, scoreOf, nameOf, basis }: View): Draft[] {
  return DRAWN.flatMap((metric): Draft[] => {
    const points = experiment.methods.flatMap((method) => {
      const score = scoreOf(method, metric);
      return score ? { method: printable(nameOf(method)), ...withEnds(score) } : [];
    });
    if (points.length === 0) return [];
    const marginLeft = 14 + CHARACTER_WIDTH * Math.max(...points.map(({ method }) => method.length));
    const svg = svgOf((plot) => ({
      width: Math.max(WIDTH, marginLeft + 220),
      height: 50 + 20 * points.length,
      marginTop: 6,
      marginBottom: 44,
      marginLeft,
      x: {
        label: heading(metric),
        labelAnchor: "center",
        labelArrow: "none",
        grid: true,
        ticks: 3,
        inset: 6,
      },
      y: { label: null, domain: points.map(({ method }) => method), tickSize: 0 },
      marks: [
        plot.ruleY(points, { y: "method", x1: "low", x2: "high", stroke: BLUE }),
        plot.dot(points, { y: "method", x: "mean", fill: BLUE }),
      ],
    }));
    return [[metric, `${METRICS[metric].name} with 95% intervals, from ${basis}. ${direction(metric)}`, svg]];
  });
}

/** The paper's Figure 3 has a panel for each city. */
function intervalsByCity({ results, experiment }: View): Draft[] {
  if (experiment.name !== "versatility" || experiment.datasets.length < 2) return [];
  return experiment.datasets.flatMap((city) =>
    intervals(viewOf(results, { ...experiment, datasets: [city] })).map(
      ([name, caption, svg]): Draft => [`${city}-${name}`, `Only ${city}: ${caption}`, svg],
    ),
  );
}

function repeatsByPosition({ experiment: { repeatRates = [] }, results }: View): Draft[] {
  const rates = repeatRates.filter((rate) => FIGURE_1_METHODS.some(({ method }) => method === rate.method));
  if (rates.length === 0) return [];
  const lengths = groupedBy(rates, ({ length }) => length);
  const svg = svgOf((plot) => ({
    width: WIDTH,
    height: 106 + 150 * lengths.length,
    marginTop: 66,
    marginRight: 70,
    marginBottom: 44,
    fy: { label: null, tickFormat: (length) => `${length} stops`, padding: 0.15 },
    x: {
      label: "Position in the trip",
      labelAnchor: "center",
      labelArrow: "none",
      ticks: 6,
      tickFormat: "d",
    },
    y: { label: "Repeats (%)", labelArrow: "none", percent: true, grid: true, ticks: 4 },
    marks: FIGURE_1_METHODS.map(({ method, model, colour, dashes }, row) => [
      plot.line(
        rates.filter((rate) => rate.method === method),
        { fy: "length", x: "position", y: "rate", stroke: colour, strokeDasharray: dashes, marker: "dot" },
      ),
      plot.text([model], {
        frameAnchor: "top-right",
        facetAnchor: "top",
        fy: () => lengths[0][0].length,
        fill: colour,
        dy: 16 * row - 56,
      }),
    ]),
  }));
  const trips = lengths.map(
    ([{ count, length }]) =>
      `${counted(Math.round(count / results.seeds.length), "test trip")} of ${length} stops`,
  );
  return [
    [
      "repeats-by-position",
      `How often a stop repeats an earlier one, with no mechanism, as in the paper's Figure 1. From ${listed(trips)}.`,
      svg,
    ],
  ];
}

function sweeps({ experiment, scoreOf, basis }: View): Draft[] {
  const curvesOf = (metric: Metric) =>
    (experiment.sweeps ?? []).map(({ points }) =>
      points.flatMap(({ value, method }) => {
        const score = scoreOf(method, metric);
        return score ? { value: String(value), ...withEnds(score) } : [];
      }),
    );
  return (experiment.sweeps ?? []).flatMap(({ title }, index) =>
    DRAWN.map((metric): Draft => {
      const curves = curvesOf(metric);
      // Every panel of a metric has the same axis, so that the curves can be compared.
      const ends = curves.flat().flatMap(({ low, high }) => [low, high]);
      const svg = svgOf((plot) => ({
        width: WIDTH,
        height: 200,
        marginLeft: 50,
        marginTop: 30,
        marginBottom: 44,
        x: { type: "point", label: title, domain: curves[index].map(({ value }) => value) },
        y: {
          label: heading(metric),
          labelArrow: "none",
          grid: true,
          ticks: 4,
          domain: [Math.min(...ends), Math.max(...ends)],
        },
        marks: [
          plot.ruleX(curves[index], { x: "value", y1: "low", y2: "high", stroke: BLUE }),
          plot.line(curves[index], { x: "value", y: "mean", stroke: BLUE, marker: "dot" }),
        ],
      }));
      const caption = `${title}: ${METRICS[metric].name} with 95% intervals, from ${basis}. ${direction(metric)} ${SWEEP_WORDS}`;
      return [`sweep-${index + 1}-${metric}`, caption, svg];
    }),
  );
}

function figuresFrom({ experiment }: View, drafts: Draft[], prefix: string): Promise<Figure[]> {
  return Promise.all(
    drafts.map(async ([name, caption, svg]) => ({
      file: `${experiment.name}-${name}`,
      caption: prefix + caption,
      svg: await svg,
    })),
  );
}

/** The figures of the held-out scores. */
export async function figuresOf(view: View): Promise<Figure[]> {
  if (!view.results.rows.some((row) => row.protocol === "held-out")) return [];
  return figuresFrom(
    view,
    [...intervals(view), ...intervalsByCity(view), ...sweeps(view), ...repeatsByPosition(view)],
    `Held-out, ${view.data}. `,
  );
}

/** One figure for each training. Methods that share a training share its curve. */
export function curvesOf(view: View): Promise<Figure[]> {
  const trained = view.experiment.methods
    .map((method) => ({ method, own: trainingsIn(view, method).filter(({ losses }) => losses.length > 1) }))
    .filter(({ own }) => own.length > 0);
  const drafts = groupedBy(trained, ({ own }) => JSON.stringify(own.map(({ losses }) => losses))).map(
    (sharing, index): Draft => {
      const [{ own }] = sharing;
      const epochs = Math.min(...own.map(({ losses }) => losses.length));
      const points = Array.from({ length: epochs }, (_, at) => [
        at + 1,
        meanOf(own.map(({ losses }) => losses[at])),
      ]);
      const svg = svgOf((plot) => ({
        width: 230,
        height: 160,
        marginTop: 26,
        marginLeft: 46,
        marginBottom: 40,
        x: {
          label: "Epoch",
          labelAnchor: "center",
          labelArrow: "none",
          ticks: Math.min(4, epochs - 1),
          tickFormat: "d",
        },
        y: { label: "Loss", labelArrow: "none", grid: true, ticks: 3 },
        marks: [plot.line(points, { stroke: BLUE })],
      }));
      const cells = own.reduce((sum, training) => sum + training.cells, 0);
      return [
        `curve-${index + 1}`,
        `${listed(sharing.map(({ method }) => method))}: the mean of ${counted(cells, "training")}.`,
        svg,
      ];
    },
  );
  return figuresFrom(view, drafts, "");
}
