import { existsSync, readFileSync } from "node:fs";
import { basename } from "node:path";
import { defineConfig } from "tsup";
import { writeBesideBundle } from "./scripts/beside-bundle.mjs";

// Runs in a package's folder. Each subpath that it exports is a file of that name in src/.
const { exports } = JSON.parse(readFileSync("package.json", "utf8"));
const entries = Object.keys(exports).map((path) => `src/${path === "." ? "index" : path.slice(2)}.ts`);
// The bench starts these as threads and processes.
const scripts = ["src/worker.ts", "src/probe.ts"].filter((file) => existsSync(file));

export default defineConfig({
  entry: [...entries, ...scripts],
  format: ["esm", "cjs"],
  target: "es2022",
  dts: { entry: entries },
  clean: true,
  // Without it, each CommonJS entry of core would have an InputError class of its own.
  splitting: "./internal" in exports || undefined,
  // A script is found through import.meta.url, which CommonJS lacks.
  shims: scripts.length > 0,
  // Node cannot load this module of tfjs-core as it is shipped, so @artrip/nn carries a copy.
  noExternal: [/register_all_gradients/],
  onSuccess: async () => writeBesideBundle("dist", [basename(process.cwd())]),
});
