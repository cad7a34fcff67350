import { connectLoops } from "./loops";
import { connectMechanisms } from "./mechanisms";
import { connectOwnFiles } from "./own-files";

/** Brings the page to life, and returns what stops its workers. */
export function openPlayground(): () => void {
  connectLoops();
  const stops = [connectMechanisms(), connectOwnFiles()];
  return () => {
    for (const stop of stops) stop();
  };
}
