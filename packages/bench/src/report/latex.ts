import type { Results } from "../results";
import { methodLine, type Table, tablesOf } from "./tables";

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
  α: "$\\alpha$",
};

const plain = (text: string): string =>
  text
    .replace(/\s+/g, " ")
    .replace(/[#$%&_{}\\^~<>|[*±×†α]/g, (character) => COMMANDS[character] ?? `\\${character}`);

function tableAsLatex({ title, notes, head, body }: Table, method: string): string {
  const line = (cells: string[]) => `${cells.map(plain).join(" & ")} \\\\`;
  return [
    "\\begin{table*}",
    `\\caption{${plain([`${title} (${method}).`, ...notes].join(" "))}}`,
    `\\begin{tabular}{l${"r".repeat(head.length - 1)}}`,
    "\\toprule",
    line(head),
    "\\midrule",
    ...body.map(line),
    "\\bottomrule",
    "\\end{tabular}",
    "\\end{table*}\n",
  ].join("\n");
}

export function resultsAsLatex(results: Results): string {
  const tables = results.experiments.flatMap((experiment) => tablesOf(results, experiment));
  return [
    "% Needs \\usepackage{booktabs}.\n",
    ...tables.map((table) => tableAsLatex(table, methodLine(results))),
  ].join("\n");
}
