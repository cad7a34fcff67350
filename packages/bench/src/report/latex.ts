import type { Results } from "../results";
import { isBest, type Table, tablesOf } from "./tables";
import { viewsOf } from "./view";
import { methodLine } from "./words";

const COMMANDS: Record<string, string> = {
  "\\": "\\textbackslash{}",
  "^": "\\textasciicircum{}",
  "~": "\\textasciitilde{}",
  "<": "\\textless{}",
  ">": "\\textgreater{}",
  "|": "\\textbar{}",
  // After a line break, these two would be read as its arguments.
  "[": "{[}",
  "*": "{*}",
  "±": "$\\pm$",
  "×": "$\\times$",
  "†": "\\dag{}",
  "↑": "$\\uparrow$",
  "↓": "$\\downarrow$",
  "✓": "$\\surd$",
  α: "$\\alpha$",
};

/** A float cannot break, and this many rows fit a page under their caption. */
const MOST_ROWS = 30;

const plain = (text: string): string =>
  text
    .replace(/[\s\p{Cc}]+/gu, " ")
    .replace(/[#$%&_{}\\^~<>|[*±×†↑↓✓α]/g, (character) => COMMANDS[character] ?? `\\${character}`);

/** One float, or several for a long table. One that is too wide is scaled down to the width of the text. */
function tableAsLatex(table: Table & { id: string }, method: string): string[] {
  const { id, title, notes, head, body, textColumns = 1 } = table;
  const line = (cells: string[]) => `${cells.join(" & ")} \\\\`;
  const lines = body.map((cells, row) =>
    line(
      cells.map((cell, column) => (isBest(table, row, column) ? `\\textbf{${plain(cell)}}` : plain(cell))),
    ),
  );
  return Array.from({ length: Math.ceil(lines.length / MOST_ROWS) }, (_, part) =>
    [
      "\\begin{table*}",
      "\\centering\\small",
      `\\caption{${plain(part === 0 ? [`${title} (${method}).`, ...notes].join(" ") : `${title}, continued.`)}}`,
      `\\label{tab:${id}${part === 0 ? "" : `-${part + 1}`}}`,
      "\\smallskip",
      "\\resizebox{\\ifdim\\width>\\linewidth\\linewidth\\else\\width\\fi}{!}{%",
      `\\begin{tabular}{${"l".repeat(textColumns).padEnd(head.length, "r")}}`,
      "\\toprule",
      line(head.map(plain)),
      "\\midrule",
      ...lines.slice(part * MOST_ROWS, (part + 1) * MOST_ROWS),
      "\\bottomrule",
      "\\end{tabular}}",
      "\\end{table*}\n",
    ].join("\n"),
  );
}

export function resultsAsLatex(results: Results): string {
  const sections = viewsOf(results).map((view) =>
    tablesOf(view)
      .flatMap((table) => tableAsLatex(table, methodLine(results)))
      .join("\n"),
  );
  // LaTeX can hold back only so many floats, so each experiment's are set before the next one's.
  return `% Needs \\usepackage{booktabs,graphicx}.\n\n${sections.join("\n\\clearpage\n\n")}`;
}
