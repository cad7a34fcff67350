// The text rules inside other libraries: their real generators, real models, and real clients of a server.

import { execFileSync, spawnSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { adaptingProcessor } from "@artrip/adapting/transformers";
import { repeatRate } from "@artrip/core";
import { withPhrasePenalty } from "@artrip/penalties/node-llama-cpp";
import { repetitionProcessor } from "@artrip/penalties/transformers";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { hasData, ROOT, scratch } from "#test/files";
import { TOOLS, tool } from "#test/registry";

const STORIES = resolve(process.env.ARTRIP_DATA ?? "", "../stories260k");
const library = tool("@huggingface/transformers");
const { LogitsProcessorList, Tensor } = library;
const repeatsIn = (text) => repeatRate([text.match(/\w+/g)], { n: 4 });

function listOf(...processors) {
  const list = new LogitsProcessorList();
  list.extend(processors);
  return list;
}

describe("the library's classes, on scripted scores", () => {
  /** Only the network is replaced. */
  function scripted(Model, config, generation_config, logitsAfter) {
    const model = new Model({ is_encoder_decoder: true, ...config }, {}, { generation_config });
    let ids;
    return Object.assign(model, {
      _prepare_encoder_decoder_kwargs_for_generation: async ({ model_inputs }) => model_inputs,
      _update_model_kwargs_for_generation: ({ model_inputs }) => model_inputs,
      prepare_inputs_for_generation(rows, inputs) {
        [ids] = rows;
        return inputs;
      },
      forward: async () => ({ logits: new Tensor("float32", logitsAfter(ids), [1, 1, 64]) }),
    });
  }

  test.each([{}, { promptLength: 300 }])("an encoder-decoder's loop ends with %j", async (options) => {
    const tokens = { decoder_start_token_id: 0, eos_token_id: 1 };
    const model = scripted(library.T5ForConditionalGeneration, { model_type: "t5" }, tokens, (ids) =>
      Object.assign(new Float32Array(64).fill(-9), { 1: 0, [5 + ((ids.length - 1) % 3)]: 1 }),
    );
    const input_ids = new Tensor("int64", new BigInt64Array(300).fill(9n), [1, 300]);
    const logits_processor = listOf(repetitionProcessor(options));
    expect((await model.generate({ input_ids, max_new_tokens: 30, logits_processor })).data.at(-1)).toBe(1n);
  });

  test("Whisper's timestamps suit the penalty, and make adapting refuse", async () => {
    // Ids 0 to 9 are words, 10 ends, 11 starts, 12 turns timestamps off, and the rest are times.
    const tokens = { decoder_start_token_id: 11, eos_token_id: 10, no_timestamps_token_id: 12 };
    const model = scripted(
      library.WhisperForConditionalGeneration,
      { model_type: "whisper" },
      tokens,
      (ids) =>
        Object.assign(
          new Float32Array(64).fill(-9),
          [{ 12: 9, 13: 5 }, { 3: 6 }, { 4: 6 }][ids.length - 1] ?? { 10: 6 },
        ),
    );
    const inputs = new Tensor("float32", new Float32Array(100), [1, 1, 100]);
    const run = (processor) =>
      model.generate({
        inputs,
        return_timestamps: true,
        max_new_tokens: 8,
        logits_processor: listOf(processor),
      });
    expect((await run(repetitionProcessor())).tolist()).toEqual([[11n, 13n, 3n, 4n, 10n]]);
    for (const options of [{}, { draw: true }])
      await expect(run(adaptingProcessor({ topP: 0.9, ...options }))).rejects.toThrow("it must come last");
  });
});

describe.skipIf(!hasData("stories260k"))("stories260k", () => {
  const prompts = [
    "Mia found a shiny key under her bed.",
    "Tom",
    "One day a little dog ran far away from home.",
  ];

  test("one processor gives a padded batch, and calls at once, what each prompt gets alone", async () => {
    const write = await library.pipeline("text-generation", STORIES, {
      dtype: "fp32",
      local_files_only: true,
    });
    const run = (prompt, processor) =>
      write(prompt, { max_new_tokens: 80, logits_processor: listOf(processor) });
    const alone = [];
    for (const prompt of prompts) alone.push(await run(prompt, repetitionProcessor()));
    const shared = repetitionProcessor();
    expect(await Promise.all(prompts.map((prompt) => run(prompt, shared)))).toEqual(alone);
    expect(await run(prompts, shared)).toEqual(alone);
  });

  test("in node-llama-cpp the penalty ends a completion's loop, and acts in a chat", async () => {
    const llama = await import(pathToFileURL(join(TOOLS, "node-llama-cpp/dist/index.js")).href);
    const engine = await llama.getLlama({ gpu: false, build: "never", maxThreads: 1, logLevel: "error" });
    const model = await engine.loadModel({ modelPath: join(STORIES, "stories260k.gguf") });
    const sequence = (await model.createContext({ contextSize: 512, threads: 1 })).getSequence();
    const contextSequence = withPhrasePenalty(sequence, llama.TokenBias);
    const complete = (contextSequence, options) =>
      new llama.LlamaCompletion({ contextSequence }).generateCompletion(prompts[0], {
        maxTokens: 200,
        ...options,
      });
    const chat = (contextSequence) =>
      new llama.LlamaChatSession({ contextSequence }).prompt("Hi", { maxTokens: 200 });

    expect(repeatsIn(await complete(sequence))).toBeGreaterThan(0.2);
    expect(repeatsIn(await complete(contextSequence))).toBeLessThan(0.03);
    expect(await chat(contextSequence)).not.toBe(await chat(sequence));
    await expect(complete(contextSequence, { tokenBias: llama.TokenBias.for(model) })).rejects.toThrow(
      "leave tokenBias out",
    );
    await engine.dispose();
  });
});

test("Whisper from the hub leaves its loop, and still writes down speech that repeats", async ({ skip }) => {
  const name = "Xenova/whisper-tiny";
  const signal = AbortSignal.timeout(20_000);
  const reply = await fetch(`https://huggingface.co/${name}/resolve/main/config.json`, { signal }).catch(
    () => {},
  );
  skip(!reply?.ok, `${name} was not run, because the Hugging Face hub cannot be reached.`);
  skip(
    Boolean(spawnSync("espeak-ng", ["--version"]).error),
    `${name} was not run, because espeak-ng is missing.`,
  );

  const transcribe = await library.pipeline("automatic-speech-recognition", name, {
    dtype: "fp32",
    cache_dir: scratch(),
  });
  async function heard(speech, ...processors) {
    const wave = new (tool("wavefile").WaveFile)(
      execFileSync("espeak-ng", ["-v", "en-us", "-s", "140", "--stdout", speech]),
    );
    wave.toBitDepth("32f");
    wave.toSampleRate(16_000);
    const options = { language: "en", max_new_tokens: 128, logits_processor: listOf(...processors) };
    return (await transcribe(wave.getSamples(false, Float32Array), options)).text;
  }
  const processor = repetitionProcessor();
  const nonsense = "la ba da na ma ha ".repeat(6);
  const [plain, penalized] = [await heard(nonsense), await heard(nonsense, processor)];
  expect(repeatsIn(plain)).toBeGreaterThan(0.8);
  expect(penalized.length).toBeLessThan(plain.length / 2);
  expect(
    (await heard("Thank you very much. ".repeat(3), processor)).match(/thank you very much/gi),
  ).toHaveLength(3);
});

describe("the guide's programs for a stream", () => {
  const guide = readFileSync(join(ROOT, "docs/text.md"), "utf8");
  const SENTENCE = "I am sorry, but I cannot help with that.";
  let ended;

  /** Speaks OpenAI's protocol, and loops until the client goes away. */
  const server = createServer((_, response) => {
    response.writeHead(200, { "content-type": "text/event-stream" });
    const chunk = { id: "a", choices: [{ index: 0, delta: { content: `${SENTENCE} ` } }] };
    const timer = setInterval(() => response.write(`data: ${JSON.stringify(chunk)}\n\n`), 5);
    ended = once(response, "close").then(() => clearInterval(timer));
  });
  beforeAll(() => once(server.listen(0, "127.0.0.1"), "listening"));
  afterAll(() => server.close().closeAllConnections());

  test.each(["openai", "ai"])(
    "with %s, the loop is trimmed and the server sees the request end",
    async (client) => {
      const [, program] = [...guide.matchAll(/```ts\n(.*?)```/gs)].find(([, code]) =>
        code.includes(`from "${client}"`),
      );
      const sources = { "@artrip/penalties/stream": await import("@artrip/penalties/stream") };
      // It runs in this process, which lives on, so only the program itself can end the request.
      const body = program
        .replace(/^import (.*) from (".*");$/gm, "const $1 = load($2);")
        .replace(": string", "")
        .replace("http://localhost:8080", `http://127.0.0.1:${server.address().port}`);
      const printed = [];
      const AsyncFunction = (async () => {}).constructor;
      await new AsyncFunction("load", "console", body)((name) => sources[name] ?? tool(name), {
        log: (text) => printed.push(text),
      });
      expect(printed).toEqual([SENTENCE]);
      await ended;
    },
    20_000,
  );
});
