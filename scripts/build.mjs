// Builds every package that changed. Standard output stays free for the command that follows.
import { execFile } from "node:child_process";
import { createRequire } from "node:module";

const turbo = createRequire(import.meta.url).resolve("turbo/bin/turbo");
const flags = ["--output-logs=errors-only", "--concurrency=100%", "--ui=stream"];
const env = { ...process.env, TURBO_TELEMETRY_DISABLED: "1" };

const notice = setTimeout(
  () => console.error("Building the packages, which takes about a minute the first time…"),
  2000,
);
execFile(process.execPath, [turbo, "run", "build", ...flags], { env }, (error, stdout, stderr) => {
  clearTimeout(notice);
  if (!error) return;
  console.error(stdout + stderr);
  process.exitCode = 1;
});
