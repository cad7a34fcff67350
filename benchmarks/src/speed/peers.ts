import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";

/** What a measurement runs on: so many cores, or the GPU. One core is timed by its CPU time, and the rest by the clock. */
export type Hardware = number | "gpu";

/** Runs a program, on its cores alone where Linux can arrange that, and returns the JSON of its last line, or why it failed. */
export function jsonFrom<Result>(
  program: string,
  args: string[],
  options: { hardware?: Hardware; timeout?: number; data?: string },
): Result | string {
  const { hardware } = options;
  const cores = typeof hardware === "number" ? ["-c", `0-${hardware - 1}`] : undefined;
  const canPin = cores && spawnSync("taskset", [...cores, "true"]).status === 0;
  const [file, ...rest] = [...(canPin ? ["taskset", ...cores] : []), program, ...args];
  const env = {
    ...process.env,
    ...(options.data && { ARTRIP_DATA: options.data }),
    ARTRIP_HARDWARE: String(hardware ?? ""),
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
export function runPeer<Result>(
  script: string,
  args: (string | number)[],
  hardware: Hardware,
  data?: string,
): Result | string {
  const path = fileURLToPath(new URL(`../peers/${script}`, import.meta.url));
  return jsonFrom(process.env.ARTRIP_PYTHON ?? "python3", [path, ...args.map(String)], {
    hardware,
    data,
  });
}
