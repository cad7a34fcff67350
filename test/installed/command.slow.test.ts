import { readdirSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { SAMPLE_FLAGS } from "#test/cities";
import { PACKAGES, subpathsOf } from "#test/doc-examples";
import { ROOT, scratch } from "#test/files";
import { run } from "#test/processes";
import { npm, PLAIN_ENV, TOOLS } from "#test/registry";

const tarballs = scratch();
const tarballOf = (name) =>
  join(
    tarballs,
    readdirSync(tarballs).find((file) => new RegExp(`^artrip-${name}-\\d`).test(file)),
  );
beforeAll(
  () =>
    void run("pnpm", ["--recursive", "exec", "pnpm", "pack", "--pack-destination", tarballs], { cwd: ROOT }),
);

test.each(PACKAGES)("%s passes publint and attw", (name) => {
  expect(
    run(process.execPath, [join(TOOLS, "publint/src/cli.js"), "--strict", tarballOf(name)]).stdout,
  ).not.toMatch(/Errors|Warnings/);
  if (subpathsOf(name).length > 0)
    run(process.execPath, [join(TOOLS, "@arethetypeswrong/cli/dist/index.js"), tarballOf(name)]);
});

test.each([
  ["packed tarballs", () => PACKAGES.map(tarballOf)],
  ["the last commit, by git", () => [`git+file://${ROOT}`]],
])("the command works when installed from %s", (_, sources) => {
  const cwd = scratch({ "package.json": '{ "private": true }' });
  npm(cwd, "install", ...sources());
  const artrip = (line, flags = []) =>
    run("node_modules/.bin/artrip", [...line.split(" "), ...flags], { cwd, env: PLAIN_ENV }).stdout;
  artrip("train --out model --method ar-trip --epochs 2", SAMPLE_FLAGS);
  expect(artrip("recommend --model model --start Station --end Harbour --length 4 --format html")).toContain(
    "4. Harbour",
  );
  expect(artrip("bench --methods agd,c-ilp,poirank --folds 2 --seeds 1 --epochs 2", SAMPLE_FLAGS)).toContain(
    "simd backend with FMA",
  );
});
