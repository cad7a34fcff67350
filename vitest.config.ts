import { fileURLToPath } from "node:url";
import { defaultExclude, defineConfig } from "vitest/config";

const root = fileURLToPath(new URL(".", import.meta.url));

export default defineConfig({
  resolve: {
    // Tests import packages by their public names and get the sources.
    alias: [
      { find: /^@artrip\/([\w-]+)$/, replacement: `${root}packages/$1/src/index.ts` },
      { find: /^@artrip\/([\w-]+)\/([\w-]+)$/, replacement: `${root}packages/$1/src/$2.ts` },
      { find: /^#test\/(.+)$/, replacement: `${root}test/support/$1.ts` },
    ],
  },
  test: {
    maxWorkers: "100%",
    setupFiles: ["test/support/setup.ts"],
    // Vite has to load this one, for the reason given in tsup.config.ts.
    server: { deps: { inline: [/tfjs-core\/dist\/(?!tf-core)/] } },
    projects: [
      {
        extends: true,
        test: {
          name: "quick",
          include: ["{packages,benchmarks,test}/**/*.test.ts"],
          exclude: [...defaultExclude, "**/*.slow.test.ts"],
          testTimeout: 90_000,
          hookTimeout: 90_000,
        },
      },
      {
        extends: true,
        test: {
          name: "slow",
          include: ["{packages,benchmarks,test}/**/*.slow.test.ts"],
          globalSetup: ["test/support/storage.ts"],
          fileParallelism: false,
          testTimeout: 1_200_000,
          hookTimeout: 1_200_000,
        },
      },
    ],
  },
});
