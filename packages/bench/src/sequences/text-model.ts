import { existsSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import type { Ids, LogitsLike } from "@artrip/core";
import { badFile, logSumExp } from "@artrip/core/internal";
import type { Prompt } from "@artrip/data";
import { idsOf, samplesOf, type Tokenizer, textInputs } from "./text-inputs";
import { transformers } from "./text-library";

/** A logits processor, ours or the library's. */
export type Processor = (inputIds: Ids[], logits: LogitsLike) => LogitsLike;

/** What a model wrote after one prompt. */
export interface Output {
  /** With the end token, if it came. */
  ids: number[];
  /** Whether the model ended before the limit on tokens. */
  ended: boolean;
  /** The sum of `-log p` over the ids, with no penalty. */
  surprise: number;
}

/** A model that continues text, or answers text or speech through an encoder. */
export interface LanguageModel {
  /** The most prompts that `write` takes. */
  batchSize: number;
  /** How many tokens it can write after this prompt. It refuses a prompt that it cannot take. */
  roomAfter(prompt: Prompt): number;
  /** The text of each id. */
  vocabulary(): string[];
  encode(text: string): number[];
  decode(ids: number[]): string;
  /** What it writes after each prompt, greedily and in one batch. */
  write(prompts: Prompt[], tokens: number, processor?: Processor): Promise<Output[]>;
  dispose(): Promise<void>;
}

/** Whisper's decoder starts from this many tokens, which name the language and the task. */
const DECODER_PROMPT = 4;

/** Loads the parts of a model from a folder, or else from the hub. */
function loaderOf(name: string) {
  const unreadable = (reason: string): never => {
    throw badFile(
      `Cannot load a language model from ${name} (${reason}). Name a folder or a model on the Hugging Face hub ` +
        "that has config.json, tokenizer.json and onnx/.",
      "model",
    );
  };
  const isFolder = existsSync(name) || !/^\w[\w.-]*(\/[\w.-]+)?$/.test(name);
  if (isFolder && !existsSync(join(name, "config.json"))) unreadable("it has no config.json");
  const offline = isFolder || process.env.ARTRIP_OFFLINE === "1";
  return (kind: string, options = {}) =>
    transformers()
      [kind].from_pretrained(isFolder ? resolve(name) : name, { local_files_only: offline, ...options })
      .catch((error: Error) => unreadable(error.message));
}

/**
 * Makes each row of a batch decode as it would alone: the processor never sees its `padding`, and a row that has ended
 * stays so. `outputs` fills as the tokens are picked.
 */
function recorder(padding: number[], ends: number[], processor?: Processor) {
  const outputs: Output[] = padding.map(() => ({ ids: [], ended: false, surprise: 0 }));
  function process(inputIds: bigint[][], logits: LogitsLike): LogitsLike {
    const size = logits.dims[1];
    const rowOf = ({ data }: LogitsLike, row: number) =>
      (data as Float32Array).subarray(row * size, (row + 1) * size);
    const histories = inputIds.map((ids, row) => ids.slice(padding[row]));
    const changed = processor?.(histories, logits.clone()) ?? logits;
    for (const [row, output] of outputs.entries()) {
      const [plain, scores] = [rowOf(logits, row), rowOf(changed, row)];
      if (output.ended) {
        scores[ends[0]] = Infinity;
        continue;
      }
      let id = 0;
      for (let other = 1; other < size; other++) if (scores[other] > scores[id]) id = other;
      output.ids.push(id);
      output.surprise += logSumExp(plain) - plain[id];
      output.ended = ends.includes(id);
    }
    return changed;
  }
  return { outputs, process };
}

/** Loads a transformers.js model by its folder, or by its name on the Hugging Face hub. */
export async function loadLanguageModel(name: string): Promise<LanguageModel> {
  const load = loaderOf(name);
  const config = await load("AutoConfig");
  const hears = "num_mel_bins" in config;
  const continues = !config.is_encoder_decoder;
  const tokenizer: Tokenizer = await load("AutoTokenizer");
  // A model converted with optimum has its chat template in a file that the library's tokenizers do not read.
  const template = join(name, "chat_template.jinja");
  if (existsSync(template)) tokenizer.chat_template ??= readFileSync(template, "utf8");
  const ear = hears ? await load("AutoFeatureExtractor") : undefined;
  const kind = hears ? "SpeechSeq2Seq" : continues ? "CausalLM" : "Seq2SeqLM";
  // One thread adds in one order, so every run writes the same texts.
  const model = await load(`AutoModelFor${kind}`, {
    dtype: "fp32",
    session_options: { intraOpNumThreads: 1 },
  });
  const context =
    config.max_target_positions ?? config.max_position_embeddings ?? config.n_positions ?? Infinity;
  const ends: number[] = [model.generation_config?.eos_token_id ?? config.eos_token_id ?? []].flat();

  async function batchOf(prompts: Prompt[]): Promise<{ inputs: object; padding: number[] }> {
    const padding = prompts.map(() => 0);
    if (hears) {
      const { input_features } = await ear(samplesOf(prompts[0], ear.config.sampling_rate));
      const language = model.generation_config?.is_multilingual ? "en" : undefined;
      return { inputs: { inputs: input_features, language }, padding };
    }
    const rows = prompts.map((prompt) => idsOf(tokenizer, prompt));
    if (!continues) return { inputs: textInputs(rows, "right"), padding };
    const width = Math.max(...rows.map((row) => row.length));
    return { inputs: textInputs(rows, "left"), padding: rows.map((row) => width - row.length) };
  }

  const decode = (ids: number[]) =>
    ids.length > 0 ? tokenizer.decode(ids, { skip_special_tokens: true }) : "";
  return {
    // The library's Whisper takes one clip at a time.
    batchSize: hears ? 1 : 16,
    roomAfter(prompt) {
      const { length } = hears ? samplesOf(prompt, ear.config.sampling_rate) : idsOf(tokenizer, prompt);
      return context - (continues ? length : DECODER_PROMPT);
    },
    vocabulary: () => Array.from({ length: config.vocab_size }, (_, id) => decode([id])),
    encode: (text) => tokenizer.encode(text),
    decode,
    async write(prompts, tokens, processor) {
      const { inputs, padding } = await batchOf(prompts);
      const { outputs, process } = recorder(padding, ends, processor);
      // A model's folder may set its own defaults for these.
      const greedy = { do_sample: false, num_beams: 1, repetition_penalty: 1, no_repeat_ngram_size: 0 };
      await model.generate({ ...inputs, ...greedy, max_new_tokens: tokens, logits_processor: [process] });
      return outputs;
    },
    dispose: () => model.dispose(),
  };
}
