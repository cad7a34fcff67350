// Makes the root package a working `artrip` command, for `npm install git+https://…`. npm knows nothing of the pnpm
// workspace, so this bundles the packages' sources, and the root lists the libraries that they need.
import { execFileSync } from "node:child_process";
import { existsSync, readdirSync } from "node:fs";
import { build } from "tsup";
import { writeBesideBundle } from "./beside-bundle.mjs";

// In a checkout that pnpm installed, the scripts use each package's own build.
const isCheckout = existsSync("node_modules/.pnpm");

if (!isCheckout) {
  execFileSync(process.execPath, ["compile.mjs"], { cwd: "packages/backend-simd", stdio: "inherit" });
  await build({
    config: false,
    entry: {
      artrip: "packages/cli/src/artrip.ts",
      worker: "packages/bench/src/worker.ts",
    },
    format: "esm",
    target: "es2022",
    clean: true,
    silent: true,
    noExternal: [/register_all_gradients/],
    // The user installs these if there is a queue or a GPU.
    external: ["bullmq", "ioredis", "webgpu", "@tensorflow/tfjs-backend-webgpu"],
  });
  writeBesideBundle("dist", readdirSync("packages"));
}
