// `pnpm bench`. Our own timing tools are in no published package, so the artrip command does not know them.
if (["speed", "planning"].includes(process.argv[2])) {
  await import("../benchmarks/dist/main.js");
} else {
  process.argv.splice(2, 0, "bench");
  await import("../packages/cli/dist/artrip.js");
}
