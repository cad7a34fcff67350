import { realpathSync } from "node:fs";
import { runSpeed, type SpeedOptions } from "@artrip/bench";

export async function speed(flags: SpeedOptions): Promise<void> {
  const command = realpathSync(process.argv[1]);
  process.stdout.write(await runSpeed({ ...flags, command, onNotice: console.error }));
}
