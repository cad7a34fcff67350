import { defineConfig } from "tsup";

export default defineConfig({
  entry: ["src/main.ts", "src/probe.ts"],
  format: "esm",
  target: "es2022",
  clean: true,
  // The root package lists every library that the borrowed sources import.
  external: [/^[^.]/],
  tsconfig: "../tsconfig.base.json",
});
