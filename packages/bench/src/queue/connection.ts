import { InputError } from "@artrip/core";
import { Redis } from "ioredis";
import type { Job } from "../job";
import type { Environment } from "../version";

export const QUEUE_NAME = "artrip";

/** What travels through the queue. It is plain data, and names no file. */
export interface Message {
  job: Job;
  environment: Environment;
}

export const dataKeyOf = (checksum: string): string => `artrip:data:${checksum}`;

const CONNECT_TIMEOUT_MS = 4000;
const RETRY_MS = 250;

/** A server's connection, and a name for it that holds no password. Once made, the connection survives restarts. */
export async function connect(url: string): Promise<{ redis: Redis; server: string }> {
  const parsed = URL.canParse(url) ? new URL(url) : undefined;
  // An unescaped / or # in a password would end up in the host or path, so nothing of such a URL is echoed.
  if (
    !parsed?.host ||
    !/^rediss?:$/.test(parsed.protocol) ||
    !/^\/?\d*$/.test(parsed.pathname) ||
    parsed.hash ||
    parsed.search.includes("@")
  ) {
    throw new InputError(
      "--queue must look like redis://HOST:PORT or redis://:PASSWORD@HOST:PORT, with the password percent-encoded.",
    );
  }
  const server = `${parsed.protocol}//${parsed.host}`;
  let isUp = false;
  let problem = "it did not answer";
  const redis = new Redis(url, {
    lazyConnect: true,
    maxRetriesPerRequest: null,
    retryStrategy: () => (isUp ? RETRY_MS : null),
  });
  redis.on("error", (error) => {
    problem = error.message;
  });
  const timer = setTimeout(() => redis.disconnect(), CONNECT_TIMEOUT_MS);
  try {
    await redis.connect();
    isUp = true;
  } catch {
    redis.disconnect();
    throw new InputError(
      `Cannot use the queue at ${server}: ${problem}. Start Valkey or Redis there, or correct --queue.`,
    );
  } finally {
    clearTimeout(timer);
  }
  return { redis, server };
}
