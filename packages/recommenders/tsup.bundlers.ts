// A second build, which bundlers choose through the "module" condition. A bundler follows every import, even one
// that never runs, and stops at the networks' imports of TensorFlow.js if the app has not installed it. So this build
// carries the networks' packages, and gives them the TensorFlow.js that src/tensorflow.ts has loaded.

import { defineConfig } from "tsup";

export default defineConfig({
  entry: ["src/index.ts"],
  outDir: "dist/bundlers",
  format: "esm",
  target: "es2022",
  platform: "browser",
  silent: true,
  noExternal: [
    /^@artrip\/(nn|models-(transformer|rnn)|baselines|guiding|drifting|adapting|penalties)$/,
    /^@tensorflow/,
  ],
  external: [/^ml-/],
  esbuildPlugins: [
    {
      name: "late-tensorflow",
      setup(build) {
        build.onResolve({ filter: /^@tensorflow\/tfjs-core$/ }, ({ path, kind }) =>
          kind === "dynamic-import" ? { path, external: true } : { path, namespace: "late" },
        );
        build.onLoad({ filter: /./, namespace: "late" }, () => ({
          contents: 'module.exports = require("./src/tensorflow").tensorFlow;',
          resolveDir: ".",
        }));
      },
    },
  ],
});
