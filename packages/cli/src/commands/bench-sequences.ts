import { runSequences, runText, type SequencesOptions, type TextOptions } from "@artrip/bench";
import { conflict } from "@artrip/core/internal";
import { note, print } from "../output/terminal";
import { progressBar } from "../progress";
import { refuseFlags } from "./data";

function onItems(file: string | undefined, flags: SequencesOptions) {
  const { columns, dateFormat, encoding } = flags;
  if (file === undefined) refuseFlags({ columns, dateFormat, encoding }, "without a file");
  const bar = progressBar("trainings");
  return runSequences({ ...flags, file, onNotice: note, onProgress: bar.update }).finally(bar.stop);
}

function onText(file: string | undefined, flags: TextOptions) {
  const { model, prompts, reference, tokens, encoding, out, ...forItems } = flags;
  if (file !== undefined) {
    throw conflict(`With --model, give ${file} as --prompts or as --reference.`, "model");
  }
  refuseFlags(forItems, "with --model");
  if (prompts === undefined && reference === undefined) refuseFlags({ encoding }, "without a file");
  const bar = progressBar("texts");
  return runText({ ...flags, onNotice: note, onProgress: bar.update }).finally(bar.stop);
}

export async function sequences(
  file: string | undefined,
  flags: SequencesOptions & Partial<TextOptions>,
): Promise<void> {
  const { model, prompts, reference, tokens, out = "bench-results" } = flags;
  if (model === undefined) refuseFlags({ prompts, reference, tokens }, "without --model");
  const { table } = await (model === undefined ? onItems(file, flags) : onText(file, { ...flags, model }));
  await print(table);
  note(`The table and plots are in ${out}.`);
}
