import { runSequences, type SequencesOptions } from "@artrip/bench";
import { note, print } from "../output/terminal";
import { progressBar } from "../progress";
import { refuseFlags } from "./data";

export async function sequences(file: string | undefined, flags: SequencesOptions): Promise<void> {
  const { columns, dateFormat, encoding, out = "bench-results" } = flags;
  if (file === undefined) refuseFlags({ columns, dateFormat, encoding }, "without a file");
  const bar = progressBar("trainings");
  const { table } = await runSequences({ ...flags, file, onNotice: note, onProgress: bar.update }).finally(
    bar.stop,
  );
  await print(table);
  note(`The table and plots are in ${out}.`);
}
