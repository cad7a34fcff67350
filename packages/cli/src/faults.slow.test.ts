import { spawnSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { ARTRIP, artrip, scratch } from "#test/files";
import { POIS, VISITS } from "#test/inputs";
import { startArtrip } from "#test/processes";
import { workbook } from "#test/workbook";

const DATA = "--visits visits.csv --pois pois.csv --folds 2 --seeds 1";
const BENCH = `bench ${DATA} --jobs 1 --methods popularity`;

const town = (files) => scratch({ "visits.csv": VISITS, "pois.csv": POIS, ...files });
const contentsOf = (folder) =>
  readdirSync(folder, { withFileTypes: true }).flatMap((entry) =>
    entry.isFile() ? [[entry.name, readFileSync(join(folder, entry.name), "utf8")]] : [],
  );

describe("an --out folder", () => {
  function expectRefusal(line, cwd, message) {
    const before = contentsOf(cwd);
    expect(artrip(line, { cwd })).toMatchObject({ status: 2, stderr: expect.stringContaining(message) });
    expect(contentsOf(cwd)).toEqual(before);
  }

  test("may not have its inputs replaced by an export", () =>
    expectRefusal(`bench export ${DATA} --out .`, town(), "overwrite the input"));

  test("may not have the user's tables replaced", () =>
    expectRefusal(
      `${BENCH} --out .`,
      town({ "tables.tex": "mine" }),
      "tables.tex, which AR-Trip did not write",
    ));

  test("may not have the predictions replaced by their score", () => {
    const cwd = town();
    artrip(`${BENCH} --out .`, { cwd });
    expectRefusal(`bench score predictions.csv ${DATA} --out .`, cwd, "overwrite the input");
  });

  test("holds the second of two benches and nothing of the first", () => {
    const cwd = town();
    const second = (out) => `bench comparison ${DATA} --jobs 1 --methods markov --out ${out}`;
    for (const line of [`${BENCH} --out both`, second("both"), second("alone")])
      expect(artrip(line, { cwd }).status).toBe(0);
    expect(readdirSync(join(cwd, "both"))).toEqual(readdirSync(join(cwd, "alone")));
  });

  test("is refused to a second bench until the first has ended, even by being killed", async () => {
    const cwd = town();
    const first = startArtrip(`bench ${DATA} --jobs 1 --methods rnn --epochs 1000000`.split(" "), { cwd });
    await first.says(/cells/);
    expect(artrip(BENCH, { cwd })).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("Another run is using"),
    });
    await first.kill();
    expect(artrip(BENCH, { cwd }).status).toBe(0);
  });

  test("gets its results though the reader of the output has stopped", () => {
    const cwd = town();
    const script = `set -o pipefail; "${process.execPath}" "${ARTRIP}" ${BENCH} 2>&1 | head -1`;
    expect([
      spawnSync("bash", ["-c", script], { cwd }).status,
      existsSync(join(cwd, "bench-results/results.json")),
    ]).toEqual([0, true]);
  });
});

const PEAK = "data:text/javascript,process.on('exit',()=>console.log(process.resourceUsage().maxRSS))";

test.each([
  ["gzip file", () => Buffer.concat(new Array(5000).fill(gzipSync(Buffer.alloc(2 ** 20, "a"))))],
  ["workbook", () => workbook({ log: new Uint8Array(501 * 2 ** 20) })],
])("a %s that unpacks past the limit is refused in under 300 MiB", (_, make) => {
  const args = ["--max-old-space-size=128", "--import", PEAK, ARTRIP, "trips", "--visits", "packed"];
  const { status, stdout, stderr } = spawnSync(process.execPath, args, {
    cwd: scratch({ packed: make() }),
    encoding: "utf8",
  });
  expect([status, stderr]).toEqual([2, expect.stringContaining("unpacks to over 500 MiB")]);
  expect(Number(stdout) / 1024).toBeLessThan(300);
});
