import katex from "@vscode/markdown-it-katex";
import { read } from "../contents.mjs";
import { licencePlugins } from "../licences.mjs";
import { links } from "./links.mjs";
import { sidebar } from "./sidebar.mjs";

const names = JSON.parse(read("website/pages/names.json"));
const { forPages, forWorkers } = licencePlugins();

/** A page as the search reads it. Several packages export one name, so an export's title says whose it is. */
function renderForSearch(source, env, markdown) {
  const html = markdown.render(source, env);
  const module = /^reference\/(.+)\/(?:functions|classes|interfaces|type-aliases|variables)\//.exec(
    env.relativePath,
  );
  return module ? html.replace('<a class="header-anchor"', `in @artrip/${module[1]} $&`) : html;
}

/** VitePress sends these functions to the browser as text, so they may use nothing outside themselves. */
const miniSearch = {
  options: {
    // "@artrip/drifting" and "--start-time" are found whole, and by their parts.
    tokenize: (text) =>
      (text.match(/[\p{L}\p{N}]+(?:[-/][\p{L}\p{N}]+)*/gu) ?? []).flatMap((word) => [
        ...new Set([word, ...word.split(/[-/]/)]),
      ]),
  },
  searchOptions: {
    combineWith: "AND",
    fuzzy: 0.15,
    // Guides come first, and types and bare examples last.
    boostDocument: (id) =>
      /\/(interfaces|type-aliases)\/|#(example|interfaces)$/.test(id) ? 0.3 : id.includes("/docs/") ? 1.5 : 1,
  },
};

export default {
  title: "AR-Trip",
  description: "Stops sequence models from repeating themselves",
  // Such as "/artrip/", if the site is not at the root of its host.
  base: process.env.SITE_BASE ?? "/",
  srcDir: "pages",
  outDir: "../site",
  metaChunk: true,
  head: [["link", { rel: "icon", href: "data:," }]],
  markdown: {
    // Curly braces after a word are text here, as they are in the repository.
    attrs: { disable: true },
    config: (markdown) => markdown.use(katex.default).use(links, names),
  },
  vite: {
    plugins: [forPages],
    worker: { format: "es", plugins: () => [forWorkers] },
    build: { target: "es2022", chunkSizeWarningLimit: 2000 },
  },
  themeConfig: {
    nav: [
      { text: "Guides", link: "/docs/why", activeMatch: "/docs/" },
      { text: "Playground", link: "/playground" },
      { text: "Reference", link: "/reference/", activeMatch: "/reference/" },
      { text: "Licences", link: "/licences.txt", target: "_blank" },
    ],
    // Tables and code need the width more than a list of headings does.
    aside: false,
    sidebar: sidebar(names.modules),
    search: { provider: "local", options: { detailedView: true, miniSearch, _render: renderForSearch } },
  },
};
