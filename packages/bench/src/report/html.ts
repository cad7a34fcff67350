import { groupedBy } from "@artrip/core/internal";
import type { MapRoute } from "@artrip/formats";
import { counted, escaped, pageOf } from "@artrip/formats/internal";
import type { Results } from "../results";
import type { Series } from "../scores";
import { EXAMPLES_NOTE, type Example, examplesOf } from "./examples";
import { curvesOf, type Figure, figuresOf } from "./figures";
import { findingsOf } from "./findings";
import { STYLE } from "./style";
import { isBest, type Table, tablesOf } from "./tables";
import { type View, viewsOf } from "./view";
import {
  type Definition,
  mechanismDefinitions,
  methodDefinitions,
  methodLine,
  metricDefinitions,
  PAPER,
  TASK,
  TERMS,
} from "./words";

const CREDIT =
  "Data: Lim, Chan, Leckie and Karunasekera (IJCAI 2015), from YFCC100M; Chen, Ong and Xie (CIKM 2016).";
const FIRST_WORDS =
  "F1 measures how many stops are right, and higher is better. REP measures repeated stops, and lower is better. Both run from 0 to 1.";
const MECHANISM_WORDS =
  "A mechanism is something added to a neural network so that it repeats itself less. The paper has three: guiding, drifting and adapting.";
const CURVES_NOTE =
  "The loss on the training trips after each pass over them, called an epoch. Methods minimise different losses, so compare shapes and not heights.";

/** A part of the page under a heading of its own. */
interface Section {
  id: string;
  title: string;
  parts: string[];
}

const text = (tag: string, content: string, attributes = ""): string =>
  `<${tag}${attributes}>${escaped(content)}</${tag}>`;
const note = (content: string): string => text("p", content, ' class="note"');
const list = (items: string[]): string => `<ul>${items.map((item) => text("li", item)).join("\n")}</ul>`;

const definitions = (title: string, entries: Definition[]): string[] =>
  entries.length === 0
    ? []
    : [
        text("h3", title),
        `<dl>${entries.map(([term, meaning]) => `<div>${text("dt", term)}${text("dd", meaning)}</div>`).join("\n")}</dl>`,
      ];

export function tableAsHtml(table: Table & { id: string }): string {
  const { id, title, notes, head, body, textColumns = 1 } = table;
  const line = (cells: string[], tag: string, row: number) =>
    cells.map((cell, column) => {
      const kind =
        column < textColumns ? ' class="words"' : isBest(table, row, column) ? ' class="best"' : "";
      // On a narrow page an interval goes under its score, in one piece.
      return text(tag, cell.replace("± ", "±\u00a0"), kind);
    });
  return `<section id="${id}">${text("h3", title)}
<div class="table" tabindex="0"><table><thead><tr>${line(head, "th", -1).join("")}</tr></thead>
${body.map((cells, row) => `<tr>${line(cells, "td", row).join("")}</tr>`).join("\n")}</table></div>
${note(notes.join(" "))}</section>`;
}

const gallery = (figures: Figure[], kind: string): string =>
  `<div class="${kind}">${figures.map(({ svg, caption }) => `<figure>${svg}${text("figcaption", caption)}</figure>`).join("\n")}</div>`;

function routeAsHtml({ label, stops }: MapRoute): string {
  const items = stops.map((stop, at) => {
    const isReturn = at === stops.length - 1 && stop === stops[0];
    const mark = stops.indexOf(stop) < at && !isReturn ? ' <strong class="repeat">(repeat)</strong>' : "";
    return `<li>${escaped(stop.name ?? stop.id)}${mark}</li>`;
  });
  return `<div>${text("h4", label)}<ol>${items.join("")}</ol></div>`;
}

const exampleAsHtml = ({ caption, routes, svg = "" }: Example): string =>
  `<section>${text("h3", caption)}<div class="example">${svg}<div class="routes">${routes.map(routeAsHtml).join("")}</div></div></section>`;

function findingsSection(views: View[]): Section {
  const parts = views.flatMap((view) => [
    text("h3", `${view.experiment.title}, ${view.data}`),
    text("p", `${view.experiment.question ?? ""} The findings rest on ${view.basis}.`),
    list(findingsOf(view)),
  ]);
  return { id: "findings", title: "Findings", parts };
}

function keySection(views: View[]): Section {
  const methods = [...new Set(views.flatMap(({ experiment }) => experiment.methods))];
  const parts = [
    ...definitions("Scores", metricDefinitions(views[0].metrics)),
    ...definitions("Methods", methodDefinitions(methods)),
    ...definitions("Mechanisms", mechanismDefinitions(methods)),
    ...definitions("Testing", TERMS),
  ];
  return { id: "key", title: "What the words mean", parts };
}

function failureSection({ failures }: Results): Section {
  const lines = groupedBy(failures, ({ method, dataset }) => JSON.stringify([method, dataset])).map(
    (own) => `${own[0].method} on ${own[0].dataset}, ${counted(own.length, "cell")}: ${own[0].error}`,
  );
  return { id: "failures", title: "Failed cells", parts: lines.length > 0 ? [list(lines)] : [] };
}

/** `report.html`, and each of its figures as a file of its own. */
export async function reportFiles(results: Results, series: Series[]): Promise<Record<string, string>> {
  const views = viewsOf(results);
  const sections = [findingsSection(views), failureSection(results), keySection(views)];
  const drawn: Omit<Figure, "caption">[] = [];
  for (const view of views) {
    const [figures, curves] = [await figuresOf(view), await curvesOf(view)];
    const training = `<section>${text("h3", "Training curves")}${note(CURVES_NOTE)}${gallery(curves, "curves")}</section>`;
    const parts = [
      gallery(figures, "figures"),
      ...tablesOf(view).map(tableAsHtml),
      ...(curves.length > 0 ? [training] : []),
    ];
    sections.push({ id: view.experiment.name, title: view.experiment.title, parts });
    drawn.push(...figures, ...curves);
  }
  const examples = examplesOf(results, series);
  if (examples.length > 0)
    sections.push({
      id: "maps",
      title: "Real and recommended trips",
      parts: [note(EXAMPLES_NOTE), ...examples.map(exampleAsHtml)],
    });
  drawn.push(...examples.flatMap(({ svg }, at) => (svg ? { file: `map-${at + 1}`, svg } : [])));

  const hasMechanisms = views.some(({ experiment }) => mechanismDefinitions(experiment.methods).length > 0);
  const filled = sections.filter(({ parts }) => parts.length > 0);
  const parts = [
    text("p", `This report tests methods that recommend trips, after the paper “${PAPER}”. ${TASK}`),
    text("p", [FIRST_WORDS, ...(hasMechanisms ? [MECHANISM_WORDS] : [])].join(" ")),
    `<nav>${filled.map(({ id, title }) => text("a", title, ` href="#${id}"`)).join(" ")}</nav>`,
    ...filled.flatMap(({ id, title, parts }) => [text("h2", title, ` id="${id}"`), ...parts]),
    note(`Method: ${methodLine(results)}. ${results.source === "public" ? CREDIT : ""}`),
  ];
  const title = `AR-Trip results${results.source === "synthetic" ? " on SYNTHETIC data" : ""}`;
  return {
    "report.html": pageOf(title, parts, STYLE),
    ...Object.fromEntries(drawn.map(({ file, svg }) => [`${file}.svg`, svg])),
  };
}
