import { realpathSync } from "node:fs";
import { runSpeed, type SpeedOptions } from "@artrip/bench";
import { note, print } from "../output/terminal";

export async function speed(flags: SpeedOptions): Promise<void> {
  const command = realpathSync(process.argv[1]);
  await print(await runSpeed({ ...flags, command, onNotice: note }));
}
