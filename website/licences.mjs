// The notices of other people's code that the site's bundles hold.

import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

/** Our own packages' builds carry a few libraries, with their notices beside them. */
const CARRIED = "THIRD_PARTY_LICENSES.txt";
const INTRO =
  "AR-Trip is under the MIT licence. This site's scripts, styles and fonts also hold the libraries below.\n" +
  "The one under the LGPL, opening_hours, is a file of its own in assets/, which you may replace with another version.";

function noticeOf(folder) {
  const read = (file) => readFileSync(join(folder, file), "utf8").trim();
  const { name, version, license, repository, author } = JSON.parse(read("package.json"));
  const files = [
    ...readdirSync(folder).filter((file) => /^(licen[cs]e|copying|notice)(?!s)/i.test(file)),
    `LICENSES/${license}.txt`,
  ];
  const texts = files.filter((file) => existsSync(join(folder, file))).map(read);
  // Some packages keep their licence at the end of their README.
  if (texts.length === 0 && existsSync(join(folder, "README.md")))
    texts.push(...(/(?<=^#* *licen[cs]e.*\n)[\s\S]*copyright[\s\S]*/im.exec(read("README.md")) ?? []));
  const facts = {
    Author: author?.name ?? author,
    Source: (repository?.url ?? repository)?.replace(/^git\+/, ""),
  };
  return [
    `${name} ${version}${license ? `, under ${license}` : ""}`,
    ...Object.entries(facts).flatMap(([label, fact]) => (fact ? `${label}: ${fact}` : [])),
    "",
    ...(texts.length > 0 ? texts : [`The licence's text is at https://spdx.org/licenses/${license}.html`]),
  ].join("\n");
}

function noticesFor(ids) {
  const folders = (pattern) => [
    ...new Set(ids.flatMap((id) => pattern.exec(id.replaceAll("\\", "/"))?.[1] ?? [])),
  ];
  const carried = folders(/^\0?(.*\/packages\/[\w-]+\/dist)\//).map((folder) => join(folder, CARRIED));
  return new Set([
    ...folders(/^\0?(.*\/node_modules\/(?:@[^/]+\/)?[^/]+)\//)
      .map(noticeOf)
      .sort(),
    ...carried.filter(existsSync).map((file) => readFileSync(file, "utf8").trim()),
  ]);
}

/** Vite plugins that write `licences.txt`. Workers are bundled apart and first, so they have one of their own. */
export function licencePlugins() {
  const ids = [];
  const collect = (bundle) => ids.push(...Object.values(bundle).flatMap(({ moduleIds = [] }) => moduleIds));
  return {
    forWorkers: { name: "licences", generateBundle: (_, bundle) => void collect(bundle) },
    forPages: {
      name: "licences",
      apply: (config) => !config.build?.ssr,
      generateBundle(_, bundle) {
        collect(bundle);
        const source = `${[INTRO, ...noticesFor(ids)].join(`\n\n${"-".repeat(80)}\n\n`)}\n`;
        this.emitFile({ type: "asset", fileName: "licences.txt", source });
      },
    },
  };
}
