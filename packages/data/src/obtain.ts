import { existsSync } from "node:fs";
import { mkdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import { InputError } from "@artrip/core";
import { badFile } from "@artrip/core/internal";
import envPaths from "env-paths";
import { sha256Of } from "./checksum";
import type { PinnedFile } from "./sources";
import { writeWhole } from "./write/file";

/** A public city's file is in no local folder and could not be downloaded. */
export class UnavailableError extends InputError {}

const DOWNLOAD_TIMEOUT_MS = 30_000;

/** "fetch failed" says nothing by itself. The reason is the innermost cause. */
function reasonFor(error: Error): string {
  const inner = error instanceof AggregateError ? error.errors[0] : error.cause;
  return inner instanceof Error ? reasonFor(inner) : error.message.replace(/\.$/, "");
}

/** The address in a proxy variable. As for curl, it needs no scheme. A message leaves it out, since it may hold a password. */
function proxyIn(variable: string): string | undefined {
  const name = [variable.toLowerCase(), variable].find((spelling) => process.env[spelling] !== undefined);
  const given = name && process.env[name]?.trim();
  if (!given) return undefined;
  const url = given.includes("://") ? given : `http://${given}`;
  if (URL.canParse(url) && /^(https?|socks5?):/i.test(url)) return url;
  throw new Error(`${name} is not a proxy's address, such as http://proxy.example:3128`);
}

async function download(file: PinnedFile): Promise<Buffer> {
  if (process.env.ARTRIP_OFFLINE === "1") throw new Error("ARTRIP_OFFLINE=1 forbids the download");
  // Node's own fetch ignores the proxy variables, and on Node 20 may never settle if the server closes at once.
  const { EnvHttpProxyAgent, fetch } = await import("undici");
  const dispatcher = new EnvHttpProxyAgent({
    httpProxy: proxyIn("HTTP_PROXY"),
    httpsProxy: proxyIn("HTTPS_PROXY"),
  });
  // Unlike AbortSignal.timeout, this timer keeps the process alive to report the failure.
  const stopper = new AbortController();
  const timer = setTimeout(
    () => stopper.abort(new Error("there was no answer in 30 seconds")),
    DOWNLOAD_TIMEOUT_MS,
  );
  try {
    const response = await fetch(file.url, { dispatcher, signal: stopper.signal });
    if (!response.ok) throw new Error(`the server answered ${response.status}`);
    const bytes = Buffer.from(await response.arrayBuffer());
    if (sha256Of(bytes) !== file.sha256) throw new Error("the download has the wrong checksum");
    return bytes;
  } finally {
    clearTimeout(timer);
    await dispatcher.destroy();
  }
}

/** A file's bytes from `ARTRIP_DATA`, else the user's cache, else its source. Only verified bytes are cached. */
export async function obtain(
  file: PinnedFile,
  cache = envPaths("artrip", { suffix: "" }).cache,
): Promise<Buffer> {
  const own = process.env.ARTRIP_DATA && join(process.env.ARTRIP_DATA, file.name);
  if (own && existsSync(own)) {
    const bytes = await readFile(own);
    if (sha256Of(bytes) === file.sha256) return bytes;
    throw badFile(
      `${own} is not the published file: its checksum differs. Replace it with ${file.url}`,
      "ARTRIP_DATA",
    );
  }

  const cached = join(cache, file.name);
  if (existsSync(cached)) {
    const bytes = await readFile(cached);
    if (sha256Of(bytes) === file.sha256) return bytes;
  }

  const bytes = await download(file).catch((error: Error) => {
    throw new UnavailableError(
      `Could not get ${file.name}: ${reasonFor(error)}. Save ${file.url} as ${own || cached}, ` +
        "or set ARTRIP_DATA to a folder that holds the city's files.",
      { code: "bad-file", field: "city", cause: error },
    );
  });
  await mkdir(cache, { recursive: true });
  await writeWhole(cached, bytes);
  return bytes;
}
