import { chmodSync, linkSync, lstatSync, readFileSync, statSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { checkTarget, writeWhole } from "@artrip/data/write";
import { expect, test } from "vitest";
import { scratch } from "#test/files";

const isOurs = () => true;

test("a replaced file keeps its permissions", async () => {
  const path = join(scratch({ model: "old" }), "model");
  chmodSync(path, 0o600);
  await writeWhole(path, "new");
  expect([readFileSync(path, "utf8"), statSync(path).mode & 0o777]).toEqual(["new", 0o600]);
});

test("a link stays a link", async () => {
  const folder = scratch({ model: "old" });
  symlinkSync("model", join(folder, "latest"));
  await writeWhole(join(folder, "latest"), "new");
  expect([
    lstatSync(join(folder, "latest")).isSymbolicLink(),
    readFileSync(join(folder, "model"), "utf8"),
  ]).toEqual([true, "new"]);
});

test.each([symlinkSync, linkSync])("an input is known under another name (%#)", (link) => {
  const folder = scratch({ log: "rows" });
  link(join(folder, "log"), join(folder, "other"));
  return expect(
    checkTarget(join(folder, "other"), { inputs: [join(folder, "log")], isOurs }),
  ).rejects.toThrow("overwrite the input");
});

test("a read-only file is refused, even if it is ours", () => {
  const path = join(scratch({ model: "old" }), "model");
  chmodSync(path, 0o444);
  return expect(checkTarget(path, { isOurs })).rejects.toMatchObject({
    code: "would-overwrite",
    field: "out",
  });
});

test("an empty file, such as mktemp makes, may be replaced", () =>
  expect(
    checkTarget(join(scratch({ empty: "" }), "empty"), { isOurs: () => false }),
  ).resolves.toBeUndefined());
