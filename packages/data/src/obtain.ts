import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { mkdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import { InputError } from "@artrip/core";
import envPaths from "env-paths";
import type { PinnedFile } from "./sources";
import { writeWhole } from "./write/file";

/** A public city's file is in no local folder and could not be downloaded. */
export class UnavailableError extends InputError {}

const DOWNLOAD_TIMEOUT_MS = 30_000;

const sha256 = (bytes: Buffer): string => createHash("sha256").update(bytes).digest("hex");

async function download(file: PinnedFile): Promise<Buffer> {
  if (process.env.ARTRIP_OFFLINE === "1") throw new Error("ARTRIP_OFFLINE=1 forbids the download");
  const response = await fetch(file.url, { signal: AbortSignal.timeout(DOWNLOAD_TIMEOUT_MS) });
  if (!response.ok) throw new Error(`the server answered ${response.status}`);
  const bytes = Buffer.from(await response.arrayBuffer());
  if (sha256(bytes) !== file.sha256) throw new Error("the download has the wrong checksum");
  return bytes;
}

/** A file's bytes from `ARTRIP_DATA`, else the user's cache, else its source. Only verified bytes are cached. */
export async function obtain(
  file: PinnedFile,
  cache = envPaths("artrip", { suffix: "" }).cache,
): Promise<Buffer> {
  const own = process.env.ARTRIP_DATA && join(process.env.ARTRIP_DATA, file.name);
  if (own && existsSync(own)) {
    const bytes = await readFile(own);
    if (sha256(bytes) === file.sha256) return bytes;
    throw new InputError(
      `${own} is not the published file: its checksum differs. Replace it with ${file.url}`,
    );
  }

  const cached = join(cache, file.name);
  if (existsSync(cached)) {
    const bytes = await readFile(cached);
    if (sha256(bytes) === file.sha256) return bytes;
  }

  const bytes = await download(file).catch((error: Error) => {
    throw new UnavailableError(
      `Could not get ${file.name}: ${error.message}. Save ${file.url} as ${own || cached}, ` +
        "or set ARTRIP_DATA to a folder that holds the city's files.",
    );
  });
  await mkdir(cache, { recursive: true });
  await writeWhole(cached, bytes);
  return bytes;
}
