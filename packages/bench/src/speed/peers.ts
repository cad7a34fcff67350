import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";

/** Runs a program on one core where Linux can arrange that, and returns the JSON of its last line, or why it failed. */
export function jsonFrom<Result>(
  program: string,
  args: string[],
  options: { oneCore: boolean; timeout?: number; data?: string },
): Result | string {
  const canPin = options.oneCore && spawnSync("taskset", ["-c", "0", "true"]).status === 0;
  const [file, ...rest] = [...(canPin ? ["taskset", "-c", "0"] : []), program, ...args];
  const env = {
    ...process.env,
    ...(options.data && { ARTRIP_DATA: options.data }),
    PYTHONDONTWRITEBYTECODE: "1",
    TF_NUM_INTRAOP_THREADS: "1",
    TF_NUM_INTEROP_THREADS: "1",
  };
  const { status, stdout, stderr, error } = spawnSync(file, rest, {
    encoding: "utf8",
    env,
    timeout: options.timeout,
  });
  if (status !== 0) return error?.message ?? stderr.trim().split("\n").at(-1) ?? "it failed";
  return JSON.parse(stdout.trim().split("\n").at(-1) as string);
}

/** A script of peers/, run by `ARTRIP_PYTHON` or else `python3`. It finds its city in the folder `data`. */
export function runPeer<Result>(script: string, args: (string | number)[], data?: string): Result | string {
  const path = fileURLToPath(new URL(`../peers/${script}`, import.meta.url));
  return jsonFrom(process.env.ARTRIP_PYTHON ?? "python3", [path, ...args.map(String)], {
    oneCore: true,
    data,
  });
}
