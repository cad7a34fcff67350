// Installs this checkout's packages into an app, with the @artrip packages that they need.
// Usage: pnpm install-into FOLDER PACKAGE…

import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, readdirSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";

/** The app's package.json points at the tarballs, so they stay with the app. */
const VENDOR = "vendor/artrip";

function fail(message) {
  console.error(`error: ${message}`);
  process.exit(2);
}

function run(program, args, cwd, stdout) {
  // On Windows both programs are shell scripts.
  const shell = process.platform === "win32";
  const words = shell ? args.map((arg) => `"${arg}"`) : args;
  const { status } = spawnSync(program, words, { cwd, shell, stdio: ["ignore", stdout, "inherit"] });
  if (status !== 0) process.exit(status ?? 1);
}

const isOurs = (name) => name.startsWith("@artrip/");
const folderOf = (name) => join("packages", name.slice("@artrip/".length));
const manifestOf = (name) => JSON.parse(readFileSync(join(folderOf(name), "package.json"), "utf8"));

const [folder, ...wanted] = process.argv.slice(2);
if (wanted.length === 0)
  fail("Name the app's folder and the packages, as in: pnpm install-into ../my-app @artrip/drifting");
const app = resolve(process.env.INIT_CWD ?? ".", folder);
if (!existsSync(join(app, "package.json"))) fail(`${app} has no package.json. Run npm init there first.`);

const known = readdirSync("packages").map((name) => `@artrip/${name}`);
const needed = new Set(wanted.filter(isOurs));
for (const name of needed) {
  if (!known.includes(name)) fail(`There is no package ${name}. Choose from ${known.join(", ")}.`);
  for (const dependency of Object.keys(manifestOf(name).dependencies ?? {}).filter(isOurs))
    needed.add(dependency);
}

mkdirSync(join(app, VENDOR), { recursive: true });
const tarballs = [...needed].map((name) => {
  const file = `./${VENDOR}/${name.slice(1).replace("/", "-")}-${manifestOf(name).version}.tgz`;
  run("pnpm", ["pack", "--out", join(app, file)], folderOf(name), "ignore");
  return file;
});
run("npm", ["install", ...tarballs, ...wanted.filter((name) => !isOurs(name))], app, "inherit");
