import { readdirSync, readFileSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { withFolder } from "@artrip/data/write";
import { expect, test } from "vitest";
import { scratch } from "#test/files";
import { openFolder } from "./folder";

const publish = (out, files, options) =>
  withFolder(out, { run: "bench", ...options }, (folder) => folder.publish(files));
const contentsOf = (out) =>
  Object.fromEntries(
    readdirSync(out)
      .filter((name) => name !== ".artrip.json")
      .map((name) => [name, readFileSync(join(out, name), "utf8")]),
  );

test("a run replaces all of the last run of its kind, and nothing else", async () => {
  const out = scratch({ notes: "mine" });
  await publish(out, { table: "1", figure: "1" });
  await publish(out, { timings: "1" }, { run: "speed" });
  await publish(out, { table: "2" });
  expect(contentsOf(out)).toEqual({ notes: "mine", table: "2", timings: "1" });
});

test("a run of another kind that loses one file loses all", async () => {
  const out = scratch();
  await publish(out, { table: "1", figure: "1" });
  await publish(out, { table: "2" }, { run: "other" });
  expect(contentsOf(out)).toEqual({ table: "2" });
});

test("a stranger's file is refused before the work if its name is known", () =>
  expect(openFolder(scratch({ table: "mine" }), { run: "bench", names: ["table"] })).rejects.toMatchObject({
    code: "would-overwrite",
  }));

test("our file is the user's once they have edited it, and then no file is written", async () => {
  const out = scratch();
  await publish(out, { figure: "1", table: "1" });
  writeFileSync(join(out, "table"), "edited");
  await expect(publish(out, { figure: "2", table: "2" })).rejects.toThrow("edited since");
  expect(contentsOf(out)).toEqual({ figure: "1", table: "edited" });
});

test("an input is not cleared away with its run", async () => {
  const out = scratch();
  await publish(out, { answers: "1" });
  await publish(out, { table: "2" }, { inputs: [join(out, "answers")] });
  expect(contentsOf(out)).toEqual({ answers: "1", table: "2" });
});

test("of two runs that start together, exactly one gets the folder", async () => {
  const out = scratch();
  const tries = await Promise.allSettled([1, 2].map(() => openFolder(out, { run: "bench" })));
  expect(tries.map(({ reason }) => reason?.code).sort()).toEqual(["conflict", undefined]);
  await tries.find(({ value }) => value).value.close();
});

test("another machine's claim holds until it has long been silent", async () => {
  const claim = ".artrip-00000000-1-0.lock";
  const out = scratch({ [claim]: "" });
  await expect(publish(out, {})).rejects.toThrow("Another run is using");
  utimesSync(join(out, claim), 0, 0);
  await publish(out, {});
  expect(contentsOf(out)).toEqual({});
});
