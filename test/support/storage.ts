import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** Gives the slow tests one folder for the published packages, so that a run packs them once. */
export default function setup(project) {
  const storage = mkdtempSync(join(tmpdir(), "artrip-registry-"));
  project.provide("storage", storage);
  return () => rmSync(storage, { recursive: true, force: true });
}
