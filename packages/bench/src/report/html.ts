import { pageOf, tableAsHtml } from "@artrip/formats/internal";
import { escape as escapeHtml } from "html-escaper";
import type { Results } from "../results";
import type { Series } from "../scores";
import { type Figure, figuresOf, mapsOf } from "./figures";
import { methodLine, tablesOf } from "./tables";

const CREDIT =
  "Data: Lim, Chan, Leckie and Karunasekera (IJCAI 2015), from YFCC100M; Chen, Ong and Xie (CIKM 2016).";

const figureAsHtml = ({ svg, caption }: Figure): string =>
  `<figure>${svg}<figcaption>${escapeHtml(caption)}</figcaption></figure>`;

/** `report.html`, and each of its figures as a file of its own. */
export async function reportFiles(results: Results, series: Series[]): Promise<Record<string, string>> {
  const sections = [];
  for (const experiment of results.experiments) {
    sections.push({
      ...experiment,
      tables: tablesOf(results, experiment),
      figures: await figuresOf(results, experiment),
    });
  }
  const maps = await mapsOf(results, series);
  if (maps.length > 0)
    sections.push({ name: "maps", title: "Real and recommended trips", tables: [], figures: maps });

  const page = pageOf(`AR-Trip results${results.source === "synthetic" ? " on SYNTHETIC data" : ""}`, [
    `<p>Method: ${escapeHtml(methodLine(results))}. ${results.source === "public" ? CREDIT : ""}</p>`,
    `<nav>${sections.map(({ name, title }) => `<a href="#${name}">${escapeHtml(title)}</a>`).join(" ")}</nav>`,
    ...results.failures
      .map(
        ({ method, dataset, error }) => `<p>${escapeHtml(`Failed: ${method} on ${dataset}: ${error}`)}</p>`,
      )
      .slice(0, 20),
    ...sections.flatMap(({ name, title, tables, figures }) => [
      `<h2 id="${name}">${escapeHtml(title)}</h2>`,
      ...figures.map(figureAsHtml),
      ...tables.map(tableAsHtml),
    ]),
  ]);
  const svgs = sections.flatMap(({ figures }) => figures).map(({ file, svg }) => [`${file}.svg`, svg]);
  return { "report.html": page, ...Object.fromEntries(svgs) };
}
