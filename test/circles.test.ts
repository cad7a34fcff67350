import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import ts from "typescript";
import { expect, test } from "vitest";
import { ROOT } from "#test/files";

/** Every way back to a file that is still being imported, as text. `imports` has a list for each file. */
function circlesIn(imports) {
  const finished = new Set();
  function visit(file, trail) {
    if (trail.includes(file)) return [[...trail.slice(trail.indexOf(file)), file].join(" → ")];
    if (finished.has(file)) return [];
    const circles = (imports[file] ?? []).flatMap((next) => visit(next, [...trail, file]));
    finished.add(file);
    return circles;
  }
  return Object.keys(imports).flatMap((file) => visit(file, []));
}

test.each(readdirSync(join(ROOT, "packages")))("no files of %s import each other, even for types", (name) => {
  const source = join(ROOT, "packages", name, "src");
  const files = readdirSync(source, { recursive: true }).filter((file) => /(?<!\.test)\.ts$/.test(file));
  const importsOf = (file) =>
    ts
      .preProcessFile(readFileSync(join(source, file), "utf8"))
      .importedFiles.filter(({ fileName }) => fileName.startsWith("."))
      .map(({ fileName }) => `${join(dirname(file), fileName)}.ts`);
  expect(circlesIn(Object.fromEntries(files.map((file) => [file, importsOf(file)])))).toEqual([]);
});

test("the check finds a circle", () => {
  expect(circlesIn({ a: ["b"], b: ["c", "d"], c: ["b"] })).toEqual(["b → c → b"]);
});
