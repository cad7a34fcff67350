import { setTimeout as sleep } from "node:timers/promises";
import type { BackendInfo } from "../backends";
import type { CellResult } from "../job";
import { type Runner, RunnerError } from "../pool";
import { checksumOf } from "../version";
import { connect, dataKeyOf, type Message, probeWrite, QUEUE_NAME, refusalIn } from "./connection";
import { setupOf } from "./setup";

interface Order {
  id: string;
  message: Message;
  json: Uint8Array;
  resolve(cells: CellResult[]): void;
  reject(error: Error): void;
}

/** Only this many jobs are on the server at once, so a stopped run leaves few behind. */
const MOST_SENT = 500;
const POLL_MS = 200;
const CHECK_MS = 2000;
const LONGEST_OUTAGE_MS = 120_000;
const LONGEST_REFUSAL_MS = 5000;
const KEEP_SECONDS = 3600;

/** A server that is starting up or is busy says so, and that counts as an outage. */
const isRefusal = ({ name, message }: Error): boolean =>
  name === "ReplyError" && !/^(LOADING|BUSY|TRYAGAIN|CLUSTERDOWN)/.test(message);

/**
 * Sends jobs to a queue's workers. This side is the only record of what is owed: it keeps checking that the server
 * still has each unanswered job, and sends again those that it has lost.
 */
export async function queueRunner(
  url: string,
  { backend, plugins }: { backend: BackendInfo; plugins: readonly string[] },
  onNotice?: (message: string) => void,
): Promise<Runner> {
  const setup = setupOf(backend, plugins);
  const { redis, server, bullmq } = await connect(url);
  const retention = { age: KEEP_SECONDS };
  const queue = new bullmq.Queue<Message, CellResult[]>(QUEUE_NAME, {
    connection: redis,
    defaultJobOptions: { removeOnComplete: retention, removeOnFail: retention },
  });
  queue.on("error", () => undefined);
  if ((await queue.getWorkersCount().catch(() => 1)) === 0)
    onNotice?.(`No worker is at ${server} yet. Start one with: artrip worker --queue URL`);

  const unsent: Order[] = [];
  const sent = new Map<string, Order>();
  let [isOpen, lastSuccess, lastCheck] = [true, Date.now(), Date.now()];
  let refusal: Error | undefined;

  async function keepData(orders: Order[]): Promise<void> {
    for (const [data, json] of new Map(orders.map((order) => [order.message.job.data, order.json]))) {
      if (!(await redis.expire(dataKeyOf(data), KEEP_SECONDS)))
        await redis.set(dataKeyOf(data), Buffer.from(json), "EX", KEEP_SECONDS);
    }
  }
  const add = (orders: Order[]) =>
    queue.addBulk(orders.map(({ id, message }) => ({ name: "cells", data: message, opts: { jobId: id } })));

  async function collect(): Promise<void> {
    for (const id of await queue.getRanges(["completed", "failed"], 0, -1)) {
      const order = sent.get(id);
      const finished = order && (await queue.getJob(id));
      if (!order || !finished) continue;
      await finished.remove();
      sent.delete(id);
      if (finished.returnvalue) order.resolve(finished.returnvalue);
      else order.reject(new Error(finished.failedReason));
    }
  }

  async function sendFresh(): Promise<void> {
    const fresh = unsent.slice(0, MOST_SENT - sent.size);
    if (fresh.length === 0) return;
    // A job's id comes from its content, so a failure that an earlier run left would pass for this run's.
    const failed = new Set(await queue.getRanges(["failed"], 0, -1));
    for (const { id } of fresh) if (failed.has(id)) await queue.remove(id);
    await keepData(fresh);
    await add(fresh);
    for (const order of unsent.splice(0, fresh.length)) sent.set(order.id, order);
  }

  async function resendLost(): Promise<void> {
    // A server that has filled up since would leave the workers unable to answer, and say nothing here.
    await probeWrite(redis);
    const orders = [...sent.values()];
    await keepData(orders);
    const keys = orders.map(({ id }) => queue.toKey(id));
    if (keys.length === 0 || (await redis.exists(keys)) === keys.length) return;
    const held = await Promise.all(keys.map((key) => redis.exists(key)));
    await add(orders.filter((_, index) => !held[index]));
  }

  async function exchange(): Promise<void> {
    await collect();
    await sendFresh();
    if (Date.now() - lastCheck > CHECK_MS) {
      await resendLost();
      lastCheck = Date.now();
    }
    [lastSuccess, refusal] = [Date.now(), undefined];
  }

  async function poll(): Promise<void> {
    while (isOpen) {
      await sleep(0);
      // A failed exchange is made good by the next.
      await exchange().catch((error: Error) => {
        refusal = isRefusal(error) ? error : undefined;
      });
      await sleep(POLL_MS, undefined, { ref: false });
    }
  }
  void poll();
  const watchdog = setInterval(() => {
    if (Date.now() - lastSuccess < (refusal ? LONGEST_REFUSAL_MS : LONGEST_OUTAGE_MS)) return;
    const problem = refusal
      ? `refuses writes: ${refusalIn(refusal)}`
      : "has been out of reach for two minutes";
    const error = new RunnerError(`The queue at ${server} ${problem}. Run the same command again to resume.`);
    for (const order of [...sent.values(), ...unsent]) order.reject(error);
  }, CHECK_MS / 2);

  return {
    run: (job, json) =>
      new Promise((resolve, reject) => {
        const message = { job, setup };
        unsent.push({
          id: `job-${checksumOf(JSON.stringify(message)).slice(0, 32)}`,
          message,
          json,
          resolve,
          reject,
        });
      }),
    async close() {
      isOpen = false;
      clearInterval(watchdog);
      redis.disconnect();
    },
  };
}
