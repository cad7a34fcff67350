import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { ROOT, scratch } from "#test/files";
import { run } from "#test/processes";

test("bench planning scores an instance through the library and the command", () => {
  // The place worth 30 is too far, and the two others fit only in one order.
  const rows = ["", "", "0 0 0 0 0 0 100", "1 10 0 10 5 40 50", "2 0 10 10 4 0 20", "3 60 0 10 30 0 100"];
  const cwd = scratch({ "tiny.txt": rows.join("\n") });
  const { stdout } = run(
    process.execPath,
    [
      join(ROOT, "scripts/bench.mjs"),
      ..."planning --sections orienteering --instances tiny.txt --peer-seconds 0".split(" "),
    ],
    { cwd },
  );
  expect(stdout).toMatch(/tiny +\| +9 /);
  expect(readFileSync(join(cwd, "bench-results/planning.md"), "utf8")).toBe(stdout);
});
