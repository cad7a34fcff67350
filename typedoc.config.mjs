import { readdirSync, readFileSync } from "node:fs";
import katex from "@vscode/markdown-it-katex";

const entryPoints = readdirSync("packages").flatMap((name) => {
  const { exports = {} } = JSON.parse(readFileSync(`packages/${name}/package.json`, "utf8"));
  return Object.keys(exports)
    .filter((path) => path !== "./internal")
    .map((path) => `packages/${name}/src/${path === "." ? "index" : path.slice(2)}.ts`);
});

export default {
  name: "AR-Trip",
  entryPoints,
  out: "site",
  projectDocuments: ["docs/*.md"],
  plugin: ["./scripts/typedoc-plugin.mjs"],
  markdownItLoader: (parser) => parser.use(katex.default),
  highlightLanguages: ["js", "ts", "sh", "json", "python"],
  headings: { readme: false },
  customCss: "docs/site.css",
  sortEntryPoints: true,
  groupOrder: ["Documents", "Functions", "Classes", "*"],
  navigation: { includeFolders: false },
  searchInComments: true,
  searchInDocuments: true,
  disableSources: true,
  excludeInternal: true,
  excludeExternals: true,
  excludePrivate: true,
  useFirstParagraphOfCommentAsSummary: true,
  validation: { notDocumented: true, notExported: true, invalidLink: true, invalidPath: true },
  treatWarningsAsErrors: true,
};
