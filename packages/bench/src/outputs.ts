import { withFolder } from "@artrip/data/write";
import { predictionsCsv } from "./predictions";
import { reportFiles } from "./report/html";
import { resultsAsLatex } from "./report/latex";
import { formatResults } from "./report/markdown";
import type { Results } from "./results";
import type { Series } from "./scores";
import { unrecordedExport, unrecordedResults } from "./unrecorded";

/** Runs `work` with `out` to itself. `publish` replaces all that the last bench or score left there. */
export function withResultsFolder<Result>(
  out: string,
  inputs: readonly string[],
  work: (publish: (results: Results, series: Series[]) => Promise<void>) => Promise<Result>,
): Promise<Result> {
  const names = ["results.json", "predictions.csv", "tables.md", "tables.tex", "report.html"];
  return withFolder(out, { run: "results", names, inputs, unrecorded: unrecordedResults }, (folder) =>
    work(async (results, series) =>
      folder.publish({
        "results.json": `${JSON.stringify(results, null, 2)}\n`,
        "predictions.csv": predictionsCsv(series),
        "tables.md": formatResults(results),
        "tables.tex": resultsAsLatex(results),
        ...(await reportFiles(results, series)),
      }),
    ),
  );
}

export function writeExport(
  out: string,
  inputs: readonly string[],
  files: Record<string, string>,
): Promise<void> {
  return withFolder(out, { run: "export", inputs, unrecorded: unrecordedExport }, (folder) =>
    folder.publish(files),
  );
}
