import { usesTensors } from "@artrip/recommenders";
import { note } from "../output/terminal";

/** Loading TensorFlow.js takes longer than most answers do, so only networks wait for it. */
export async function prepareBackend(method: string, backend?: string): Promise<void> {
  if (usesTensors(method) || backend)
    await (await import("@artrip/bench/backends")).useBackend(backend ?? "auto", note);
}
