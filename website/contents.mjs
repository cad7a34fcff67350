// What the site holds, in reading order.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("..", import.meta.url));
/** Every page as Markdown, gathered afresh by each build. */
export const PAGES = join(ROOT, "website/pages");

export const read = (file) => readFileSync(join(ROOT, file), "utf8");

export const GUIDES = {
  "Your model": ["why", "mechanisms", "text", "performance"],
  "The paper": ["results", "bench", "methods", "queue"],
  Itineraries: ["itineraries", "files", "output", "planning", "route", "model-files"],
  Contributing: ["architecture", "releasing"],
};

export const PACKAGE_GROUPS = {
  Mechanisms: ["drifting", "penalties", "guiding", "adapting"],
  Itineraries: ["cli", "recommenders", "data", "formats", "planner"],
  "Models and experiments": ["models-route", "models-transformer", "models-rnn", "baselines", "bench"],
  "Building blocks": ["backend-simd", "core", "nn"],
};

export const manifestOf = (name) => JSON.parse(read(`packages/${name}/package.json`));

/** Every path that users may import, with its source file. */
export const MODULES = Object.values(PACKAGE_GROUPS)
  .flat()
  .flatMap((name) =>
    Object.keys(manifestOf(name).exports ?? {})
      .filter((path) => path !== "./internal")
      .map((path) => ({
        name: `@artrip/${name}${path.slice(1)}`,
        source: join(ROOT, `packages/${name}/src/${path === "." ? "index" : path.slice(2)}.ts`),
      })),
  );

const listed = [
  ...Object.values(GUIDES)
    .flat()
    .map((name) => `${name}.md`),
  ...Object.values(PACKAGE_GROUPS).flat(),
];
const present = [
  ...readdirSync(join(ROOT, "docs")).filter((file) => file.endsWith(".md")),
  ...readdirSync(join(ROOT, "packages")),
];
const unlisted = present.filter((name) => !listed.includes(name));
if (unlisted.length > 0) throw new Error(`Give ${unlisted.join(", ")} a place in website/contents.mjs.`);
