// Runs the tests that tfjs-core ships with on our backend. They are Jasmine's, and Node cannot import them as they are.
import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { build } from "esbuild";
import { expect, onTestFinished, test } from "vitest";

const require = createRequire(import.meta.url);
const core = dirname(require.resolve("@tensorflow/tfjs-core"));

/** These files test storage, browsers, threads and the version number, and never reach a backend. */
const NO_BACKEND = /^\.\/(io\/|platforms\/|worker_|browser_util|ops\/(from_pixels|to_pixels|draw)|version)/;

/** It expects the cpu backend's wording of an error that we throw too. */
const EXCUSED =
  "gather simd {} throws when index is out of bound: Expected function to throw an exception with a message";

const files = [...readFileSync(join(core, "tests.js"), "utf8").matchAll(/^import '(.+)';/gm)]
  .map(([, file]) => file)
  .filter((file) => !NO_BACKEND.test(file));

const program = `
  const jasmineCore = require(${JSON.stringify(require.resolve("jasmine-core"))});
  const environment = jasmineCore.boot(jasmineCore).getEnv();
  require("./index");
  require("./public/chained_ops/register_all_chained_ops");
  require("./register_all_gradients");
  require(${JSON.stringify(join(import.meta.dirname, "index.ts"))}).useSimdBackend().then(async () => {
    require("./jasmine_util").setTestEnvs([{ name: "simd", backendName: "simd", isDataSync: true }]);
    ${files.map((file) => `require("${file}");`).join("\n")}
    const report = { passed: 0, failures: [] };
    const note = ({ fullName, failedExpectations: [failure] }) =>
      failure && report.failures.push(fullName + ": " + failure.message.slice(0, 300));
    environment.configure({ random: false });
    environment.addReporter({
      specDone: (spec) => (spec.status === "passed" ? report.passed++ : note(spec)),
      suiteDone: note,
    });
    await environment.execute();
    console.log("\\n" + JSON.stringify(report));
  });`;

test("tfjs-core's own tests pass", async () => {
  const folder = mkdtempSync(join(tmpdir(), "artrip-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const outfile = join(folder, "suite.cjs");
  await build({
    stdin: { contents: program, resolveDir: core },
    outfile,
    bundle: true,
    platform: "node",
    ignoreAnnotations: true,
    mainFields: ["module", "main"],
    alias: { "@tensorflow/tfjs-core": join(core, "index.js") },
    external: [require.resolve("jasmine-core")],
    logLevel: "error",
  });
  const flags = process.versions.node.startsWith("20.") ? ["--experimental-wasm-relaxed-simd"] : [];
  const { status, stdout, stderr } = spawnSync(process.execPath, [...flags, outfile], { encoding: "utf8" });
  expect(status, stderr).toBe(0);
  const { passed, failures } = JSON.parse(stdout.trim().split("\n").at(-1));
  expect(failures.filter((failure) => !failure.startsWith(EXCUSED))).toEqual([]);
  expect(passed).toBeGreaterThan(4100);
});
