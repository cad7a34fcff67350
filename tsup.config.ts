import { existsSync, readFileSync } from "node:fs";
import { defineConfig } from "tsup";

// Runs in a package's folder. Each subpath that it exports is a file of that name in src/.
const { exports } = JSON.parse(readFileSync("package.json", "utf8"));
const entries = Object.keys(exports).map((path) => `src/${path === "." ? "index" : path.slice(2)}.ts`);
const hasWorker = existsSync("src/worker.ts");

export default defineConfig({
  entry: hasWorker ? [...entries, "src/worker.ts"] : entries,
  format: ["esm", "cjs"],
  target: "es2022",
  dts: { entry: entries },
  clean: true,
  // A worker's file is found through import.meta.url, which CommonJS lacks.
  shims: hasWorker,
  // Node cannot load this module of tfjs-core as it is shipped, so @artrip/nn carries a copy.
  noExternal: [/register_all_gradients/],
});
