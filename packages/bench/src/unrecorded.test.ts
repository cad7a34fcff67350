import { expect, test } from "vitest";
import { unrecordedResults } from "./unrecorded";

const SVG =
  '<svg xmlns="http://www.w3.org/2000/svg" style="font-size: 12px; background: white" viewBox="0 0 524 120">';
/** How the first release began and ended each file. */
const RELEASED = {
  "results.json": '{\n  "format": 1,\n  "source": "own",\n',
  "predictions.csv": "dataset,method,protocol,seed,trip,real,recommended\n",
  "tables.md": "## Ablation\n\nMethod: 2 folds, 1 seed, simd backend with FMA.\n",
  "tables.tex": "% Needs \\usepackage{booktabs}.\n\n",
  "report.html": '<!doctype html>\n<html lang="en">\n<meta charset="utf-8">\n<title>AR-Trip results</title>',
  "ablation-f1.svg": SVG,
  "map-1.svg": SVG,
};
const oursAmong = (files) => unrecordedResults(Object.keys(files), async (name) => files[name]);

test("the first release's results count as ours, and a user's files beside them do not", async () => {
  const files = { ...RELEASED, "tables.tex": "\\begin{table}", "ablation-f1-final.svg": SVG };
  expect(await oursAmong(files)).toEqual(Object.keys(RELEASED).filter((name) => name !== "tables.tex"));
});

test("predictions in our layout are the user's unless our results are beside them", async () =>
  expect(await oursAmong({ "predictions.csv": RELEASED["predictions.csv"] })).toEqual([]));
