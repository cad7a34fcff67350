import { readdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import { SAMPLE_FLAGS } from "#test/cities";
import { PACKAGES, subpathsOf } from "#test/doc-examples";
import { ROOT, scratch } from "#test/files";
import { run } from "#test/processes";
import { nodeOf, npm, PLAIN_ENV, publish, TOOLS, tarballOf } from "#test/registry";

beforeAll(async () => void (await publish()));

test.each(PACKAGES)("%s passes publint and attw", (name) => {
  expect(
    run(process.execPath, [join(TOOLS, "publint/src/cli.js"), "--strict", tarballOf(name)]).stdout,
  ).not.toMatch(/Errors|Warnings/);
  if (subpathsOf(name).length > 0)
    run(process.execPath, [join(TOOLS, "@arethetypeswrong/cli/dist/index.js"), tarballOf(name)]);
});

// npm 12 needs a later Node than the oldest that we support.
describe.each([
  [11, 20, []],
  [12, 24, ["--allow-git=root"]],
])("with npm %d on Node %d", (major, version, gitFlags) => {
  const home = scratch({ "package.json": '{ "private": true }' });
  const env = {
    ...PLAIN_ENV,
    PATH: [join(home, "node_modules/.bin"), dirname(nodeOf(version)), process.env.PATH].join(":"),
  };
  beforeAll(() => {
    npm(home, "install", `npm@${major}`);
    expect(run("npm", ["--version"], { env }).stdout).toMatch(new RegExp(`^${major}\\.`));
  });

  test.each([
    ["tarballs", (cwd) => run("node", ["scripts/install-into.mjs", cwd, "@artrip/cli"], { cwd: ROOT, env })],
    [
      "the last commit, by git",
      (cwd) => run("npm", ["install", ...gitFlags, `git+file://${ROOT}`], { cwd, env }),
    ],
  ])("the command works when installed from %s", (_, install) => {
    const cwd = scratch({ "package.json": '{ "private": true }' });
    install(cwd);
    const artrip = (line, flags = []) =>
      run("node_modules/.bin/artrip", [...line.split(" "), ...flags], { cwd, env }).stdout;
    artrip("train --out model --method ar-trip --epochs 2", SAMPLE_FLAGS);
    expect(
      artrip("recommend --model model --start Station --end Harbour --length 4 --format html"),
    ).toContain("4. Harbour");
    expect(
      artrip("bench --methods agd,c-ilp,poirank --folds 2 --seeds 1 --epochs 2", SAMPLE_FLAGS),
    ).toContain("simd backend with FMA");
  });
});

test("one command installs a mechanism with the packages that it needs, and no others", () => {
  const cwd = scratch({ "package.json": '{ "private": true }' });
  run("node", ["scripts/install-into.mjs", cwd, "@artrip/drifting"], { cwd: ROOT, env: PLAIN_ENV });
  expect(readdirSync(join(cwd, "node_modules/@artrip"))).toEqual(["core", "drifting"]);
});
