import { randomBytes } from "node:crypto";
import { readdir, rm, stat, utimes, writeFile } from "node:fs/promises";
import { hostname } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { conflict } from "@artrip/core/internal";
import { sha256Of } from "../checksum";

// A lock that is only a timestamp would make a killed run's successor wait, and would lapse during a long synchronous
// step. So a claim names its process, and the timestamp serves only for claims from other machines.
const CLAIM_NAME = /^\.artrip-([\da-f]+)-(\d+)-[\da-f]+\.lock$/;
const HEARTBEAT_MS = 10_000;
const LAPSE_MS = 600_000;
const TRIES = 5;

const machine = (): string => sha256Of(hostname()).slice(0, 8);

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "EPERM";
  }
}

async function isLive(path: string, [, host, pid]: RegExpExecArray): Promise<boolean> {
  const touched = (await stat(path).catch(() => undefined))?.mtimeMs ?? 0;
  if (host !== machine()) return Date.now() - touched < LAPSE_MS;
  // A container that restarts gives this process the id that the killed one had.
  return Number(pid) === process.pid ? touched >= performance.timeOrigin : isRunning(Number(pid));
}

/** Another run's claim on the folder. Those of dead runs are cleared away. */
async function rivalIn(folder: string, own: string): Promise<string | undefined> {
  for (const name of await readdir(folder)) {
    const [path, claim] = [join(folder, name), CLAIM_NAME.exec(name)];
    if (!claim || path === own) continue;
    if (await isLive(path, claim)) return path;
    await rm(path, { force: true });
  }
  return undefined;
}

/**
 * Keeps other runs out of a folder until the result is called. Each run leaves its claim first and looks for others
 * afterwards, so two can never both get in. Two that see each other step back, and try again at random moments.
 */
export async function lock(folder: string): Promise<() => Promise<void>> {
  const own = join(folder, `.artrip-${machine()}-${process.pid}-${randomBytes(4).toString("hex")}.lock`);
  const touch = () => utimes(own, new Date(), new Date()).catch(() => undefined);
  for (let tries = 1; ; tries++) {
    await writeFile(own, "", { flag: "wx" });
    await touch();
    const rival = await rivalIn(folder, own);
    if (!rival) break;
    await rm(own);
    if (tries === TRIES) {
      throw conflict(
        `Another run is using ${folder}. Wait for it, or choose another --out. If none is running, delete ${rival}.`,
        "out",
      );
    }
    await sleep(20 * Math.random());
  }
  const heartbeat = setInterval(touch, HEARTBEAT_MS).unref();
  return () => {
    clearInterval(heartbeat);
    return rm(own, { force: true });
  };
}
