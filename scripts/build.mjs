// Builds every package that changed. Standard output stays free for the command that follows.
import { spawnSync } from "node:child_process";
import { createRequire } from "node:module";

const turbo = createRequire(import.meta.url).resolve("turbo/bin/turbo");
const flags = ["--output-logs=errors-only", "--concurrency=100%", "--ui=stream"];
const { status } = spawnSync(process.execPath, [turbo, "run", "build", ...flags], {
  stdio: ["ignore", process.stderr, process.stderr],
  env: { ...process.env, TURBO_TELEMETRY_DISABLED: "1" },
});
process.exit(status ?? 1);
