import { basename } from "node:path";
import { checkChoice, checkNumber, checkOptions, reject } from "@artrip/core/internal";
import { readSequences, type SequenceFileOptions } from "@artrip/data";
import { withFolder } from "@artrip/data/write";
import { useBackend } from "../backends";
import { DEFAULT_OUT } from "../options";
import { type Study, studyAsMarkdown, studyFiles } from "./study";
import { PROMPT_LENGTH, syntheticLists, windowsOf } from "./windows";

/**
 * What {@link runSequences} runs.
 * @expand
 */
export interface SequencesOptions extends SequenceFileOptions {
  /** Your sequences, in any form that `readSequences` takes. By default synthetic lists are used. */
  file?: string;
  /** How many of the commonest items are kept. The default is 300. */
  items?: number;
  /** The length of the windows that sequences are cut into. The default is 11. */
  length?: number;
  /** The recurrent layer. The default is `"gru"`. */
  cell?: "gru" | "lstm";
  /** Training steps. The default is 250. */
  steps?: number;
  /** Seeds 0 up to this. The default is 3. */
  seeds?: number;
  /** The default is `"auto"`. */
  backend?: string;
  /** Where the table and plots go. The default is `bench-results`. */
  out?: string;
  /** Gets what a person should know before the results. */
  onNotice?(message: string): void;
  /** Gets the number of trainings finished, from 0. */
  onProgress?(done: number, total: number): void;
}

/** A step holds about a dozen tensors the size of its logits, and a WebAssembly memory ends at 4 GB. */
const MOST_ITEMS_TIMES_LENGTH = 500_000;
const LONGEST_WINDOW = 256;

async function itemsStudy(options: SequencesOptions): Promise<Study> {
  const { file, columns, dateFormat, encoding, onNotice, onProgress } = options;
  const { items = 300, length = 11, cell = "gru", steps = 250, seeds = 3 } = options;
  for (const [name, value] of Object.entries({ items, length, steps, seeds }))
    checkNumber("sequences", name, value, "a whole number from 1 up");
  if (length <= PROMPT_LENGTH || length > LONGEST_WINDOW)
    reject("sequences", "length", `from ${PROMPT_LENGTH + 1} to ${LONGEST_WINDOW}`, length);
  checkChoice("sequences", "cell", cell, ["gru", "lstm"]);

  const own = file === undefined ? undefined : await readSequences(file, { columns, dateFormat, encoding });
  const origin = own
    ? `Read ${own.sequences.length} sequences. ${own.reading}`
    : "No file was given, so the lists are synthetic. Their scores say nothing about real data.";
  onNotice?.(origin);
  const windows = windowsOf(own?.sequences ?? syntheticLists(), items, length);
  const mostItems = Math.floor(MOST_ITEMS_TIMES_LENGTH / length);
  if (windows.idCount > mostItems) reject("sequences", "items", `at most ${mostItems} at this length`, items);

  await useBackend(options.backend ?? "auto", options.onNotice);
  const title = `A next-item model on ${file === undefined ? "synthetic lists" : basename(file)}`;
  // Layers loads slowly, and no other experiment needs it.
  const { benchItems } = await import("./items");
  const study = await benchItems(windows, { title, cell, steps, seeds, onProgress });
  return { ...study, notes: [origin, ...study.notes] };
}

/**
 * Trains one ordinary next-item model with each mechanism over a range of strengths, and plots its held-out loss and
 * hit@10 against its repeats. It writes `sequences.html`, with the same table as Markdown and JSON and each plot as SVG.
 *
 * @returns The figures, and the table as Markdown.
 * @example
 * ```js
 * const { study } = await runSequences({ items: 20, length: 4, steps: 2, seeds: 1 });
 * study.points[0].mechanism; // => "plain"
 * ```
 */
export async function runSequences(options: SequencesOptions = {}): Promise<{ study: Study; table: string }> {
  checkOptions("runSequences", options, [
    "file",
    "columns",
    "dateFormat",
    "encoding",
    "items",
    "length",
    "cell",
    "steps",
    "seeds",
    "backend",
    "out",
    "onNotice",
    "onProgress",
  ]);
  const { file, out = DEFAULT_OUT } = options;
  const run = "sequences";
  const names = ["md", "json", "html"].map((extension) => `${run}.${extension}`);
  return withFolder(out, { run, names, inputs: file === undefined ? [] : [file] }, async (folder) => {
    const study = await itemsStudy(options);
    await folder.publish(await studyFiles(run, study));
    return { study, table: studyAsMarkdown(study) };
  });
}
