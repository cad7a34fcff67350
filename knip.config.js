import { readdirSync, readFileSync } from "node:fs";

/** Each subpath that a package exports is a file of that name in src/. */
function entriesOf(name) {
  const { exports = {} } = JSON.parse(readFileSync(`packages/${name}/package.json`, "utf8"));
  return Object.keys(exports).map((path) => `src/${path === "." ? "index" : path.slice(2)}.ts`);
}

/** Started by their paths. */
const SCRIPTS = {
  "backend-simd": ["assembly/index.ts"],
  bench: ["src/worker.ts"],
  cli: ["src/artrip.ts"],
  "models-route": ["scripts/*.mjs"],
};

export default {
  // The root lists every package's libraries for installs from git, and test/imports.test.ts checks the lists.
  include: ["files", "exports", "types", "duplicates"],
  ignoreExportsUsedInFile: { interface: true, type: true },
  workspaces: {
    ".": { entry: ["examples/*", "scripts/*", "test/**/*.{ts,mjs}"] },
    benchmarks: { entry: ["src/{main,probe}.ts", "src/**/*.test.ts"] },
    website: {
      entry: [
        "*.mjs",
        "reference/theme.mjs",
        "playground/{main,worker}.ts",
        ".vitepress/{config,theme/index}.mjs",
      ],
    },
    ...Object.fromEntries(
      readdirSync("packages").map((name) => [
        `packages/${name}`,
        { entry: [...entriesOf(name), ...(SCRIPTS[name] ?? []), "src/**/*.test.ts"] },
      ]),
    ),
  },
};
