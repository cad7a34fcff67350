import { escaped, pageOf, printable } from "@artrip/formats/internal";
import { tableAsMarkdown } from "../report/markdown";
import { tableAsHtml } from "../report/page";
import { svgOf } from "../report/plot";
import type { Table } from "../report/tables";

/** How one mechanism did at one strength. */
export interface StudyPoint {
  /** Points of one mechanism are joined by a line. */
  mechanism: string;
  /** Absent if the mechanism has none. */
  strength?: number;
  /** A share from 0 to 1. */
  repeats: number;
  /** By the key of each of the study's measures. */
  values: Record<string, number>;
}

/** What each mechanism gains in repeats, and what it costs. */
export interface Study {
  /** Names the data and the model. */
  title: string;
  /** Sentences on the method. */
  notes: string[];
  /** What `repeats` counts. */
  repeatsLabel: string;
  /** The axis of the repeats. `"sqrt"` spreads out points that are near 0. The default is `"linear"`. */
  repeatsScale?: "linear" | "sqrt";
  /** The share of repeats in the real data. */
  dataRepeats?: number;
  /** Each is plotted against the repeats. One that `isShare` is shown as a percentage. */
  measures: { key: string; label: string; isShare?: boolean }[];
  /** The first is the plain model. */
  points: StudyPoint[];
}

const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;

function tableOf({ title, notes, repeatsLabel, dataRepeats, measures, points }: Study): Table {
  const body = points.map(({ mechanism, strength, repeats, values }) => [
    mechanism,
    String(strength ?? "-"),
    percent(repeats),
    ...measures.map(({ key, isShare }) => (isShare ? percent(values[key]) : values[key].toFixed(3))),
  ]);
  if (dataRepeats !== undefined)
    body.push(["the real data", "-", percent(dataRepeats), ...measures.map(() => "-")]);
  return {
    title,
    notes,
    head: ["Mechanism", "Strength", repeatsLabel, ...measures.map(({ label }) => label)],
    body,
  };
}

export const studyAsMarkdown = (study: Study): string => tableAsMarkdown(tableOf(study));

const LEGEND_WIDTH = 260;

function plotOf(
  { repeatsLabel, repeatsScale = "linear", dataRepeats, points }: Study,
  measure: Study["measures"][number],
): Promise<string> {
  const mechanisms = [...new Set(points.map(({ mechanism }) => printable(mechanism)))];
  const dots = points.map(({ mechanism, strength, repeats, values }) => ({
    name: printable(mechanism),
    strength,
    x: repeats,
    y: values[measure.key],
  }));
  const real = dataRepeats === undefined ? [] : [dataRepeats];
  return svgOf((plot) => ({
    width: 560 + LEGEND_WIDTH,
    height: 380,
    marginTop: 40,
    marginBottom: 44,
    marginLeft: 52,
    marginRight: LEGEND_WIDTH,
    inset: 16,
    style: { color: "black" },
    x: {
      type: repeatsScale,
      label: `${repeatsLabel} (%)`,
      percent: true,
      zero: true,
      grid: true,
      labelAnchor: "center",
    },
    y: {
      label: measure.isShare ? `${measure.label} (%)` : measure.label,
      percent: measure.isShare,
      grid: true,
    },
    color: { domain: mechanisms },
    symbol: {
      domain: mechanisms,
      range: ["circle", "cross", "diamond", "square", "star", "triangle", "wye"],
    },
    marks: [
      plot.ruleX(real, { stroke: "gray", strokeDasharray: "4 3" }),
      plot.text(real, {
        x: (share) => share,
        frameAnchor: "top",
        text: () => "the real data",
        textAnchor: "start",
        fill: "gray",
        dx: 4,
        dy: -14,
      }),
      plot.line(dots, { x: "x", y: "y", stroke: "name" }),
      plot.dot(dots, { x: "x", y: "y", fill: "name", symbol: "name", r: 5 }),
      plot.text(dots, {
        x: "x",
        y: "y",
        text: ({ strength }) => String(strength ?? ""),
        fill: "black",
        dy: -12,
      }),
      mechanisms.map((name, row) => {
        const place = { frameAnchor: "top-right", dy: 22 * row } as const;
        return [
          plot.dot([name], { ...place, dx: 36, fill: () => name, symbol: () => name, r: 5 }),
          plot.text([name], { ...place, dx: 48, textAnchor: "start", lineAnchor: "middle", fill: "black" }),
        ];
      }),
    ],
  }));
}

/** The study as a table, as JSON, as a plot for each measure, and as a page with all of them, by file name. */
export async function studyFiles(name: string, study: Study): Promise<Record<string, string>> {
  const plots = await Promise.all(study.measures.map((measure) => plotOf(study, measure)));
  const figures = study.measures.map(({ label }, at) => {
    const caption = `${label} against repeats. The number over a point is its strength.`;
    return `<figure>${plots[at]}<figcaption>${escaped(caption)}</figcaption></figure>`;
  });
  return {
    [`${name}.md`]: studyAsMarkdown(study),
    [`${name}.json`]: `${JSON.stringify(study, null, 2)}\n`,
    [`${name}.html`]: pageOf("Repeats against accuracy", [
      tableAsHtml({ ...tableOf(study), id: name }),
      ...figures,
    ]),
    ...Object.fromEntries(study.measures.map(({ key }, at) => [`${name}-${key}.svg`, plots[at]])),
  };
}
