import { groupedBy } from "@artrip/core/internal";
import { counted, escaped } from "@artrip/formats/internal";
import type { Results } from "../results";
import type { Series } from "../scores";
import { EXAMPLES_NOTE, type Example, examplesOf } from "./examples";
import { curvesOf, type Figure, figuresOf } from "./figures";
import { findingsOf } from "./findings";
import { definitions, gallery, list, note, reportPage, type Section, tableAsHtml, text } from "./page";
import { tablesOf } from "./tables";
import { type View, viewsOf } from "./view";
import {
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

function routeAsHtml({ label, stops, svg = "" }: Example["routes"][number]): string {
  const items = stops.map((stop, at) => {
    const isReturn = at === stops.length - 1 && stop === stops[0];
    const mark = stops.indexOf(stop) < at && !isReturn ? ' <strong class="repeat">(repeat)</strong>' : "";
    return `<li>${escaped(stop.name ?? stop.id)}${mark}</li>`;
  });
  return `<div>${text("h4", label)}${svg}<ol>${items.join("")}</ol></div>`;
}

const exampleAsHtml = ({ caption, routes }: Example): string =>
  `<section>${text("h3", caption)}<div class="routes">${routes.map(routeAsHtml).join("")}</div></section>`;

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
  const intro = [
    text("p", `This report tests methods that recommend trips, after the paper “${PAPER}”. ${TASK}`),
    text("p", [FIRST_WORDS, ...(hasMechanisms ? [MECHANISM_WORDS] : [])].join(" ")),
  ];
  const method = `Method: ${methodLine(results)}. ${results.source === "public" ? CREDIT : ""}`;
  const title = `AR-Trip results${results.source === "synthetic" ? " on SYNTHETIC data" : ""}`;
  return {
    "report.html": reportPage(title, intro, sections, method),
    ...Object.fromEntries(drawn.map(({ file, svg }) => [`${file}.svg`, svg])),
  };
}
