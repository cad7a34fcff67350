import { isIP } from "node:net";
import { InputError } from "@artrip/core";
import type * as Bullmq from "bullmq";
import type { Redis } from "ioredis";
import type { Job } from "../job";
import type { Setup } from "./setup";

/** The braces are a hash tag: a cluster keeps all keys that have it on one node, as BullMQ's scripts need. */
export const QUEUE_NAME = "{artrip}";

/** What travels through the queue. It is plain data, and names no file. */
export interface Message {
  job: Job;
  setup: Setup;
}

export const dataKeyOf = (checksum: string): string => `${QUEUE_NAME}:data:${checksum}`;

const CONNECT_TIMEOUT_MS = 4000;
const RETRY_MS = 250;

const badQueue = (message: string): InputError => new InputError(message, { field: "queue" });

function isDecodable(text: string): boolean {
  try {
    return typeof decodeURIComponent(text) === "string";
  } catch {
    return false;
  }
}

/** An unescaped / or # in a password would end up in the host or path, so nothing of a bad URL is echoed. */
function parsedUrl(text: string): URL {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (
    url?.host &&
    /^rediss?:$/.test(url.protocol) &&
    /^\/?\d*$/.test(url.pathname) &&
    !url.hash &&
    !url.search.includes("@") &&
    [url.username, url.password].every(isDecodable)
  )
    return url;
  throw badQueue(
    "--queue must look like redis://HOST:PORT or redis://:PASSWORD@HOST:PORT, with the password percent-encoded: % as %25, / as %2F.",
  );
}

/** They are optional peers, since few users have a queue. */
async function libraries() {
  try {
    return await Promise.all([import("ioredis"), import("bullmq")]);
  } catch (cause) {
    if (!/MODULE_NOT_FOUND$/.test((cause as NodeJS.ErrnoException).code ?? "")) throw cause;
    throw new InputError(
      'A queue needs two more packages. Run "npm install bullmq ioredis" where AR-Trip is installed.',
      {
        code: "missing-package",
        field: "queue",
        cause,
      },
    );
  }
}

/** Fails if the server is up but takes no writes, as when it is full or is a replica. */
export const probeWrite = (redis: Redis): Promise<unknown> => redis.set(`${QUEUE_NAME}:probe`, "", "EX", 60);

/** What the server said when it refused a command, with the remedy if there is a usual one. */
export function refusalIn({ message }: Error): string {
  const node = /^MOVED \d+ (\S+)/.exec(message)?.[1];
  if (node) return `its cluster keeps the queue on ${node}, so give --queue that node`;
  const said = `it answered "${message.replace(/ script: .*/, "")}"`;
  return /\bOOM\b/.test(message) ? `${said}, so raise its maxmemory or free some` : said;
}

/** A server's connection, a name for it that holds no password, and BullMQ. Once made, the connection survives restarts. */
export async function connect(
  text: string,
): Promise<{ redis: Redis; server: string; bullmq: typeof Bullmq }> {
  const url = parsedUrl(text);
  const [{ Redis }, bullmq] = await libraries();
  const server = `${url.protocol}//${url.host}`;
  const isAddress = isIP(url.hostname.replace(/^\[|\]$/g, "")) !== 0;
  let isUp = false;
  let problem: string | undefined;
  // ioredis turns TLS on only for a scheme in lower case, and by itself sends no server name.
  const redis = new Redis(url.href, {
    tls: url.protocol === "rediss:" ? { servername: isAddress ? undefined : url.hostname } : undefined,
    lazyConnect: true,
    maxRetriesPerRequest: null,
    retryStrategy: () => (isUp ? RETRY_MS : null),
  });
  redis.on("error", (error: NodeJS.ErrnoException) => {
    problem = error.message || error.code;
  });
  const timer = setTimeout(() => redis.disconnect(), CONNECT_TIMEOUT_MS);
  try {
    await redis.connect().catch(() => {
      throw new Error(`${problem ?? "it did not answer"}. Start Valkey or Redis there, or correct --queue`);
    });
    // When a database does not exist, ioredis carries on in database 0.
    const selected = redis.options.db ? redis.select(redis.options.db) : Promise.resolve();
    await selected
      .then(() => probeWrite(redis))
      .catch((error) => {
        throw new Error(refusalIn(error));
      });
    isUp = true;
  } catch (error) {
    redis.disconnect();
    throw badQueue(`Cannot use the queue at ${server}: ${(error as Error).message}.`);
  } finally {
    clearTimeout(timer);
  }
  return { redis, server, bullmq };
}
