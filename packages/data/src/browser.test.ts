import { createRequire } from "node:module";
import { join } from "node:path";
import { runInNewContext } from "node:vm";
import { expect, test } from "vitest";
import { ROOT } from "#test/files";
import { fileOf, VISITS } from "#test/inputs";

const esbuild = createRequire(createRequire(import.meta.url).resolve("tsup"))("esbuild");

test("the built browser entry bundles with no configuration, and runs without Node's globals", async () => {
  const { outputFiles, warnings } = await esbuild.build({
    stdin: { contents: 'export * from "@artrip/data/browser";', resolveDir: join(ROOT, "packages/cli") },
    bundle: true,
    write: false,
    globalName: "data",
    tsconfigRaw: {},
  });
  expect(warnings).toEqual([]);
  const data = runInNewContext(`${outputFiles[0].text}; data`, { TextDecoder });
  expect((await data.parseVisits(fileOf(VISITS))).dataset.trips).toHaveLength(3);
});
