import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { createRandom } from "@artrip/core";
import { findLoop } from "@artrip/penalties/stream";
import { expect, test } from "vitest";
import { TOOLS } from "#test/registry";

// The lockfile of the tests' tools fixes which files these are.
test("at most 2 of 500 real documents, programs and data files are taken for loops", () => {
  const all = createRandom(1).shuffled(readdirSync(TOOLS, { recursive: true }).sort());
  const isSizeable = (file) =>
    statSync(join(TOOLS, file)).isFile() && statSync(join(TOOLS, file)).size > 2000;
  const pick = (pattern, count) =>
    all
      .filter((file) => pattern.test(file))
      .slice(0, 10 * count)
      .filter(isSizeable)
      .slice(0, count);
  const files = [
    ...pick(/\.(md|txt)$/, 200),
    ...pick(/\.(js|ts|cpp|css)$/, 150),
    ...pick(/\.(json|ya?ml|csv)$/, 150),
  ];
  const alarms = files.filter((file) => findLoop(readFileSync(join(TOOLS, file), "utf8").slice(0, 30_000)));

  console.info("Alarms:", alarms);
  expect(files).toHaveLength(500);
  expect(alarms.length).toBeLessThanOrEqual(2);
});

test("offsets hold after more text than findLoop remembers", () => {
  const before = Array.from({ length: 140_000 }, (_, at) => (at * at) % 999_983).join(",");
  expect(findLoop(`${before}.${" We went home.".repeat(20)}`).start).toBe(`${before}. We went home.`.length);
});
