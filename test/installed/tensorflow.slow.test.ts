// Needs the binding that .ci/run builds.

import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { SAMPLE_FLAGS } from "#test/cities";
import { ARTRIP, ROOT, scratch } from "#test/files";
import { run } from "#test/processes";
import { nodeOf, PLAIN_ENV } from "#test/registry";

const NODE_PATH = process.env.ARTRIP_TENSORFLOW_MODULES;
const env = { ...PLAIN_ENV, NODE_PATH };

describe.skipIf(!NODE_PATH)("the tensorflow backend", () => {
  test("gives the golden values, and trains as the others do", () => {
    const files = [
      "guiding",
      "drifting",
      "adapting",
      "penalties",
      "nn/src/training/train",
      "recommenders/src/networks",
    ].map((name) => `packages/${name}`);
    const vitest = [
      join(ROOT, "node_modules/vitest/vitest.mjs"),
      "run",
      "--project",
      "quick",
      "-t",
      " on (cpu|tensorflow)",
      ...files,
    ];
    expect(
      run(process.execPath, vitest, { cwd: ROOT, env: { ...env, ARTRIP_TEST_BACKENDS: "cpu,tensorflow" } })
        .stdout,
    ).toMatch(/passed/);
  });

  test.each([20, 22, 24])("runs a short bench on Node %d", (version) => {
    const flags = "--backend tensorflow --methods agd,rnn-al --folds 2 --seeds 1 --epochs 2".split(" ");
    expect(
      run(nodeOf(version), [ARTRIP, "bench", ...SAMPLE_FLAGS, ...flags], { cwd: scratch(), env }).stdout,
    ).toContain("tensorflow backend on the CPU.");
  });
});
