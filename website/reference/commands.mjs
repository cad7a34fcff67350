// The page of the `artrip` command, from its own help.

import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { ROOT, read } from "../contents.mjs";

/** The help of a command and of every command under it. */
function helpsOf(words) {
  const help = execFileSync(
    process.execPath,
    [join(ROOT, "packages/cli/dist/artrip.js"), ...words, "--help"],
    { encoding: "utf8" },
  );
  const below = /^Commands:\n((?: .*\n)+)/m.exec(help)?.[1].match(/(?<=^ {2})(?!help)[\w-]+/gm) ?? [];
  return [
    { name: ["artrip", ...words].join(" "), help },
    ...below.flatMap((word) => helpsOf([...words, word])),
  ];
}

/** Returns the page's Markdown, and each command with its flags. */
export function commandsPage() {
  const helps = helpsOf([]).slice(1);
  const sections = helps.map(({ name, help }) => `## ${name}\n\n\`\`\`text\n${help}\`\`\`\n`);
  return {
    text: [read("packages/cli/README.md").replaceAll("](../../", "](/"), ...sections].join("\n"),
    commands: helps.map(({ name, help }) => ({
      name,
      link: `/reference/cli/#${name.replaceAll(" ", "-")}`,
      options: help.match(/(?<=^ {2})--[\w-]+/gm) ?? [],
    })),
  };
}
