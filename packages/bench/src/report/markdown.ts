import markdownTable from "markdown-table";
import type { Results } from "../results";
import { methodLine, type Table, tablesOf } from "./tables";

const plain = (text: string): string => text.replace(/[\\`*_[\]|&]|<(?!\d)/g, "\\$&").replace(/\s+/g, " ");

export function tableAsMarkdown({ title, notes, head, body }: Table): string {
  const align = head.map((_, column) => (column === 0 ? "l" : "r"));
  const grid = markdownTable(
    [head, ...body].map((line) => line.map(plain)),
    { align },
  );
  return `## ${plain(title)}\n\n${grid}\n\n${notes.map(plain).join("\n")}\n`;
}

/**
 * Every table of a run as Markdown, aligned so that it also reads well in a terminal.
 *
 * @example
 * ```js
 * import { syntheticTown } from "@artrip/data";
 *
 * const results = await runBench({ dataset: syntheticTown(), methods: ["base"], folds: 2, seeds: 1, epochs: 2 });
 * formatResults(results).includes("held-out scores"); // => true
 * ```
 */
export function formatResults(results: Results): string {
  const tables = results.experiments.flatMap((experiment) => tablesOf(results, experiment));
  return [...tables.map(tableAsMarkdown), `Method: ${methodLine(results)}.\n`].join("\n");
}
