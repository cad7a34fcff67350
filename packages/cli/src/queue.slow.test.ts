// Servers and workers that are not as they should be. Interruptions have a file of their own.

import { once } from "node:events";
import { cpSync, mkdirSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { beforeAll, describe, expect, test } from "vitest";
import { SAMPLE_FLAGS } from "#test/cities";
import { artrip, ROOT, scratch } from "#test/files";
import { eventually, freePort, run, start, startArtrip } from "#test/processes";
import { PASSWORD, serveQueue } from "#test/queue";

const startBench = (queue, folds = "2") =>
  startArtrip([
    "bench",
    ...SAMPLE_FLAGS,
    "--methods",
    "popularity",
    "--folds",
    folds,
    "--seeds",
    "1",
    "--out",
    scratch(),
    ...queue,
  ]);
const startWorker = (queue, ...flags) => startArtrip(["worker", ...queue, "--jobs", "1", ...flags]);
const untilJobs = (server, command, count) =>
  eventually(() => expect(server.ask(command)).toBe(String(count)));
const WAITING = "llen bull:{artrip}:wait";

test("a server that is full is refused at once", async () => {
  const bench = startBench((await serveQueue({ flags: ["--maxmemory", "1"] })).queue);
  expect([await bench.exited, bench.output]).toEqual([2, expect.stringContaining("raise its maxmemory")]);
});

test("a server that fills up during a run stops it", async () => {
  const server = await serveQueue();
  const bench = startBench(server.queue);
  await untilJobs(server, WAITING, 2);
  server.ask("config set maxmemory 1");
  expect([await bench.exited, bench.output]).toEqual([1, expect.stringContaining("refuses writes")]);
});

test("a server in cluster mode runs a bench", async () => {
  const server = await serveQueue({
    flags: ["--cluster-enabled", "yes", "--cluster-port", String(await freePort())],
  });
  server.ask("cluster addslotsrange 0 16383");
  await eventually(() => expect(server.ask("cluster info")).toContain("cluster_state:ok"));
  const worker = startWorker(server.queue);
  expect(await startBench(server.queue).exited).toBe(0);
  await worker.kill();
});

test("jobs that an unsuitable worker failed are run the next time", async () => {
  const server = await serveQueue();
  const stopped = startBench(server.queue);
  await untilJobs(server, WAITING, 2);
  await stopped.kill();
  const unsuitable = startWorker(server.queue, "--backend", "cpu");
  await untilJobs(server, "zcard bull:{artrip}:failed", 2);
  await unsuitable.kill();
  const worker = startWorker(server.queue);
  expect(await startBench(server.queue).exited).toBe(0);
  await worker.kill();
});

test("jobs that wait are sent only once", async () => {
  const server = await serveQueue();
  const bench = startBench(server.queue, "20");
  await untilJobs(server, WAITING, 20);
  const received = () => Number(/total_net_input_bytes:(\d+)/.exec(server.ask("info stats"))[1]);
  const [before, oneJob] = [
    received(),
    Number(server.ask(`hstrlen bull:{artrip}:${server.ask("lindex bull:{artrip}:wait 0")} data`)),
  ];
  await sleep(4500);
  expect(received() - before).toBeLessThan(20 * oneJob);
  await bench.kill();
});

test("a database that does not exist is refused", async () => {
  const { url } = await serveQueue();
  expect(artrip(["worker", "--queue", `${url}/99`])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("DB index is out of range"),
  });
});

test("a bare % in a password is refused in words", async () =>
  expect(artrip(["worker", "--queue", `redis://:100%@127.0.0.1:${await freePort()}`])).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/^error: .*% as %25.*\n$/),
  }));

test("REDISS:// begins with a TLS greeting that names the server, and no password", async () => {
  const listener = createServer().listen(0, "localhost");
  await once(listener, "listening");
  const worker = startWorker(["--queue", `REDISS://:${PASSWORD}@localhost:${listener.address().port}`]);
  const [socket] = await once(listener, "connection");
  const [greeting] = await once(socket, "data");
  socket.destroy();
  listener.close();
  expect([
    greeting[0],
    greeting.includes("localhost"),
    greeting.includes(PASSWORD),
    await worker.exited,
  ]).toEqual([0x16, true, false, 2]);
});

test.runIf(process.arch === "x64")("FMA is not claimed where the processor's is turned off", () => {
  const code = 'console.log((await (await import("@artrip/bench/backends")).useBackend("simd")).fma)';
  const args = ["--no-enable-fma3", "--input-type=module", "--eval", code];
  expect(run(process.execPath, args, { cwd: join(ROOT, "packages/cli") }).stdout).toBe("false\n");
});

describe("the bundle that git installs", () => {
  const copy = scratch();
  const link = (from, name) =>
    symlinkSync(join(ROOT, from, "node_modules", name), join(copy, "node_modules", name));
  const startBundled = (queue) =>
    start(process.execPath, [join(copy, "dist/artrip.js"), "worker", "--jobs", "1", ...queue], {
      env: { ...process.env, NODE_PATH: "" },
    });
  beforeAll(() => {
    for (const name of ["packages", "scripts", "package.json", "tsconfig.json", "tsconfig.base.json"])
      cpSync(join(ROOT, name), join(copy, name), {
        recursive: true,
        filter: (path) => !/[/\\](node_modules|dist)$/.test(path),
      });
    mkdirSync(join(copy, "node_modules"));
    for (const name of readdirSync(join(ROOT, "node_modules")))
      if (!/^(\.|bullmq$|ioredis$)/.test(name)) link(".", name);
    run(process.execPath, ["scripts/bundle.mjs"], { cwd: copy });
  });

  test("says what to install for a queue, and then works for a clone's bench", async () => {
    const { queue } = await serveQueue();
    const bare = startBundled(queue);
    expect([await bare.exited, bare.output]).toEqual([
      2,
      expect.stringContaining("npm install bullmq ioredis"),
    ]);
    for (const name of ["bullmq", "ioredis"]) link("packages/bench", name);
    await startBundled(queue).says(/Waiting for jobs/);
    const bench = startBench(queue);
    expect(await bench.exited, bench.output).toBe(0);
  });

  test.each([
    [join(ROOT, "packages/nn"), /Google LLC.*Apache License\s+Version 2.0, January 2004/s],
    [
      join(ROOT, "packages/backend-simd"),
      /contributions to AssemblyScript.*Apache License\s+Version 2.0, January 2004/s,
    ],
    [copy, /contributions to AssemblyScript.*Google LLC.*END OF TERMS/s],
  ])("ships the licence of the code that it borrows, as the packages do (%#)", (folder, terms) =>
    expect(readFileSync(join(folder, "dist/THIRD_PARTY_LICENSES.txt"), "utf8")).toMatch(terms),
  );
});
