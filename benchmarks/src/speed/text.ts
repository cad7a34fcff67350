import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { adaptingProcessor } from "@artrip/adapting/transformers";
import { createRandom, type LogitsLike, type LogitsProcessor } from "@artrip/core";
import { median, sum } from "@artrip/core/internal";
import { writeWhole } from "@artrip/data/write";
import { repetitionProcessor } from "@artrip/penalties/transformers";
import type { Table } from "../borrowed";
import { inScratchFolder } from "../scratch";
import { jsonFrom } from "./peers";

const [VOCABULARY, HISTORY, CALLS] = [150_000, 2048, 300];

interface Case {
  processor: LogitsProcessor;
  /** The nearest of llama.cpp's samplers, as peers/llama_sampler.cpp names it. */
  sampler: string;
  logits: Float32Array;
  history: number[];
}

/** Tokens and probabilities follow Zipf's law, as words do. */
function cases(): Record<string, Case> {
  const random = createRandom(0);
  const byRank = random.shuffled(Array.from({ length: VOCABULARY }, (_, id) => id));
  const logits = new Float32Array(VOCABULARY);
  for (const [rank, id] of byRank.entries()) logits[id] = 15 - 1.5 * Math.log1p(rank);
  const flat = logits.map(() => 2 * random.normal());
  const history = Array.from(
    { length: HISTORY },
    () => byRank[Math.floor(VOCABULARY ** random.uniform()) - 1],
  );
  const loop = history.map((_, at) => history[at % 40]);

  const usual = { logits, history };
  const phrases = { ...usual, processor: repetitionProcessor(), sampler: "dry" };
  const topP = { ...usual, processor: adaptingProcessor({ topP: 0.95 }), sampler: "top-p" };
  const only = (options: object) => repetitionProcessor({ phrases: false, ...options });
  return {
    "Phrase penalty": phrases,
    "Phrase penalty, when the model is sure": { ...phrases, logits: logits.map((logit) => 8 * logit) },
    "Phrase penalty, in a loop": { ...phrases, history: loop },
    "Phrase penalty, DRY's curve": { ...phrases, processor: repetitionProcessor({ dry: {} }) },
    "Repetition penalty": { ...usual, processor: only({ penalty: 1.1 }), sampler: "repeat" },
    "Frequency and presence": {
      ...usual,
      processor: only({ frequency: 0.5, presence: 0.5 }),
      sampler: "counts",
    },
    "Top-p, peaked logits": topP,
    "Top-p, flat logits": { ...topP, logits: flat },
  };
}

/** It is copied as a tensor of transformers.js is. */
const tensorOf = (data: Float32Array): LogitsLike => ({
  dims: [1, data.length],
  data,
  clone: () => tensorOf(data.slice()),
});

/** The history grows as an answer does. Calls are timed in threes, since the default reads all logits at every third. */
function microsecondsOf({ processor, logits, history }: Case): number {
  const [ids, tensor] = [[] as bigint[], tensorOf(logits)];
  const times = history.map((id) => {
    ids.push(BigInt(id));
    const start = performance.now();
    processor([ids], tensor);
    return 1000 * (performance.now() - start);
  });
  const last = times.slice(-CALLS);
  return median(Array.from({ length: CALLS / 3 }, (_, at) => sum(last.slice(3 * at, 3 * at + 3)) / 3));
}

/** Builds the peer in `folder`, and returns what times it. Without llama.cpp it returns the reason. */
function llamaIn(folder: string): ((task: Case) => Promise<number | string>) | string {
  const prefix = process.env.ARTRIP_LLAMA;
  if (!prefix) return "set ARTRIP_LLAMA to a folder that holds its include/ and lib/";
  const source = fileURLToPath(new URL("../peers/llama_sampler.cpp", import.meta.url));
  const [program, lib] = [join(folder, "llama_sampler"), join(prefix, "lib")];
  const flags = ["-O3", `-I${join(prefix, "include")}`, `-L${lib}`, `-Wl,-rpath,${lib}`, "-lllama"];
  const { status, stderr, error } = spawnSync("c++", [source, "-o", program, ...flags], { encoding: "utf8" });
  if (status !== 0) return error?.message ?? stderr.trim().split("\n")[0];
  return async ({ sampler, logits, history }) => {
    const files = [join(folder, "logits"), join(folder, "history")];
    await writeWhole(files[0], logits.join(" "));
    await writeWhole(files[1], history.join(" "));
    return jsonFrom<number>(program, [sampler, ...files], {});
  };
}

/** The decoding rules' time for one token, beside llama.cpp's on the same logits and history. */
export function decodingSpeed(): Promise<Table[]> {
  return inScratchFolder(async (folder) => {
    const llama = llamaIn(folder);
    const body: string[][] = [];
    const notes = new Set([
      `${VOCABULARY} ids and ${HISTORY} of history. Each figure is a median over about ${CALLS} calls, after a warm-up.`,
      "Ours is through the transformers.js adapter, with its copy of the logits. llama.cpp's includes filling its array.",
    ]);
    for (const [name, task] of Object.entries(cases())) {
      const ours = microsecondsOf(task);
      const theirs = typeof llama === "string" ? llama : await llama(task);
      if (typeof theirs === "string") notes.add(`llama.cpp was not timed: ${theirs}.`);
      const beside =
        typeof theirs === "string" ? ["-", "-"] : [theirs.toFixed(0), `${(theirs / ours).toFixed(1)}×`];
      body.push([name, ours.toFixed(0), ...beside]);
    }
    return [
      {
        title: "Decoding a token, µs",
        notes: [...notes],
        head: ["Rule", "Ours", "llama.cpp", "Speed"],
        body,
      },
    ];
  });
}
