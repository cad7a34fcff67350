import { mkdir } from "node:fs/promises";
import { join } from "node:path";
import writeFileAtomic from "write-file-atomic";
import { predictionsCsv } from "./predictions";
import { reportFiles } from "./report/html";
import { resultsAsLatex } from "./report/latex";
import { formatResults } from "./report/markdown";
import type { Results } from "./results";
import type { Series } from "./scores";

export async function writeFiles(out: string, files: Record<string, string>): Promise<void> {
  await mkdir(out, { recursive: true });
  for (const [name, text] of Object.entries(files)) await writeFileAtomic(join(out, name), text);
}

export async function writeOutputs(out: string, results: Results, series: Series[]): Promise<void> {
  await writeFiles(out, {
    "results.json": `${JSON.stringify(results, null, 2)}\n`,
    "predictions.csv": predictionsCsv(series),
    "tables.md": formatResults(results),
    "tables.tex": resultsAsLatex(results),
  });
  await writeFiles(out, await reportFiles(results, series));
}
