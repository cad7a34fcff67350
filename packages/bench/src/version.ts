import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, realpathSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import type { BackendInfo } from "./backends";
import { pluginSources } from "./plugins";

export const checksumOf = (text: string | Uint8Array): string =>
  createHash("sha256").update(text).digest("hex");

/** The code that runs cells. */
interface CodeVersion {
  /** Changes with any edit to our packages or the plug-ins, and with the version of any library that they use. */
  checksum: string;
  /** Versions by package name. */
  packages: Record<string, string>;
}

/** All that a cell's result depends on beside its job. */
export interface Environment {
  backend: BackendInfo;
  /** The checksum of a {@link CodeVersion}. */
  code: string;
}

function folderOf(dependency: string, from: string): string | undefined {
  const folders = createRequire(join(from, "package.json")).resolve.paths(dependency) ?? [];
  const found = folders.map((folder) => join(folder, dependency)).find((folder) => existsSync(folder));
  return found && realpathSync(found);
}

/** A version number misses edits in a checkout, so our own built files are read too. */
export function codeVersion(plugins: readonly string[]): CodeVersion {
  const packages: Record<string, string> = {};
  const sources = pluginSources(plugins);
  function visit(folder: string): void {
    const {
      name,
      version,
      dependencies = {},
    } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
    if (name in packages) return;
    packages[name] = version;
    if (!/^@?artrip\b/.test(name)) return;
    for (const file of readdirSync(join(folder, "dist")).sort()) {
      if (file.endsWith(".js")) sources.push(readFileSync(join(folder, "dist", file), "utf8"));
    }
    for (const dependency of Object.keys(dependencies)) {
      const found = folderOf(dependency, folder);
      if (found) visit(found);
    }
  }
  visit(dirname(dirname(fileURLToPath(import.meta.url))));
  return { checksum: checksumOf(JSON.stringify([packages, sources])), packages };
}
