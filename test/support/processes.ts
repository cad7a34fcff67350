import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { afterAll, expect, vi } from "vitest";
import { ARTRIP } from "./files";

const children = [];
afterAll(() => {
  for (const child of children) child.kill("SIGKILL");
});

/** Starts a program that is killed, at the latest, when the test file ends. */
export function start(program, args, options = {}) {
  const child = spawn(program, args, options);
  children.push(child);
  const running = { child, output: "", exited: once(child, "close").then(([status]) => status) };
  for (const stream of [child.stdout, child.stderr]) {
    stream.on("data", (chunk) => {
      running.output += chunk;
    });
  }
  running.says = (pattern) => eventually(() => expect(running.output).toMatch(pattern));
  running.kill = () => child.kill("SIGKILL") && running.exited;
  return running;
}

export const startArtrip = (args, options) => start(process.execPath, [ARTRIP, ...args], options);
export const eventually = (check) => vi.waitFor(check, { timeout: 90_000, interval: 20 });

/** Runs a program to its end, and fails with all that it printed unless it succeeds. */
export function run(program, args, options = {}) {
  const { status, stdout, stderr, error } = spawnSync(program, args, {
    encoding: "utf8",
    maxBuffer: 2 ** 28,
    ...options,
  });
  expect(status, `${program} ${args.join(" ")}\n${error ?? ""}${stdout}${stderr}`).toBe(0);
  return { stdout, stderr };
}

export async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}
