// Gathers the README, the guides, the examples and the reference as Markdown, and has VitePress make the site of them.

import { cpSync, mkdirSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, extname, join } from "node:path";
import { build } from "vitepress";
import { manifestOf, PACKAGE_GROUPS, PAGES, ROOT, read } from "./contents.mjs";
import { writeApiPages } from "./reference/api.mjs";
import { commandsPage } from "./reference/commands.mjs";

function write(file, text) {
  mkdirSync(dirname(join(PAGES, file)), { recursive: true });
  writeFileSync(join(PAGES, file), text);
}

function packageIndex() {
  const sections = Object.entries(PACKAGE_GROUPS).map(([title, names]) => {
    const lines = names.map(
      (name) => `- [@artrip/${name}](${name}/index.md): ${manifestOf(name).description}.`,
    );
    return `## ${title}\n\n${lines.join("\n")}\n`;
  });
  return [
    "# Packages\n\nEach package does one job. [Install](/README.md#installing) only those that you use.\n",
    ...sections,
  ].join("\n");
}

function examplePage(file) {
  const note =
    "Run it with Node, in a folder where the packages that it imports are [installed](/README.md#installing).";
  return `# examples/${file}\n\n${note}\n\n\`\`\`js\n${read(`examples/${file}`)}\`\`\`\n`;
}

rmSync(PAGES, { recursive: true, force: true });
const modules = await writeApiPages();
const { text, commands } = commandsPage();
write("reference/cli/index.md", text);
write("reference/index.md", packageIndex());
write("index.md", read("README.md"));
write("playground.md", read("website/playground/page.md"));
for (const file of readdirSync(join(ROOT, "examples")).filter(extname))
  write(`examples/${file}.md`, examplePage(file));
cpSync(join(ROOT, "docs"), join(PAGES, "docs"), { recursive: true });
cpSync(join(ROOT, "examples/data"), join(PAGES, "public/examples/data"), { recursive: true });
write("names.json", JSON.stringify({ modules, commands }));

await build(join(ROOT, "website"));
