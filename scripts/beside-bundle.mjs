// What a build writes into dist/ beside the code, for the packages and for the bundle that git installs alike.
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const ROOT = fileURLToPath(new URL("..", import.meta.url));
const read = (...path) => readFileSync(join(ROOT, ...path), "utf8").replaceAll("\r\n", "\n");

const RULE = `\n${"-".repeat(80)}\n\n`;
const underApache = (notice) =>
  `${notice}\nThat code is under the licence below.\n\n${read("node_modules/assemblyscript/LICENSE")}`;
const gradients = () =>
  underApache(
    "This package holds a bundled copy of the gradients of TensorFlow.js (@tensorflow/tfjs-core).\n" +
      "Copyright 2019, 2020 Google LLC and 2020, 2022 Google Inc. All Rights Reserved.\n",
  );
function wholeLibrary(name) {
  const folder = ["packages/core/node_modules", "node_modules"].find((path) =>
    existsSync(join(ROOT, path, name)),
  );
  const licence = readdirSync(join(ROOT, folder, name)).find((file) => file.startsWith("LICENSE"));
  return `This package holds a bundled copy of ${name}, under the licence below.\n\n${read(folder, name, licence)}\n`;
}

/** Other people's code that a package's bundle holds, with its licence. */
const BORROWED = {
  core: () => ["fastest-levenshtein", "munkres"].map(wholeLibrary),
  nn: gradients,
  recommenders: gradients,
  "backend-simd": () =>
    underApache(
      "This package's WebAssembly holds the allocator and parts of the standard library of AssemblyScript, compiled.\n" +
        `Its NOTICE file follows.\n\n${read("node_modules/assemblyscript/NOTICE")}`,
    ),
};

/** The same for one commit however it was bundled, which lets a queue's workers be installed in any way. */
function checksumOfSources(name) {
  const files = ["src", "assembly"]
    .filter((folder) => existsSync(join(ROOT, "packages", name, folder)))
    .flatMap((folder) =>
      readdirSync(join(ROOT, "packages", name, folder), { recursive: true }).map(
        (file) => `${folder}/${file.replaceAll("\\", "/")}`,
      ),
    )
    .filter((file) => /(?<!\.test)\.ts$/.test(file) && !file.startsWith("src/generated/"))
    .sort();
  const sources = files.map((file) => [file, read("packages", name, file)]);
  return createHash("sha256").update(JSON.stringify(sources)).digest("hex");
}

/** `names` are the folders of the packages that were bundled into `dist`. */
export function writeBesideBundle(dist, names) {
  const checksums = names.map((name) => [`@artrip/${name}`, checksumOfSources(name)]);
  writeFileSync(join(dist, "sources.json"), `${JSON.stringify(Object.fromEntries(checksums))}\n`);
  const notices = new Set(names.flatMap((name) => BORROWED[name]?.() ?? []));
  if (notices.size > 0) writeFileSync(join(dist, "THIRD_PARTY_LICENSES.txt"), [...notices].join(RULE));
}
