import { checkOptions } from "@artrip/core/internal";
import markdownTable from "markdown-table";
import { additionsIn, hasAdditions } from "../recipes";
import { type Results, upgraded } from "../results";
import { findingsOf } from "./findings";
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

const plain = (text: string): string => text.replace(/[\\`*_[\]|&]|<(?![\d ])/g, "\\$&").replace(/\s+/g, " ");
const bullets = (lines: string[]): string => lines.map((line) => `- ${plain(line)}\n`).join("");

export function tableAsMarkdown(table: Table): string {
  const { title, notes, head, body, textColumns = 1 } = table;
  const lines = body.map((cells, row) =>
    cells.map((cell, column) => (isBest(table, row, column) ? `**${plain(cell)}**` : plain(cell))),
  );
  const align = head.map((_, column) => (column < textColumns ? "l" : "r"));
  return `## ${plain(title)}\n\n${markdownTable([head.map(plain), ...lines], { align })}\n\n${notes.map(plain).join("\n")}\n`;
}

function findingsAsMarkdown(view: View): string[] {
  const findings = findingsOf(view);
  return findings.length > 0
    ? [`## ${plain(`${view.experiment.title}, ${view.data}`)}: findings\n\n${bullets(findings)}`]
    : [];
}

/** In brief it leaves out the terms that no table has, and the methods that a table or their name spells out. */
function keyOf(views: View[], tables: Table[], brief: boolean): Definition[] {
  const methods = [...new Set(views.flatMap(({ experiment }) => experiment.methods))];
  const metrics = views[0].metrics.filter((metric) =>
    tables.some((table) => table.metrics?.includes(metric)),
  );
  const isSpeltOut = (method: string) =>
    tables.some(({ ticked }) => ticked?.includes(method)) ||
    (hasAdditions(method) && additionsIn(method).mechanisms.length > 0);
  return [
    ...metricDefinitions(metrics),
    ...(brief || !views[0].isByTraveller ? TERMS.slice(0, 1) : TERMS),
    ...methodDefinitions(methods).filter(([name]) => !brief || !isSpeltOut(name)),
    ...mechanismDefinitions(methods),
  ];
}

/**
 * How much {@link formatResults} says.
 * @expand
 */
export interface FormatOptions {
  /** Gives only the findings and the main tables, as the command prints them. The default is false. */
  brief?: boolean;
}

/**
 * A run's findings and tables as Markdown, with a key to their terms. It is aligned, so it also reads well in a terminal.
 *
 * @param results - What {@link runBench} returned, or the content of a `results.json` of format 1 or 2.
 * @param options - How much to say.
 * @example
 * ```js
 * import { syntheticTown } from "@artrip/data";
 *
 * const results = await runBench({ dataset: syntheticTown(), methods: ["base"], folds: 2, seeds: 1, epochs: 2 });
 * formatResults(results).includes("held-out scores"); // => true
 * ```
 */
export function formatResults(results: Results, options: FormatOptions = {}): string {
  checkOptions("formatResults", options, ["brief"]);
  const { brief = false } = options;
  const views = viewsOf(upgraded(results));
  const tables = views.flatMap((view) => tablesOf(view, brief));
  return [
    ...views.flatMap(findingsAsMarkdown),
    ...tables.map(tableAsMarkdown),
    `Key. "The paper" is "${PAPER}".\n${TASK}\n`,
    bullets(keyOf(views, tables, brief).map(([term, meaning]) => `${term}: ${meaning}`)),
    `Method: ${plain(methodLine(results))}.\n`,
  ].join("\n");
}
