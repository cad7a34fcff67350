// The packages as users get them: from a registry, in folders outside the checkout.

import { cpSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { METHOD_NAMES, usesTensors } from "@artrip/recommenders";
import { beforeAll, describe, expect, test } from "vitest";
import { launchBrowser, serve } from "#test/browser";
import { SAMPLE } from "#test/cities";
import { commandExamples, PACKAGES, subpathsOf } from "#test/doc-examples";
import { hasData, ROOT } from "#test/files";
import { run } from "#test/processes";
import { nodeOf, npm, PLAIN_ENV, publish, TOOLS, tool } from "#test/registry";
import { expectClose, golden } from "#test/tensors";

const esbuild = createRequire(createRequire(import.meta.url).resolve("tsup"))("esbuild");
const node = (cwd, args, version) =>
  run(version ? nodeOf(version) : process.execPath, args, { cwd, env: PLAIN_ENV });

let emptyApp;
let app;
beforeAll(async () => {
  emptyApp = await publish();
  app = emptyApp();
  npm(
    app,
    "install",
    "--ignore-scripts",
    "@tensorflow/tfjs@4.22.0",
    "@tensorflow/tfjs-backend-wasm@4.22.0",
    ...PACKAGES.map((name) => `@artrip/${name}`),
  );
  for (const folder of [join(ROOT, "examples"), SAMPLE]) cpSync(folder, app, { recursive: true });
});

/** Prints the first loss through `fit` and `fitDataset`, which is ln 3 only if the padding is left out. */
const LAYERS_SCRIPT = `
  import { crossEntropyWithDrifting } from "@artrip/drifting/layers";
  import * as tf from "@tensorflow/tfjs";
  const weights = [tf.tensor([[0, 9, 9], [0, 0, 0], [0, 0, 0]])];
  const model = tf.sequential({ layers: [tf.layers.embedding({ inputDim: 3, outputDim: 3, inputLength: 2, maskZero: true, weights })] });
  model.compile({ optimizer: tf.train.sgd(0), loss: (t, o) => crossEntropyWithDrifting()(t, o) });
  const batch = () => ({ xs: tf.tensor([[1, 0]]), ys: tf.tensor([[2, 0]]) });
  const runs = [
    await model.fitDataset(tf.data.array([0]).map(batch), { epochs: 1, verbose: 0 }),
    await model.fit(batch().xs, batch().ys, { verbose: 0 }),
  ];
  console.log(...runs.map(({ history }) => history.loss[0].toFixed(3)), model.evaluate(batch().xs, batch().ys).arraySync().toFixed(3));`;

test.each(["4.20.0", "4.21.0", "4.22.0"])(
  "drifting shares the one tfjs-core of an app with tfjs %s",
  (version) => {
    const cwd = emptyApp();
    npm(cwd, "install", "--ignore-scripts", `@tensorflow/tfjs@${version}`);
    npm(cwd, "install", "@artrip/drifting");
    const { packages } = JSON.parse(readFileSync(join(cwd, "package-lock.json"), "utf8"));
    expect(Object.keys(packages).filter((path) => path.endsWith("/tfjs-core"))).toHaveLength(1);
    writeFileSync(join(cwd, "layers.mjs"), LAYERS_SCRIPT);
    expect(node(cwd, ["layers.mjs"], 20).stdout).toBe("1.099 1.099 1.099\n");
    const required = readFileSync(join(ROOT, "examples/custom-loop.cjs"), "utf8");
    writeFileSync(join(cwd, "loop.cjs"), required);
    writeFileSync(
      join(cwd, "loop.mjs"),
      required
        .replace(/const (.*) = require\((.*)\)/g, "import $1 from $2")
        .replace("import tf", "import * as tf"),
    );
    for (const runtime of [20, 24]) {
      for (const file of ["loop.cjs", "loop.mjs"])
        expect(node(cwd, [file], runtime).stdout).toMatch(/^alpha 0: 0,0\nalpha 1: (\d),(?!\1)\d\n$/);
    }
  },
);

describe.each([20, 24])("on Node %d", (version) => {
  test.each(["import", "require"])("%s prints nothing and registers no backend", (how) => {
    const load = how === "import" ? "await import" : "require";
    const script = `(async () => {
      for (const path of ${JSON.stringify(PACKAGES.flatMap(subpathsOf))}) ${load}(path);
      console.log(require("@tensorflow/tfjs-core").engine().backendNames());
    })()`;
    expect(node(app, ["-e", script], version)).toEqual({ stdout: "[]\n", stderr: "" });
  });

  test("the mechanisms cut a playlist model's repeats", () => {
    const { stdout } = node(app, ["playlists.mjs"], version);
    console.info(stdout);
    const [plain, trained, all] = stdout.match(/(?<=repeats )[\d.]+/g).map(Number);
    expect([plain > trained, all]).toEqual([true, 0]);
  });

  test("a Layers model gives the same logits and ids in a new process", () => {
    const { stdout } = node(app, ["layers.mjs"], version);
    expect(JSON.parse(stdout).ids).toEqual(["Intro", "firstVerse", "Chorus", "Outro"]);
    expect(node(app, ["layers.mjs", "load"], version).stdout).toBe(stdout);
  });

  test("step-by-step generation keeps to its window", () => {
    const week = node(app, ["step-by-step.mjs"], version).stdout.trim().split(", ");
    expect(week).toHaveLength(7);
    expect(
      week.filter(
        (dish, day) => dish !== "leftovers" && week.slice(Math.max(0, day - 3), day).includes(dish),
      ),
    ).toEqual([]);
  });

  test("the bench and a plug-in run through require", () => {
    const script = `require("@artrip/bench").runBench({
      dataset: require("@artrip/data").syntheticTown(), plugins: ["plugin.mjs"], methods: ["transformer+noBacktrack", "nearest", "c-ilp"],
      folds: 2, seeds: 1, epochs: 1, protocol: "held-out", out: "out${version}",
    }).then(({ rows, backend }) => console.log(rows.length, backend.fma))`;
    expect(node(app, ["-e", script], version).stdout).toMatch(/3.* .*true/);
  });
});

test("transformers.js generates with the processors", () => {
  // A tiny language model whose logits are one row of a table: it likes to repeat its last token.
  const { onnx } = tool("onnx-proto");
  const typed = (name, elemType, axes) => ({
    name,
    type: { tensorType: { elemType, shape: { dim: axes.map((dimParam) => ({ dimParam })) } } },
  });
  const graph = {
    name: "tiny",
    node: [{ opType: "Gather", input: ["table", "input_ids"], output: ["logits"] }],
    initializer: [
      {
        name: "table",
        dataType: 1,
        dims: [6, 6],
        floatData: Array.from({ length: 36 }, (_, at) => (at % 7 ? 0 : 1)),
      },
    ],
    input: ["input_ids", "attention_mask"].map((name) => typed(name, 7, ["batch", "length"])),
    output: [typed("logits", 1, ["batch", "length", "vocabulary"])],
  };
  mkdirSync(join(app, "tiny/onnx"), { recursive: true });
  writeFileSync(
    join(app, "tiny/onnx/model.onnx"),
    onnx.ModelProto.encode({ irVersion: 8, opsetImport: [{ version: 13 }], graph }).finish(),
  );
  writeFileSync(
    join(app, "tiny/config.json"),
    JSON.stringify({ model_type: "gpt2", n_layer: 0, n_head: 1, n_embd: 1 }),
  );
  writeFileSync(join(app, "tiny/generation_config.json"), "{}");
  symlinkSync(join(TOOLS, "@huggingface"), join(app, "node_modules/@huggingface"));

  const [greedy, narrow, distinct, guided] = node(app, ["transformers.mjs", join(app, "tiny")])
    .stdout.trim()
    .split("\n");
  expect([greedy, narrow, guided]).toEqual([
    "greedy: 1 1 1 1 1 1",
    "top-p: 1 1 1 1 1 1",
    "guided: 1 5 4 3 2 0",
  ]);
  expect(distinct.match(/\d/g).sort().join("")).toBe("012345");
});

test.each([
  ["guiding", 10],
  ["drifting", 10],
  ["adapting", 10],
  ["penalties", 14],
])("%s adds under %d kB to an app", (name, limit) => {
  const stdin = { contents: `export * from "@artrip/${name}";`, resolveDir: app };
  const [{ contents }] = esbuild.buildSync({
    stdin,
    bundle: true,
    minify: true,
    format: "esm",
    write: false,
    external: ["@tensorflow/*"],
  }).outputFiles;
  console.info(`${name}: ${gzipSync(contents).length} bytes`);
  expect(gzipSync(contents).length).toBeLessThan(1000 * limit);
});

test.each(METHOD_NAMES)("a saved %s model gives the same answers in a new process", (method) => {
  const options = JSON.stringify({ method, ...(usesTensors(method) && { epochs: 2 }) });
  const script = `import { writeFileSync } from "node:fs";
    import { useSimdBackend } from "@artrip/backend-simd";
    import { readVisits } from "@artrip/data";
    import { recommend, saveModel, train } from "@artrip/recommenders";
    await useSimdBackend();
    const model = await train((await readVisits("visits.csv", { pois: "pois.csv" })).dataset, ${options});
    writeFileSync("saved.model", await saveModel(model));
    console.log(JSON.stringify(recommend(model, { start: "p01", end: "p10", length: 6 })));`;
  const expected = JSON.parse(node(app, ["--input-type=module", "-e", script], 24).stdout);
  const command =
    "node_modules/.bin/artrip recommend --model saved.model --start p01 --end p10 --length 6 --format json";
  expect(JSON.parse(node(app, command.split(" "), 24).stdout).results[0].itineraries).toEqual(expected);
});

test.skipIf(!hasData())("the commands in the docs run", () => {
  const env = { ...PLAIN_ENV, PATH: `${join(app, "node_modules/.bin")}:${process.env.PATH}` };
  const checkIn = (poi, hour) =>
    `7\t${poi}\tc1\tPark\t35.7\t139.7\t540\tTue Apr 03 ${hour}:00:00 +0000 2012\n`;
  writeFileSync(
    join(app, "dataset_TSMC2014_TKY.txt"),
    checkIn("a", 18) + checkIn("b", 19) + checkIn("c", 20),
  );
  expect(commandExamples().length).toBeGreaterThan(5);
  for (const line of commandExamples())
    run("sh", ["-c", `artrip ${line.replaceAll("examples/data/", "")}`], { cwd: app, env });
});

test("a bundled page gets the golden values on webgl, wasm and simd, and loads model files", async () => {
  cpSync(join(ROOT, "test/installed/page.mjs"), join(app, "page.mjs"));
  esbuild.buildSync({
    entryPoints: [join(app, "page.mjs")],
    bundle: true,
    format: "esm",
    outdir: join(app, "www"),
  });
  cpSync(join(app, "node_modules/@tensorflow/tfjs-backend-wasm/dist"), join(app, "www"), {
    recursive: true,
    filter: (path) => /(dist|\.wasm)$/.test(path),
  });
  writeFileSync(join(app, "www/index.html"), '<script type="module" src="page.js"></script>');
  const browser = await launchBrowser(["--use-angle=swiftshader", "--enable-unsafe-swiftshader"]);
  const page = await browser.newPage();
  await page.goto(await serve(join(app, "www")));
  const models = ["route", "network"].map((kind) =>
    readFileSync(join(ROOT, `test/fixtures/format-1-${kind}.model`), "utf8"),
  );
  const itineraries = [];
  for (const backend of ["webgl", "wasm", "simd"]) {
    const found = await page.evaluate((args) => globalThis.compute(...args), [backend, golden, models]);
    expect(found.backend).toBe(backend);
    expectClose(found.guided, golden.guiding.guided);
    expectClose(
      found.drifting,
      golden.drifting.map(({ loss, gradient }) => [loss, gradient]),
      1e-4,
    );
    expectClose(
      found.adapting,
      golden.adapting.map(({ probabilities }) => probabilities),
    );
    itineraries.push(found.itineraries);
  }
  expect(itineraries).toEqual(new Array(3).fill(itineraries[0]));
  expect(itineraries[0].map((stops) => new Set(stops).size)).toEqual([5, 5, 5]);
});
