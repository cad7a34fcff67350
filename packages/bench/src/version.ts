import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, realpathSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import type { Dataset } from "@artrip/core";
import { CITY_NAMES } from "@artrip/data";
import type { BackendInfo } from "./backends";
import { pluginSources } from "./plugins";

const QUEUE_LIBRARIES = ["bullmq", "ioredis"];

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

interface Installed {
  name: string;
  version: string;
  folder: string;
  isOurs: boolean;
}

/** Our packages from this one down, and the libraries that they import directly. */
export function installedPackages(): Installed[] {
  const found = new Map<string, Installed>();
  function visit(folder: string): void {
    const manifest = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
    const { name, version, dependencies, peerDependencies } = manifest;
    if (found.has(name)) return;
    const isOurs = /^@?artrip\b/.test(name);
    found.set(name, { name, version, folder, isOurs });
    for (const dependency of isOurs ? Object.keys({ ...dependencies, ...peerDependencies }) : []) {
      // Installing these to go on with a run on many machines must not make its cells stale.
      const inner = !QUEUE_LIBRARIES.includes(dependency) && folderOf(dependency, folder);
      if (inner) visit(inner);
    }
  }
  visit(dirname(dirname(fileURLToPath(import.meta.url))));
  return [...found.values()];
}

/** A version number misses edits in a checkout, so our own built files are read too. */
export function codeVersion(plugins: readonly string[]): CodeVersion {
  const installed = installedPackages();
  const packages = Object.fromEntries(installed.map(({ name, version }) => [name, version]));
  const built = installed
    .filter(({ isOurs }) => isOurs)
    .flatMap(({ folder }) =>
      readdirSync(join(folder, "dist"))
        .filter((file) => file.endsWith(".js"))
        .sort()
        .map((file) => readFileSync(join(folder, "dist", file), "utf8")),
    );
  return { checksum: checksumOf(JSON.stringify([packages, pluginSources(plugins), built])), packages };
}

/** A public city's POI names are a download of their own, which may arrive later. They change no score, and so no checksum. */
export function datasetChecksum(dataset: Dataset): string {
  const isPublic = dataset.hoursAreUtc && CITY_NAMES.includes(dataset.name);
  const pois = isPublic ? dataset.pois.map((poi) => ({ ...poi, name: undefined })) : dataset.pois;
  return checksumOf(JSON.stringify({ ...dataset, pois }));
}
