import { spawnSync } from "node:child_process";
import { scratch } from "./files";
import { freePort, run, start } from "./processes";

export const PASSWORD = "hunter2secret";
const NAME =
  ["valkey", "redis"].find((name) => spawnSync(`${name}-server`, ["--version"]).status === 0) ?? "redis";

/** Starts a server on the loopback address. It saves nothing, so a restart loses every job. */
export async function serveQueue({ port, flags = [] } = {}) {
  port ??= await freePort();
  const args = [
    "--port",
    String(port),
    "--bind",
    "127.0.0.1",
    "--save",
    "",
    "--requirepass",
    PASSWORD,
    ...flags,
  ];
  const server = start(`${NAME}-server`, args, { cwd: scratch() });
  await server.says(/Ready to accept/);
  const url = `redis://:${PASSWORD}@127.0.0.1:${port}`;
  const ask = (line) =>
    run(`${NAME}-cli`, [
      "-h",
      "127.0.0.1",
      "-p",
      String(port),
      "-a",
      PASSWORD,
      ...line.split(" "),
    ]).stdout.trim();
  return { ...server, port, url, queue: ["--queue", url], ask };
}
