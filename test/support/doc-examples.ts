import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "./files";

const read = (file) => readFileSync(join(ROOT, file), "utf8");
const filesIn = (folder, pattern) =>
  readdirSync(join(ROOT, folder), { recursive: true })
    .filter((file) => pattern.test(file))
    .map((file) => join(folder, file));
const blocksIn = (text, language) =>
  [...text.matchAll(new RegExp(`\`\`\`${language}\n(.*?)\`\`\``, "gs"))].map(([, code]) => code);

export const PACKAGES = readdirSync(join(ROOT, "packages"));
export const subpathsOf = (name) =>
  Object.keys(JSON.parse(read(`packages/${name}/package.json`)).exports ?? {}).map(
    (path) => `@artrip/${name}${path.slice(1)}`,
  );

const PAGES = [
  "README.md",
  ...filesIn("docs", /\.md$/),
  ...PACKAGES.map((name) => `packages/${name}/README.md`),
];

/** `value; // => expected` becomes a check, to three decimal places. */
export function withChecks(code) {
  const check =
    "const same = (value) => JSON.stringify(value, (_, x) => (typeof x === 'number' ? Math.round(x * 1000 + 1e-3) : x));";
  const checked = code.replace(/^(.*); \/\/ => (.*)$/gm, "assert.equal(same($1), same($2));");
  return `import assert from "node:assert/strict";\n${check}\n${checked}`;
}

/** The `artrip` lines that are quick enough to run. */
export const commandExamples = () =>
  PAGES.flatMap((file) =>
    blocksIn(read(file), "sh").flatMap(
      (code) =>
        code
          .replaceAll("\\\n", "")
          .match(/(?<=^(?:npx |pnpm -s )?artrip )(?:trips|train|recommend|pois) .*/gm) ?? [],
    ),
  );
