import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import ts from "typescript";
import { expect, test } from "vitest";
import { ROOT } from "#test/files";

const MECHANISMS = ["guiding", "drifting", "adapting", "penalties"];
const MODELS = ["models-transformer", "models-rnn", "models-route", "baselines"];
const LIBRARIES = [
  "core",
  "nn",
  ...MECHANISMS,
  ...MODELS,
  "planner",
  "formats",
  "recommenders",
  "backend-simd",
];

/** The packages that each may import. */
const MAY_IMPORT = {
  core: [],
  "backend-simd": [],
  ...Object.fromEntries([...MECHANISMS, "nn", "planner", "data"].map((name) => [name, ["core"]])),
  ...Object.fromEntries(MODELS.map((name) => [name, ["core", "nn"]])),
  formats: ["core", "planner"],
  recommenders: ["core", "nn", "planner", "formats", ...MECHANISMS, ...MODELS],
  bench: [...LIBRARIES, "data"],
  cli: [...LIBRARIES, "data", "bench"],
};

function faultOf(name, file, imported) {
  const { dependencies, peerDependencies, devDependencies } = JSON.parse(
    readFileSync(join(ROOT, "packages", name, "package.json"), "utf8"),
  );
  if (imported.startsWith(".")) return join(file, "..", imported).startsWith("..") && "leaves the package";
  if (imported.startsWith("node:")) return LIBRARIES.includes(name) && "does not run in a browser";
  const [dependency] = /^(@[^/]+\/)?[^/]+/.exec(imported);
  if (dependency.startsWith("@artrip/") && !MAY_IMPORT[name].includes(dependency.slice(8)))
    return "goes against the direction";
  if (
    /^@tensorflow\/tfjs($|-backend|-node)/.test(dependency) &&
    LIBRARIES.includes(name) &&
    name !== "backend-simd"
  ) {
    return "chooses a backend";
  }
  // The build bundles a library that is only a devDependency.
  return !(dependency in { ...dependencies, ...peerDependencies, ...devDependencies }) && "is not declared";
}

test.each(readdirSync(join(ROOT, "packages")))("%s imports only what it may", (name) => {
  const source = join(ROOT, "packages", name, "src");
  const files = readdirSync(source, { recursive: true }).filter((file) => /(?<!\.test)\.ts$/.test(file));
  const faults = files.flatMap((file) =>
    ts.preProcessFile(readFileSync(join(source, file), "utf8")).importedFiles.flatMap(({ fileName }) => {
      const fault = faultOf(name, file, fileName);
      return fault ? `${file}: ${fileName} ${fault}` : [];
    }),
  );
  expect(faults).toEqual([]);
});

test.each([
  ["models-rnn", "@artrip/drifting", "goes against the direction"],
  ["core", "../../nn/src/index", "leaves the package"],
  ["guiding", "node:fs", "does not run in a browser"],
  ["nn", "@tensorflow/tfjs", "chooses a backend"],
])("the check stops %s from importing %s", (name, imported, fault) => {
  expect(faultOf(name, "index.ts", imported)).toBe(fault);
});

test("the root package, which git installs, lists every library that the packages need", () => {
  const dependenciesOf = (folder) =>
    JSON.parse(readFileSync(join(ROOT, folder, "package.json"), "utf8")).dependencies ?? {};
  const needed = readdirSync(join(ROOT, "packages")).flatMap((name) =>
    Object.entries(dependenciesOf(`packages/${name}`)),
  );
  expect(dependenciesOf(".")).toEqual(
    Object.fromEntries(needed.filter(([name]) => !name.startsWith("@artrip/"))),
  );
});

test("core has no dependency", () => {
  expect(
    JSON.parse(readFileSync(join(ROOT, "packages/core/package.json"), "utf8")).dependencies,
  ).toBeUndefined();
});
