import { readdirSync } from "node:fs";
import { extname, join } from "node:path";
import { GUIDES, PACKAGE_GROUPS, ROOT, read } from "../contents.mjs";

const guide = (name) => ({ text: /^# (.*)/.exec(read(`docs/${name}.md`))[1], link: `/docs/${name}` });

function packageItem(name, modules) {
  const [main, ...subpaths] = modules.filter((module) => module.name.split("/")[1] === name);
  const membersOf = ({ members }) => members.map(({ name, link }) => ({ text: name, link }));
  const item = { text: `@artrip/${name}`, link: `/reference/${name}/` };
  if (!main) return item;
  const below = subpaths.map((module) => ({
    text: module.name.replace(main.name, "…"),
    link: module.link,
    items: membersOf(module),
  }));
  return { ...item, collapsed: true, items: [...membersOf(main), ...below] };
}

/** The guides have one sidebar, and the reference another. */
export function sidebar(modules) {
  const examples = readdirSync(join(ROOT, "examples")).filter(extname);
  return {
    "/reference/": [
      { text: "All packages", link: "/reference/" },
      ...Object.entries(PACKAGE_GROUPS).map(([text, names]) => ({
        text,
        items: names.map((name) => packageItem(name, modules)),
      })),
    ],
    "/": [
      {
        text: "Start",
        items: [
          { text: "Overview", link: "/" },
          { text: "Playground", link: "/playground" },
        ],
      },
      ...Object.entries(GUIDES).map(([text, names]) => ({ text, items: names.map(guide) })),
      {
        text: "Examples",
        collapsed: true,
        items: examples.map((file) => ({ text: file, link: `/examples/${file}.html` })),
      },
    ],
  };
}
