import { readFileSync } from "node:fs";
import { badFile, conflict } from "@artrip/core/internal";
import type { Prompt } from "@artrip/data";
import { optionalPackage, transformers } from "./text-library";

/** What the bench uses of a tokenizer of transformers.js. */
export interface Tokenizer {
  chat_template?: unknown;
  encode(text: string, options?: object): number[];
  decode(ids: number[], options?: object): string;
  apply_chat_template(messages: object[], options: object): string;
}

/** A chat model gets the messages in its template, and any other gets their texts with empty lines between. */
export function idsOf(tokenizer: Tokenizer, { messages }: Prompt): number[] {
  if (!messages) throw conflict("This model reads text, so a prompt cannot be audio.", "prompts");
  if (!tokenizer.chat_template) return tokenizer.encode(messages.map(({ content }) => content).join("\n\n"));
  const begun = messages.at(-1)?.role === "assistant" ? messages.at(-1) : undefined;
  const asked = begun ? messages.slice(0, -1) : messages;
  const text = tokenizer.apply_chat_template(asked, { tokenize: false, add_generation_prompt: true });
  return tokenizer.encode(text + (begun?.content ?? ""), { add_special_tokens: false });
}

/** `generate`'s inputs for rows of ids, padded on the left if the model writes on from them. */
export function textInputs(rows: number[][], side: "left" | "right"): object {
  const { Tensor } = transformers();
  const width = Math.max(...rows.map((row) => row.length));
  const padded = (row: number[]) => {
    const padding = new Array<number>(width - row.length).fill(0);
    return side === "left" ? [...padding, ...row] : [...row, ...padding];
  };
  const tensorOf = (lists: number[][]) =>
    new Tensor("int64", BigInt64Array.from(lists.flatMap(padded), BigInt), [rows.length, width]);
  return { input_ids: tensorOf(rows), attention_mask: tensorOf(rows.map((row) => row.map(() => 1))) };
}

/** The first channel of a prompt's WAV file, at `rate` samples a second. */
export function samplesOf({ audio }: Prompt, rate: number): Float32Array {
  if (!audio) {
    throw conflict('This model hears speech. Give it prompts such as [{ "audio": "clip.wav" }].', "prompts");
  }
  const { WaveFile } = optionalPackage("wavefile", "A model of speech");
  try {
    const wave = new WaveFile(readFileSync(audio));
    wave.toBitDepth("32f");
    if (wave.fmt.sampleRate !== rate) wave.toSampleRate(rate);
    const samples = wave.getSamples(false, Float32Array);
    return Array.isArray(samples) ? samples[0] : samples;
  } catch (error) {
    throw badFile(`Cannot read ${audio} as a WAV file (${(error as Error).message}).`, "prompts");
  }
}
