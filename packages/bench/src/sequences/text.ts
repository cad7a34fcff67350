import { basename, resolve } from "node:path";
import { checkNumber, checkOptions, reject } from "@artrip/core/internal";
import { readTexts } from "@artrip/data";
import { withFolder } from "@artrip/data/write";
import { printable } from "@artrip/formats/internal";
import { DEFAULT_OUT } from "../options";
import { type Study, studyAsMarkdown, studyFiles } from "./study";
import { loadLanguageModel } from "./text-model";
import { benchText, type Writing } from "./text-study";

/**
 * What {@link runText} runs.
 * @expand
 */
export interface TextOptions {
  /** The folder of a causal language model for transformers.js. */
  model: string;
  /** A file of prompts: a JSON list of strings, or one on each line. By default five openings of stories are used. */
  prompts?: string;
  /** A file of real texts, in the same form. With it the report marks their repeat rate, and counts unknown words. */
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

const OPENINGS = [
  "Once upon a time, a fox lived by the river.",
  "The bus did not come, so Nina had to walk.",
  "Nobody knew what was in the old barn.",
  "It rained all week.",
  "Omar opened the letter and smiled.",
];

/** Grouped by prompt, so that the mechanisms can be read side by side. */
function textsFile(prompts: string[], writings: Writing[]): string {
  const paragraphs = prompts.flatMap((prompt, at) => [
    `=== ${prompt}`,
    ...writings.map(({ mechanism, strength = "", texts }) => `--- ${mechanism} ${strength}\n${texts[at]}`),
  ]);
  return `${paragraphs.join("\n\n").split("\n").map(printable).join("\n")}\n`;
}

/**
 * Has a language model write under each penalty, over a range of strengths and beside the penalties of transformers.js.
 * It plots the loss against the repeats in `text.html`, and writes the same table as Markdown and JSON, each plot as
 * SVG, and every text to `text.txt`. It needs `@huggingface/transformers`.
 *
 * @returns The figures, and the table as Markdown.
 * @example
 * ```js
 * // This folder holds no model. With one that does, the result is { study, table }.
 * await runText({ model: "models/stories", tokens: 100 }).catch((error) => error.code); // => "bad-file"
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
  if (typeof options.model !== "string") reject("runText", "model", "the path of a folder", options.model);
  checkNumber("runText", "tokens", tokens, "a whole number from 1 up");
  const read = async (path?: string) => (path === undefined ? undefined : readTexts(path, { encoding }));
  const prompts = (await read(options.prompts)) ?? OPENINGS;
  const reference = await read(options.reference);
  const origin =
    prompts === OPENINGS ? ["No prompts were given, so five built-in openings of stories are used."] : [];
  for (const notice of origin) onNotice?.(notice);

  const run = "text";
  const names = ["md", "json", "html", "txt"].map((extension) => `${run}.${extension}`);
  const inputs = [options.prompts, options.reference].filter((path) => path !== undefined);
  return withFolder(out, { run, names, inputs }, async (folder) => {
    const model = await loadLanguageModel(options.model);
    const task = {
      title: `The language model ${basename(resolve(options.model))}`,
      prompts,
      reference,
      tokens,
      onProgress,
    };
    const { study, writings } = await benchText(model, task).finally(model.dispose);
    study.notes.unshift(...origin);
    await folder.publish({ ...(await studyFiles(run, study)), [`${run}.txt`]: textsFile(prompts, writings) });
    return { study, table: studyAsMarkdown(study) };
  });
}
