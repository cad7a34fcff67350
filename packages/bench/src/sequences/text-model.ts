import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import { join, resolve } from "node:path";
import { InputError, type LogitsProcessor } from "@artrip/core";
import { badFile, logSumExp } from "@artrip/core/internal";

const LIBRARY = "@huggingface/transformers";

/** Options of the library's `generate`. */
export interface Decoding {
  logits_processor?: LogitsProcessor[];
  repetition_penalty?: number;
  no_repeat_ngram_size?: number;
}

/** A causal language model, on lists of token ids. */
export interface LanguageModel {
  /** The most tokens that it can hold. */
  context: number;
  encode(text: string): number[];
  decode(ids: number[]): string;
  /** What it writes after the prompt, greedily. */
  write(prompt: number[], tokens: number, decoding: Decoding): Promise<number[]>;
  /** The sum of `-log p` over the written tokens, with no penalty. */
  surprise(prompt: number[], written: number[]): Promise<number>;
  dispose(): Promise<void>;
}

/** It is large and optional, so it is looked for in the user's project as well as beside this package. */
function loadLibrary() {
  const require = createRequire(import.meta.url);
  try {
    return require(
      require.resolve(LIBRARY, { paths: [process.cwd(), ...(require.resolve.paths(LIBRARY) ?? [])] }),
    );
  } catch (error) {
    throw new InputError(
      `A language model needs ${LIBRARY}, which could not be loaded (${(error as Error).message.split("\n")[0]}). ` +
        `Run "npm install ${LIBRARY}", or set NODE_PATH to a node_modules folder that has it.`,
      { code: "missing-package", field: "model" },
    );
  }
}

/** Loads a transformers.js model from its folder. Nothing is downloaded. */
export async function loadLanguageModel(folder: string): Promise<LanguageModel> {
  const unreadable = (reason: string): never => {
    throw badFile(
      `Cannot load a language model from ${folder} (${reason}). Name a folder that has config.json, tokenizer.json and onnx/.`,
      "model",
    );
  };
  if (!existsSync(join(folder, "config.json"))) unreadable("it has no config.json");
  const { AutoModelForCausalLM, AutoTokenizer, Tensor } = loadLibrary();
  const load = (kind: typeof AutoTokenizer, options = {}) =>
    kind
      .from_pretrained(resolve(folder), { local_files_only: true, ...options })
      .catch((error: Error) => unreadable(error.message));
  const tokenizer = await load(AutoTokenizer);
  // One thread adds in one order, so every machine writes the same texts.
  const model = await load(AutoModelForCausalLM, { session_options: { intraOpNumThreads: 1 } });

  const row = (ids: number[]) => new Tensor("int64", BigInt64Array.from(ids, BigInt), [1, ids.length]);
  const inputsOf = (ids: number[]) => ({ input_ids: row(ids), attention_mask: row(ids.map(() => 1)) });
  // A model's folder may set its own defaults for these.
  const greedy = { do_sample: false, num_beams: 1, repetition_penalty: 1, no_repeat_ngram_size: 0 };
  return {
    context: model.config.max_position_embeddings ?? model.config.n_positions ?? Infinity,
    encode: (text) => tokenizer.encode(text),
    decode: (ids) => (ids.length > 0 ? tokenizer.decode(ids, { skip_special_tokens: true }) : ""),
    async write(prompt, tokens, decoding) {
      const { data } = await model.generate({
        ...inputsOf(prompt),
        max_new_tokens: tokens,
        ...greedy,
        ...decoding,
      });
      return Array.from(data.slice(prompt.length), Number);
    },
    async surprise(prompt, written) {
      const { logits } = await model(inputsOf([...prompt, ...written]));
      const { data, dims } = logits.to("float32");
      return written.reduce((sum, id, at) => {
        const position = prompt.length + at - 1;
        const scores = data.subarray(position * dims[2], (position + 1) * dims[2]);
        return sum + logSumExp(scores) - scores[id];
      }, 0);
    },
    dispose: () => model.dispose(),
  };
}
