import { basename, dirname, resolve } from "node:path";
import { checkNumber, checkOptions, reject } from "@artrip/core/internal";
import { type Prompt, readPrompts, readTexts } from "@artrip/data";
import { withFolder } from "@artrip/data/write";
import { printable } from "@artrip/formats/internal";
import { DEFAULT_OUT } from "../options";
import { type Study, studyAsMarkdown, studyFiles } from "./study";
import { loadLanguageModel } from "./text-model";
import { BUILT_IN_PROMPTS } from "./text-prompts";
import { benchText, type Setting, settingsFor, type Writing } from "./text-study";

/**
 * What {@link runText} runs.
 * @expand
 */
export interface TextOptions {
  /** A model for transformers.js: its folder, or its name on the Hugging Face hub. It may have an encoder, as T5 and Whisper do. */
  model: string;
  /**
   * A file of prompts: one on each line, or a JSON list. An item of the list is a string, or an object with a `prompt`,
   * `messages` or `audio`, and perhaps its right `answer`. By default 102 built-in prompts are used.
   */
  prompts?: string;
  /** A file of real texts, one on each line or as a JSON list. With it the report marks their repeat rate, and counts unknown words. */
  reference?: string;
  /** The two files' encoding. The default is UTF-8. */
  encoding?: string;
  /** The most tokens to write after each prompt. The default is 200. */
  tokens?: number;
  /** Where the table, the plots and the texts go. The default is `bench-results`. */
  out?: string;
  /** Gets what a person should know before the results. */
  onNotice?(message: string): void;
  /** Gets the number of texts finished, from 0. */
  onProgress?(done: number, total: number): void;
}

/** A clip's path is relative to the file that names it. */
async function promptsIn(path: string, encoding?: string): Promise<Prompt[]> {
  const prompts = await readPrompts(path, { encoding });
  return prompts.map((prompt) => ({
    ...prompt,
    audio: prompt.audio && resolve(dirname(path), prompt.audio),
  }));
}

/** Grouped by prompt, so that the settings can be read side by side. */
function textsFile(prompts: Prompt[], settings: Setting[], writings: Writing[][]): string {
  const paragraphs = prompts.flatMap(({ messages, audio, answer }, index) => [
    `=== ${messages?.map(({ content }) => content).join("\n") ?? audio}`,
    ...settings.map(({ mechanism, strength }, at) => {
      const { text, loops, right } = writings[at][index];
      const labels = [mechanism, strength, loops && "(loops)", answer && (right ? "(right)" : "(wrong)")];
      return `--- ${labels.filter(Boolean).join(" ")}\n${text}`;
    }),
  ]);
  return `${paragraphs.join("\n\n").split("\n").map(printable).join("\n")}\n`;
}

/**
 * Has a language model write with no penalty, with `repetitionProcessor` and with its peers, and counts the loops that
 * are left and the right answers that are broken. It writes the table and its plots to `text.html`, the table also as
 * Markdown and JSON, and every text to `text.txt`. It needs `@huggingface/transformers`, and `wavefile` for speech.
 *
 * @returns The figures, and the table as Markdown.
 * @example
 * ```js
 * // This folder holds no model. With one that does, the result is { study, table }.
 * await runText({ model: "./models/stories", tokens: 100 }).catch((error) => error.code); // => "bad-file"
 * ```
 */
export async function runText(options: TextOptions): Promise<{ study: Study; table: string }> {
  checkOptions("runText", options, [
    "model",
    "prompts",
    "reference",
    "encoding",
    "tokens",
    "out",
    "onNotice",
    "onProgress",
  ]);
  const { encoding, tokens = 200, out = DEFAULT_OUT, onNotice, onProgress } = options;
  if (typeof options.model !== "string")
    reject("runText", "model", "a folder or a name on the hub", options.model);
  checkNumber("runText", "tokens", tokens, "a whole number from 1 up");
  const prompts =
    options.prompts === undefined ? BUILT_IN_PROMPTS : await promptsIn(options.prompts, encoding);
  const reference =
    options.reference === undefined ? undefined : await readTexts(options.reference, { encoding });
  const origin =
    prompts === BUILT_IN_PROMPTS
      ? ["No prompts were given, so the built-in ones are used. They are model-written."]
      : [];
  for (const notice of origin) onNotice?.(notice);

  const run = "text";
  const names = ["md", "json", "html", "txt"].map((extension) => `${run}.${extension}`);
  const inputs = [options.prompts, options.reference].filter((path) => path !== undefined);
  return withFolder(out, { run, names, inputs }, async (folder) => {
    const model = await loadLanguageModel(options.model);
    const settings = settingsFor(model);
    const task = {
      title: `The language model ${basename(resolve(options.model))}`,
      prompts,
      settings,
      reference,
      tokens,
      onProgress,
    };
    const { study, writings } = await benchText(model, task).finally(model.dispose);
    study.notes.unshift(...origin);
    await folder.publish({
      ...(await studyFiles(run, study)),
      [`${run}.txt`]: textsFile(prompts, settings, writings),
    });
    return { study, table: studyAsMarkdown(study) };
  });
}
