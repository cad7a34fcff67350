// The decoding rules as a user of transformers.js or web-llm gets them: installed, and with no TensorFlow.js.

import { existsSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { repeatRate } from "@artrip/core";
import { beforeAll, describe, expect, test } from "vitest";
import { ARTRIP, hasData, ROOT, scratch } from "#test/files";
import { run } from "#test/processes";
import { nodeOf, npm, PLAIN_ENV, publish, TOOLS } from "#test/registry";

const STORIES = resolve(process.env.ARTRIP_DATA ?? "", "../stories260k");
const guide = readFileSync(join(ROOT, "docs/text.md"), "utf8");
/** The guide's programs that need a model. */
const programs = [...guide.matchAll(/```ts\n(.*?)```/gs)].map(([, code]) => code);

let app;
const node = (args, binary = process.execPath) => run(binary, args, { cwd: app, env: PLAIN_ENV }).stdout;
const evaluate = (code) => node(["--input-type=module", "-e", code]);

beforeAll(async () => {
  app = (await publish())();
  npm(app, "install", "@artrip/penalties", "@artrip/adapting", "@artrip/guiding");
  for (const scope of ["@huggingface", "@mlc-ai", "@ai-sdk", "ai", "openai", "node-llama-cpp"])
    symlinkSync(join(TOOLS, scope), join(app, "node_modules", scope));
  symlinkSync(STORIES, join(app, "my-model"));
});

test("the packages bring no TensorFlow.js", () => {
  expect(existsSync(join(app, "node_modules/@tensorflow"))).toBe(false);
});

describe.each([20, 24])("on Node %d", (version) => {
  test.each(["await import", "require"])("the main entries' plain functions work through %s", (load) => {
    const script = `(async () => {
      const { calibrate, banNgrams } = ${load}("@artrip/penalties");
      const { adaptingStep } = ${load}("@artrip/adapting");
      for (const name of ["penalties", "adapting", "guiding"])
        for (const entry of ["transformers", "web-llm"]) ${load}("@artrip/" + name + "/" + entry);
      for (const entry of ["stream", "node-llama-cpp"]) ${load}("@artrip/penalties/" + entry);
      const id = adaptingStep(banNgrams(Float32Array.of(9, 0), [0], { ngram: 1 }), [0]);
      const { strength } = await calibrate({ generate: (tried) => [[0, +(tried >= 2)]], reference: [[0, 1]] });
      console.log(JSON.stringify([id, strength]));
    })()`;
    expect(node(["-e", script], nodeOf(version))).toBe("[1,2]\n");
  });
});

test("every adapter, and the guide's programs, type-check against the libraries' own types", () => {
  const adapters = `import * as adapting from "@artrip/adapting/ENTRY";
    import * as guiding from "@artrip/guiding/ENTRY";
    import * as penalties from "@artrip/penalties/ENTRY";
    export const all: Theirs[] = [adapting.adaptingProcessor(), guiding.guidingProcessor([]), penalties.repetitionProcessor()];
    // @ts-expect-error Their type was found, so it does not take just anything.
    export const bare: Theirs = (_: unknown, logits: unknown) => logits;
    // @ts-expect-error And so was ours.
    export const text: string = penalties.repetitionProcessor();`;
  const sources = [
    `import type { LogitsProcessor as Theirs } from "@huggingface/transformers";${adapters.replaceAll("ENTRY", "transformers")}`,
    `import type { LogitProcessor as Theirs } from "@mlc-ai/web-llm";${adapters.replaceAll("ENTRY", "web-llm")}`,
    ...programs,
  ];
  const files = sources.map((_, index) => `typed${index}.mts`);
  for (const [index, file] of files.entries()) writeFileSync(join(app, file), sources[index]);
  const flags = "--noEmit --strict --skipLibCheck --target es2022 --module esnext --moduleResolution bundler";
  expect(programs).toHaveLength(6);
  expect(node([join(ROOT, "node_modules/typescript/bin/tsc"), ...flags.split(" "), ...files])).toBe("");
});

describe.skipIf(!hasData("stories260k"))("stories260k, through the real generate", () => {
  const repeatsIn = (text) => repeatRate([text.match(/\w+/g)], { n: 4 });

  test("the guide's first program stops a loop", () => {
    expect(repeatsIn(evaluate(programs[0].replace(/^logits_processor.push.*$/m, "")))).toBeGreaterThan(0.2);
    expect(repeatsIn(evaluate(programs[0]))).toBeLessThan(0.02);
  });

  test("the guide's sampling gives one text for one seed", () => {
    const [first, again, other] = [0, 0, 1].map((seed) =>
      evaluate(programs.at(-1).replace("seed: 0", `seed: ${seed}`)),
    );
    expect(again).toBe(first);
    expect(other).not.toBe(first);
  });

  describe("in the bench", () => {
    let study;
    const pointOf = (name, at) =>
      study.points.find(({ mechanism, strength }) => mechanism === name && strength === at);
    beforeAll(() => {
      const out = scratch();
      const files = ["--prompts", "my-model/prompts.json", "--reference", "my-model/real-stories.json"];
      node([ARTRIP, "bench", "sequences", "--model", "my-model", ...files, "--out", out]);
      study = JSON.parse(readFileSync(join(out, "text.json"), "utf8"));
    });

    test("the default stops loops, at little loss and with few more unknown words", () => {
      const [plain, { repeats, values }] = [pointOf("no penalty"), pointOf("repetitionProcessor")];
      expect(plain.repeats).toBeGreaterThan(0.25);
      expect(repeats).toBeLessThan(0.015);
      expect(values.loss).toBeLessThan(0.646);
      expect(values.unknown).toBeLessThan(1.25 * plain.values.unknown);
    });
  });
});
