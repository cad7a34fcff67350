import { setTimeout as sleep } from "node:timers/promises";
import { Queue } from "bullmq";
import type { Cell } from "../job";
import { type Runner, RunnerError } from "../pool";
import { checksumOf, type Environment } from "../version";
import { connect, dataKeyOf, type Message, QUEUE_NAME } from "./connection";

interface Order {
  id: string;
  message: Message;
  json: Uint8Array;
  resolve(cells: Cell[]): void;
  reject(error: Error): void;
}

/** Only this many jobs are on the server at once, so a stopped run leaves few behind. */
const MOST_SENT = 500;
const POLL_MS = 200;
const RESEND_MS = 2000;
const LONGEST_OUTAGE_MS = 120_000;
const KEEP_SECONDS = 3600;

/**
 * Sends jobs to a queue's workers. This side is the only record of what is owed: it sends unanswered jobs again and
 * again under ids made from their content, which the server ignores unless it has lost them.
 */
export async function queueRunner(
  url: string,
  environment: Environment,
  onNotice?: (message: string) => void,
): Promise<Runner> {
  const { redis, server } = await connect(url);
  const retention = { age: KEEP_SECONDS };
  const queue = new Queue<Message, Cell[]>(QUEUE_NAME, {
    connection: redis,
    defaultJobOptions: { removeOnComplete: retention, removeOnFail: retention },
  });
  queue.on("error", () => undefined);
  if ((await queue.getWorkersCount().catch(() => 1)) === 0)
    onNotice?.(`No worker is at ${server} yet. Start one with: artrip worker --queue URL`);

  const unsent: Order[] = [];
  const sent = new Map<string, Order>();
  let [isOpen, lastContact, lastResend] = [true, Date.now(), Date.now()];

  async function send(orders: Order[]): Promise<void> {
    for (const [data, json] of new Map(orders.map((order) => [order.message.job.data, order.json]))) {
      if (!(await redis.expire(dataKeyOf(data), KEEP_SECONDS)))
        await redis.set(dataKeyOf(data), Buffer.from(json), "EX", KEEP_SECONDS);
    }
    await queue.addBulk(
      orders.map(({ id, message }) => ({ name: "cells", data: message, opts: { jobId: id } })),
    );
  }

  async function exchange(): Promise<void> {
    for (const finished of await queue.getJobs(["completed", "failed"])) {
      const order = sent.get(finished?.id ?? "");
      if (!order) continue;
      await finished.remove();
      sent.delete(order.id);
      if (finished.returnvalue) order.resolve(finished.returnvalue);
      else order.reject(new Error(finished.failedReason));
    }
    const fresh = unsent.splice(0, MOST_SENT - sent.size);
    for (const order of fresh) sent.set(order.id, order);
    const isDue = Date.now() - lastResend > RESEND_MS;
    if (isDue) lastResend = Date.now();
    await send(isDue ? [...sent.values()] : fresh);
    lastContact = Date.now();
  }

  async function poll(): Promise<void> {
    while (isOpen) {
      await sleep(0);
      // A failed exchange is made good by the next.
      await exchange().catch(() => undefined);
      await sleep(POLL_MS, undefined, { ref: false });
    }
  }
  void poll();
  const watchdog = setInterval(() => {
    if (Date.now() - lastContact < LONGEST_OUTAGE_MS) return;
    const error = new RunnerError(
      `The queue at ${server} has been out of reach for two minutes. Run the same command again to resume.`,
    );
    for (const order of [...sent.values(), ...unsent]) order.reject(error);
  }, RESEND_MS);

  return {
    run: (job, json) =>
      new Promise((resolve, reject) => {
        const message = { job, environment };
        unsent.push({ id: `job-${checksumOf(JSON.stringify(message))}`, message, json, resolve, reject });
      }),
    async close() {
      isOpen = false;
      clearInterval(watchdog);
      redis.disconnect();
    },
  };
}
