// An app that installs @artrip/recommenders and nothing else.

import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import { ROOT } from "#test/files";
import { run, start } from "#test/processes";
import { npm, PLAIN_ENV, publish } from "#test/registry";

const esbuild = createRequire(createRequire(import.meta.url).resolve("tsup"))("esbuild");

/** Prints the number of stops that each method or model file gives, or its error. */
const PROGRAM = `import { evaluate, loadModel, recommend, train } from "@artrip/recommenders";
const pois = [..."abcde"].map((id) => ({ id }));
const trips = pois.map((_, first) => ({ id: "t", visits: [0, 1, 2].map((step) => ({ poi: (first + step) % 5 })) }));
const dataset = { name: "ring", pois, trips };
const stops = (model) => recommend(model, { start: model.pois[0].id, end: model.pois[1].id, length: 4 })[0].stops.length;
async function attempt(what) {
  if (what === "evaluate") return (await evaluate(dataset)).trips;
  if (what === "file") return stops(await loadModel(${JSON.stringify(readFileSync(join(ROOT, "test/fixtures/format-1-route.model"), "utf8"))}));
  return stops(await train(dataset, { method: what }));
}
Promise.resolve(globalThis.ready).then(() => attempt(process.argv[2])).then(console.log, (error) => console.log(error.code, error.message));`;

let app;
const outputOf = (file, what) =>
  run(process.execPath, [file, what], { cwd: app, env: PLAIN_ENV }).stdout.trim();
const bundle = (entry, outfile, platform) =>
  esbuild.buildSync({
    absWorkingDir: app,
    entryPoints: [entry],
    bundle: true,
    outfile,
    platform,
    logLevel: "error",
  });

beforeAll(async () => {
  app = (await publish())();
  npm(app, "install", "@artrip/recommenders");
  writeFileSync(join(app, "app.mjs"), PROGRAM);
  bundle("app.mjs", "bundle.js", "browser");
});

test("it installs neither TensorFlow.js nor the integer solver", () => {
  const { packages } = JSON.parse(readFileSync(join(app, "package-lock.json"), "utf8"));
  console.info(run("du", ["-sk", "--apparent-size", "node_modules"], { cwd: app }).stdout);
  expect(Object.keys(packages).filter((path) => /tensorflow|highs/.test(path))).toEqual([]);
});

describe.each(["app.mjs", "bundle.js"])("%s", (file) => {
  test.each([
    ["file", /^4$/],
    ["route", /^4$/],
    ["markov", /^4$/],
    ["evaluate", /^5$/],
    ["ar-trip", /^missing-package .* npm install @tensorflow\/tfjs-core @artrip\/backend-simd$/],
    ["perstour", /^missing-package .* npm install highs$/],
  ])("answers, or says what to install, for %s", (what, expected) => {
    expect(outputOf(file, what)).toMatch(expected);
  });
});

describe("with the guide's install line", () => {
  beforeAll(() => {
    const [, names] = /^npm install (.*recommenders.*)/m.exec(
      readFileSync(join(ROOT, "docs/itineraries.md"), "utf8"),
    );
    npm(app, "install", ...names.split(" "));
  });

  test("its types need neither TensorFlow.js nor skipLibCheck", () => {
    const program = `import { syntheticTown } from "@artrip/data";
import { formatItineraries } from "@artrip/formats";
import { recommend, train } from "@artrip/recommenders";
train(syntheticTown()).then((model) => {
  formatItineraries([{ itineraries: recommend(model, { start: "0", length: 4 }) }], "html");
  // @ts-expect-error
  recommend(model, { start: "0", length: "four" });
});`;
    for (const file of ["app.mts", "app.cts"]) writeFileSync(join(app, file), program);
    const flags = "--noEmit --strict --module nodenext --target es2022 app.mts app.cts".split(" ");
    const tsc = join(ROOT, "node_modules/typescript/bin/tsc");
    expect(run(process.execPath, [tsc, ...flags], { cwd: app }).stdout).toBe("");
  });

  test("the example server answers, and refuses", async () => {
    copyFileSync(join(ROOT, "examples/server.mjs"), join(app, "server.mjs"));
    const model = join(ROOT, "test/fixtures/format-1-route.model");
    const server = start(process.execPath, ["server.mjs", model, "0"], { cwd: app, env: PLAIN_ENV });
    await server.says(/^http:.*\n/);
    const statusOf = async (query) => (await fetch(`${server.output.trim()}/?${query}`)).status;
    expect([await statusOf("start=p01&length=3"), await statusOf("start=p01&length=x")]).toEqual([200, 400]);
  });
});

describe("with what the errors name", () => {
  beforeAll(() => {
    npm(app, "install", "@tensorflow/tfjs-core", "@artrip/backend-simd", "highs");
    const backend =
      'import { useSimdBackend } from "@artrip/backend-simd"; globalThis.ready = useSimdBackend();';
    writeFileSync(join(app, "full.mjs"), backend + PROGRAM);
    bundle("full.mjs", "full.js", "node");
  });

  test.each([
    ["full.mjs", "ar-trip"],
    ["full.mjs", "perstour"],
    ["full.js", "ar-trip"],
    ["full.js", "bert-trip+drifting"],
  ])("%s runs %s", (file, method) => expect(outputOf(file, method)).toBe("4"));
});
