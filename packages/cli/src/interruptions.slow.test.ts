import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import { SAMPLE_FLAGS } from "#test/cities";
import { artrip, ROOT, scratch } from "#test/files";
import { eventually, freePort, startArtrip } from "#test/processes";
import { PASSWORD, serveQueue } from "#test/queue";

const GRID = [
  "bench",
  ...SAMPLE_FLAGS,
  "--methods",
  "base,a,rnn,route",
  "--folds",
  "4",
  "--seeds",
  "3",
  "--epochs",
  "150",
];
const CELLS = 4 * 4 * 3;

const predictionsIn = (out) => readFileSync(join(out, "predictions.csv"), "utf8");
const cellsIn = (out) =>
  existsSync(join(out, "cells"))
    ? readdirSync(join(out, "cells")).filter((name) => name.endsWith(".txt")).length
    : 0;
const untilCells = (out, count) => eventually(() => expect(cellsIn(out)).toBeGreaterThanOrEqual(count));

const local = scratch();
beforeAll(() => expect(artrip([...GRID, "--out", local]).status).toBe(0));

test("a grid killed halfway resumes to the same predictions", async () => {
  const out = scratch();
  const bench = startArtrip([...GRID, "--out", out]);
  await untilCells(out, CELLS / 2);
  await bench.kill();
  const stored = cellsIn(out);
  expect(stored).toBeLessThan(CELLS);
  expect(artrip([...GRID, "--out", out]).stderr).toContain(`${CELLS} cells, ${stored} of them stored`);
  expect(predictionsIn(out)).toBe(predictionsIn(local));
});

test("killing train leaves the earlier model", async () => {
  const earlier = readFileSync(join(ROOT, "test/fixtures/format-1-route.model"), "utf8");
  const cwd = scratch({ model: earlier });
  const train = startArtrip(
    ["train", ...SAMPLE_FLAGS, "--out", "model", "--method", "rnn", "--epochs", "1000000"],
    { cwd },
  );
  await train.says(/epochs/);
  await train.kill();
  expect(readdirSync(cwd).map((name) => readFileSync(join(cwd, name), "utf8"))).toEqual([earlier]);
});

describe("through a queue", () => {
  const startWorker = (queue, ...flags) =>
    startArtrip(["worker", ...queue, "--jobs", "1", "--lock-seconds", "1", ...flags]);

  test("a killed worker and a restarted server change nothing", async () => {
    const [server, out] = [await serveQueue(), scratch()];
    const workers = [startWorker(server.queue), startWorker(server.queue)];
    const bench = startArtrip([...GRID, "--out", out, ...server.queue]);
    await untilCells(out, 4);
    await workers[0].says(/Running [^r].*\n$/);
    await workers[0].kill();
    await untilCells(out, CELLS / 2);
    await server.kill();
    expect(cellsIn(out)).toBeLessThan(CELLS);
    await serveQueue({ port: server.port });
    expect(await bench.exited).toBe(0);
    expect([cellsIn(out), predictionsIn(out)]).toEqual([CELLS, predictionsIn(local)]);
    workers[1].child.kill("SIGTERM");
    expect(await workers[1].exited).toBe(0);
    expect(
      [bench, ...workers].map(({ output }) => output).join() + readFileSync(join(out, "results.json")),
    ).not.toContain(PASSWORD);
  });

  const BUSY = `const recommend = (queries) => queries.map(({ start, end, length }) => ({ stops: [...Array(length - 1).fill(start), end] }));
    export const methods = { busy: () => ({ async fit() { for (const end = Date.now() + 3000; Date.now() < end; ); return { recommend, dispose() {} }; } }) };`;
  const plugin = ["--plugin", join(scratch({ "busy.mjs": BUSY }), "busy.mjs")];
  const busyGrid = (queue) =>
    startArtrip([
      "bench",
      ...SAMPLE_FLAGS,
      ...plugin,
      "--methods",
      "busy",
      "--folds",
      "2",
      "--seeds",
      "1",
      "--out",
      scratch(),
      ...queue,
    ]);

  test("a job that blocks for longer than its lock runs once", async () => {
    const { queue } = await serveQueue();
    const workers = [startWorker(queue, ...plugin), startWorker(queue, ...plugin)];
    expect(await busyGrid(queue).exited).toBe(0);
    expect(
      workers
        .map(({ output }) => output)
        .join()
        .match(/Running busy/g),
    ).toHaveLength(2);
  });

  test("a worker without the plug-in refuses the job", async () => {
    const { queue } = await serveQueue();
    startWorker(queue);
    const bench = busyGrid(queue);
    expect([await bench.exited, bench.output]).toEqual([
      1,
      expect.stringContaining("A worker refused this job"),
    ]);
  });

  test("a server that is absent, or wants another password, is a clear error", async () => {
    for (const port of [await freePort(), (await serveQueue()).port]) {
      for (const command of [GRID, ["worker"]]) {
        const { status, stderr } = artrip([
          ...command,
          "--queue",
          `redis://:wrong-${PASSWORD}@127.0.0.1:${port}`,
        ]);
        expect([status, stderr]).toEqual([
          2,
          expect.stringContaining(`Cannot use the queue at redis://127.0.0.1:${port}`),
        ]);
        expect(stderr).not.toContain(PASSWORD);
      }
    }
  });
});
