// npm signs a package's provenance only if its package.json names the repository that built it.
// The release workflow runs this, so a fork needs no edit.

import { readdirSync, readFileSync, writeFileSync } from "node:fs";

const { GITHUB_SERVER_URL: server, GITHUB_REPOSITORY: repository } = process.env;
if (!server || !repository)
  throw new Error("Set GITHUB_SERVER_URL and GITHUB_REPOSITORY, as GitHub Actions does.");

for (const name of readdirSync("packages")) {
  const directory = `packages/${name}`;
  const manifest = JSON.parse(readFileSync(`${directory}/package.json`, "utf8"));
  manifest.repository = { type: "git", url: `git+${server}/${repository}.git`, directory };
  writeFileSync(`${directory}/package.json`, `${JSON.stringify(manifest, null, 2)}\n`);
}
