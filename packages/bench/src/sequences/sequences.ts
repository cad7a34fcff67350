import { basename } from "node:path";
import { checkChoice, checkNumber, checkOptions, conflict, reject, tooLarge } from "@artrip/core/internal";
import { readSequences, type SequenceFileOptions } from "@artrip/data";
import { withFolder } from "@artrip/data/write";
import { useBackend } from "../backends";
import { DEFAULT_OUT } from "../options";
import type { NetworkName } from "./backbones";
import { logOf, type Split, syntheticLists } from "./log";
import { type Study, studyAsMarkdown, studyFiles } from "./study";

/**
 * What {@link runSequences} runs.
 * @expand
 */
export interface SequencesOptions extends SequenceFileOptions {
  /** Your sequences, in any form that `readSequences` takes. By default synthetic lists are used. */
  file?: string;
  /** `"users"`, the default, holds out whole users. `"last"` holds out each user's last two items. */
  split?: Split;
  /** The default is `["gru", "sasrec"]`. */
  networks?: NetworkName[];
  /** Short for `networks` of this one recurrent network. */
  cell?: "gru" | "lstm";
  /** Mechanisms that need trainings of their own, which multiplies the time. By default there are none. */
  retrain?: ("layer" | "drifting" | "unlikelihood")[];
  /** How many of the commonest items are kept. By default all are. */
  items?: number;
  /** The most items that a network reads. The default is 50. */
  length?: number;
  /** The most training steps. By default training ends when the validation loss stops falling. */
  steps?: number;
  /** Seeds 0 up to this. The default is 3. */
  seeds?: number;
  /** The default is `"auto"`. */
  backend?: string;
  /** Where the table and plots go. The default is `bench-results`. */
  out?: string;
  /** Gets what a person should know before the results. */
  onNotice?(message: string): void;
  /** Gets the number of trainings finished, from 0, with a fraction for the one under way. */
  onProgress?(done: number, total: number): void;
}

/** Training holds several copies of the items' vectors, and a WebAssembly memory ends at 4 GB. */
const MOST_ITEMS = 500_000;
const LENGTHS = { least: 3, most: 256 };

function checkedNames<Name extends string>(option: string, names: Name[], known: Name[]): Name[] {
  if (!Array.isArray(names)) reject("sequences", option, `a list of ${known.join(", ")}`, names);
  for (const name of names) checkChoice("sequences", option, name, known);
  return [...new Set(names)];
}

async function itemsStudy(options: SequencesOptions): Promise<Study> {
  const { file, columns, dateFormat, encoding, onNotice, onProgress } = options;
  const { items, cell, steps, split = "users", length = 50, seeds = 3 } = options;
  for (const [name, value] of Object.entries({ items, length, steps, seeds }))
    if (value !== undefined) checkNumber("sequences", name, value, "a whole number from 1 up");
  if (length < LENGTHS.least || length > LENGTHS.most)
    reject("sequences", "length", `from ${LENGTHS.least} to ${LENGTHS.most}`, length);
  checkChoice("sequences", "split", split, ["users", "last"]);
  if (cell && options.networks) throw conflict("Give --networks or --cell, and not both.", "cell");
  const networks = cell
    ? checkedNames("cell", [cell], ["gru", "lstm"])
    : checkedNames("networks", options.networks ?? ["gru", "sasrec"], ["gru", "lstm", "sasrec"]);
  if (networks.length === 0) reject("sequences", "networks", "at least one network", networks);
  const retrain = checkedNames("retrain", options.retrain ?? [], ["layer", "drifting", "unlikelihood"]);

  const own = file === undefined ? undefined : await readSequences(file, { columns, dateFormat, encoding });
  const log = logOf(own ?? { sequences: syntheticLists() }, split, items);
  if (log.idCount > MOST_ITEMS)
    throw tooLarge(`There are ${log.idCount} items. Keep at most ${MOST_ITEMS}, with --items.`, "items");
  log.notes.unshift(
    own?.reading ??
      "No file was given, so the lists are synthetic. Their scores say nothing about real data.",
  );
  onNotice?.(log.notes.join(" "));

  await useBackend(options.backend ?? "auto", options.onNotice);
  const title = `Next-item models on ${file === undefined ? "synthetic lists" : basename(file)}`;
  // Layers loads slowly, and no other experiment needs it.
  const { benchItems } = await import("./items");
  return benchItems(log, { title, networks, retrain, length, steps, seeds, onProgress });
}

/**
 * Trains ordinary next-item models, and compares the repeat bias with three one-line rules by NDCG@10, hit@10, loss and
 * repeats. It writes `sequences.html`, with the same tables as Markdown and JSON and each plot as SVG.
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
    "split",
    "networks",
    "retrain",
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
