import { copyFileSync, existsSync, readFileSync } from "node:fs";
import { basename } from "node:path";
import { defineConfig, type Options } from "tsup";
import { writeBesideBundle } from "./scripts/beside-bundle.mjs";

// Runs in a package's folder. Each subpath that it exports is a file of that name in src/.
const { exports, imports } = JSON.parse(readFileSync("package.json", "utf8"));
const entries = Object.keys(exports).map((path) => `src/${path === "." ? "index" : path.slice(2)}.ts`);
// The bench starts these as threads and processes.
const scripts = ["src/worker.ts", "src/probe.ts"].filter((file) => existsSync(file));

// A package whose main entry has both plain and tensor functions must load in Node without TensorFlow.js. It says so by
// defining the import #tensorflow, which is tfjs-core for a browser and scripts/optional-tensorflow.cjs for Node.
const isTensorFlowOptional = Boolean(imports?.["#tensorflow"]);
const TFJS_CORE = /^@tensorflow\/tfjs-core$/;
const optionalTensorFlow: NonNullable<Options["esbuildPlugins"]>[number] = {
  name: "optional-tensorflow",
  setup: (build) => build.onResolve({ filter: TFJS_CORE }, () => ({ path: "#tensorflow", external: true })),
};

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
  noExternal: [/register_all_gradients/, ...(isTensorFlowOptional ? [TFJS_CORE] : [])],
  esbuildPlugins: isTensorFlowOptional ? [optionalTensorFlow] : [],
  async onSuccess() {
    if (isTensorFlowOptional)
      copyFileSync("../../scripts/optional-tensorflow.cjs", "dist/optional-tensorflow.cjs");
    await writeBesideBundle("dist", [basename(process.cwd())]);
  },
});
