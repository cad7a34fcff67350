import { copyFileSync, existsSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { build, defineConfig } from "tsup";
import { writeBesideBundle } from "./scripts/beside-bundle.mjs";

// Runs in a package's folder. Each subpath that it exports is a file of that name in src/.
const { exports, peerDependenciesMeta } = JSON.parse(readFileSync("package.json", "utf8"));
const entries = Object.keys(exports).map((path) => `src/${path === "." ? "index" : path.slice(2)}.ts`);
// The bench starts this as a thread.
const scripts = ["src/worker.ts"].filter((file) => existsSync(file));

/**
 * A main entry that has both plain and tensor functions must load in Node without TensorFlow.js. So Node gets a build of
 * its own, in which tfjs-core may be missing. Bundlers keep the ordinary import, which they can share or leave external.
 */
async function buildForNode(): Promise<void> {
  const [filter, path] = [/^@tensorflow\/tfjs-core$/, "./optional-tensorflow.cjs"];
  copyFileSync(join("../../scripts", path), join("dist", path));
  await build({
    config: false,
    entry: { "index-node": "src/index.ts" },
    format: ["esm", "cjs"],
    target: "es2022",
    silent: true,
    noExternal: [filter],
    esbuildPlugins: [
      { name: path, setup: ({ onResolve }) => onResolve({ filter }, () => ({ path, external: true })) },
    ],
  });
}

export default defineConfig({
  entry: [...entries, ...scripts],
  format: ["esm", "cjs"],
  target: "es2022",
  // An app may lack an optional peer that the types name. Its tsc then takes those types for `any`, and does not fail.
  dts: { entry: entries, banner: peerDependenciesMeta && "// @ts-nocheck" },
  clean: true,
  // Without it, each CommonJS entry of core would have an InputError class of its own.
  splitting: "./internal" in exports || undefined,
  // A script is found through import.meta.url, which CommonJS lacks.
  shims: scripts.length > 0,
  // Node cannot load this module of tfjs-core as it is shipped, so @artrip/nn carries a copy.
  noExternal: [/register_all_gradients/],
  async onSuccess() {
    if (exports["."].import.node) await buildForNode();
    await writeBesideBundle("dist", [basename(process.cwd())]);
  },
});
