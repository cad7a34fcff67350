import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { ROOT } from "#test/files";

const sources = readdirSync(join(ROOT, "packages")).flatMap((name) =>
  readdirSync(join(ROOT, "packages", name, "src"), { recursive: true })
    .filter((file) => /(?<!\.test)\.ts$/.test(file))
    .map((file) => join(name, "src", file).replaceAll("\\", "/")),
);
/** The files whose code, apart from doc comments, matches. */
const filesWith = (pattern) =>
  sources
    .filter((file) =>
      pattern.test(readFileSync(join(ROOT, "packages", file), "utf8").replace(/\/\*\*.*?\*\//gs, "")),
    )
    .sort();

test("files are written only through @artrip/data/write", () =>
  expect(filesWith(/\b(writeFile|appendFile|copyFile|createWriteStream)(Sync)?\(/)).toEqual([
    "cli/src/output/terminal.ts",
    "data/src/write/file.ts",
    "data/src/write/lock.ts",
  ]));

test("the command speaks only through print and note", () =>
  expect(filesWith(/\bconsole\.|\bstd(out|err)\.write\(/).filter((file) => file.startsWith("cli/"))).toEqual([
    "cli/src/output/terminal.ts",
  ]));
