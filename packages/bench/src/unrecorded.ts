// The first release kept no record of what it wrote in a folder, so its files are known by their names and contents.

import type { FolderOptions } from "@artrip/data/write";

type Finder = NonNullable<FolderOptions["unrecorded"]>;

const EXPERIMENT = "(ablation|versatility|comparison|repetition|penalties|score)";
const FIGURE = new RegExp(`^(${EXPERIMENT}-(f1|rep|repeats-by-position|sweep-\\d+)|map-\\d+)\\.svg$`);

const finderOf =
  (contentOf: (name: string) => RegExp | undefined): Finder =>
  async (names, read) => {
    const found: string[] = [];
    for (const name of names) if (contentOf(name)?.test(await read(name))) found.push(name);
    return found;
  };

const RESULTS = new Map([
  ["results.json", /^\{\s+"format": 1,\s+"source": "(public|own|synthetic)",/],
  ["predictions.csv", /^dataset,method,protocol,seed,trip,real,recommended\n/],
  ["tables.md", /(^|\n)Method: .* seeds?\b.*\.\n$/],
  ["tables.tex", /^% Needs \\usepackage\{booktabs\}\.\n/],
  ["report.html", /^<!doctype html>.{0,200}<title>AR-Trip results/s],
]);
const SVG = /^<svg [^>]*style="font-size: 12px; background: white"/;

/** Users write predictions in our layout too, so no file counts unless our `results.json` is beside it. */
export const unrecordedResults: Finder = async (names, read) => {
  const found = await finderOf((name) => (FIGURE.test(name) ? SVG : RESULTS.get(name)))(names, read);
  return found.includes("results.json") ? found : [];
};

const EXPORT = new Map([
  ["pois.csv", /^dataset,poi,name,category,lat,lon\n/],
  ["visits.csv", /^dataset,trip,user,position,poi,time,hour,stay,records\n/],
  ["withheld.csv", /^dataset,seed,fold,trip\n/],
  ["queries.csv", /^dataset,seed,fold,trip,start,end,length,start_time,end_time,start_hour,end_hour\n/],
]);

export const unrecordedExport: Finder = finderOf((name) => EXPORT.get(name));

export const unrecordedSpeed: Finder = finderOf((name) =>
  name === "speed.md" ? /(^|\n)Measured on .* with Node .* FMA\.\n$/ : undefined,
);
