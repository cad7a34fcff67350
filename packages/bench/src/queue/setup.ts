import { readFileSync } from "node:fs";
import { join } from "node:path";
import { type BackendInfo, describeBackend } from "../backends";
import { pluginSources } from "../plugins";
import { checksumOf, installedPackages } from "../version";

/** What a bench and its workers must have in common, by name. None of it depends on how AR-Trip was installed. */
export type Setup = Record<string, string>;

/** The libraries whose arithmetic reaches a prediction. The others' versions may differ between machines. */
const COMPUTING = /^(@tensorflow\/tfjs-(core|backend)|ml-|highs$|munkres$)/;
const SHORT = 12;

export function setupOf(backend: BackendInfo, plugins: readonly string[]): Setup {
  const sources = pluginSources(plugins).map((source) => source.replaceAll("\r\n", "\n"));
  const setup: Setup = {
    backend: describeBackend(backend),
    "plug-ins": plugins.length > 0 ? checksumOf(JSON.stringify(sources)).slice(0, SHORT) : "none",
  };
  for (const { name, version, folder, isOurs } of installedPackages()) {
    if (COMPUTING.test(name)) setup[name] = version;
    if (!isOurs) continue;
    const checksums: Setup = JSON.parse(readFileSync(join(folder, "dist", "sources.json"), "utf8"));
    for (const [own, checksum] of Object.entries(checksums)) setup[own] = checksum.slice(0, SHORT);
  }
  return setup;
}

/** How a worker's setup differs from a job's. An optional package that one side lacks is no difference. */
export const differences = (worker: Setup, job: Setup): string[] =>
  Object.keys(worker)
    .filter((name) => name in job && job[name] !== worker[name])
    .map((name) => `${name}: it has ${worker[name]}, and the job needs ${job[name]}`);
