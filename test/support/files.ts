import { spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, relative } from "node:path";
import { fileURLToPath } from "node:url";
import { afterAll, expect } from "vitest";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const ARTRIP = join(ROOT, "packages/cli/dist/artrip.js");

/** Whether the public cities, and these folders beside them, are at hand. If not, it says that tests are skipped. */
export function hasData(...folders) {
  const cities = process.env.ARTRIP_DATA;
  const missing = cities ? folders.filter((folder) => !existsSync(join(cities, "..", folder))) : [];
  if (cities && missing.length === 0) return true;
  const reason = cities
    ? `there is no ${missing.join(" or ")} folder beside ARTRIP_DATA`
    : "ARTRIP_DATA is not set";
  console.warn(`Tests in ${relative(ROOT, expect.getState().testPath)} are skipped, because ${reason}.`);
  return false;
}

const folders = [];
afterAll(() => {
  for (const folder of folders) rmSync(folder, { recursive: true, force: true });
});

/** A folder outside the checkout that holds these files, and goes when the test file ends. */
export function scratch(files = {}) {
  const folder = mkdtempSync(join(tmpdir(), "artrip-"));
  folders.push(folder);
  for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);
  return folder;
}

/** Runs the built command, offline. */
export function artrip(args, { cwd = scratch(), env = {} } = {}) {
  const words = typeof args === "string" ? args.split(" ") : args;
  const options = {
    cwd,
    encoding: "utf8",
    maxBuffer: 2 ** 28,
    env: { ...process.env, ARTRIP_OFFLINE: "1", ...env },
  };
  return spawnSync(process.execPath, [ARTRIP, ...words], options);
}
