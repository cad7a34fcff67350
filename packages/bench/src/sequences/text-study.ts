import { repeatRate } from "@artrip/core";
import { groupedBy, sum, tooLarge } from "@artrip/core/internal";
import type { Prompt } from "@artrip/data";
import { findLoop } from "@artrip/penalties/stream";
import { repetitionProcessor } from "@artrip/penalties/transformers";
import { nameOf, type Study, type StudyPoint } from "./study-data";
import { isRight, LOOP_DEFINITION, loops, wordsOf } from "./text-judge";
import { transformers } from "./text-library";
import type { LanguageModel, Output, Processor } from "./text-model";

/** Repeats are counted in runs of this many words, which means the same whatever the size of a token. */
const RUN = 4;

const KEY: Study["key"] = [
  ["Loops", "Of the texts that loop with no penalty, the share that still do."],
  ["Broken answers", "Of the answers that are right with no penalty, the share that are now wrong."],
  [
    "Loss",
    "The plain model's surprise at each written token, in nats. It rises as a rule forces unlikely tokens.",
  ],
  ["Unknown words", "Words that the real texts lack. Some are rare, and some are not words."],
  [
    `Repeated ${RUN}-grams`,
    `Runs of ${RUN} words that came earlier in the same text. Some right answers have many.`,
  ],
  ["repetition_penalty, no_repeat_ngram_size", "The two options of transformers.js."],
  ["DRY", "llama.cpp's rule with its usual settings, as repetitionProcessor({ dry }) computes it."],
];

/** One way to decode. */
export interface Setting extends Pick<StudyPoint, "mechanism" | "strength"> {
  processor?: Processor;
}

/** No penalty, ours, and the peers at their usual settings. */
export function settingsFor(model: LanguageModel): Setting[] {
  const { RepetitionPenaltyLogitsProcessor, NoRepeatNGramLogitsProcessor } = transformers();
  // As in llama.cpp, any token that holds one of these ends a phrase.
  const breakers = model.vocabulary().flatMap((text, id) => (/[\n:"*]/.test(text) ? [id] : []));
  return [
    { mechanism: "no penalty" },
    { mechanism: "repetitionProcessor", processor: repetitionProcessor() },
    { mechanism: "repetition_penalty", strength: 1.1, processor: new RepetitionPenaltyLogitsProcessor(1.1) },
    { mechanism: "no_repeat_ngram_size", strength: 4, processor: new NoRepeatNGramLogitsProcessor(4) },
    { mechanism: "DRY", strength: 0.8, processor: repetitionProcessor({ dry: {}, breakers }) },
  ];
}

/** What was written after one prompt, and the verdicts on it. */
export interface Writing extends Output {
  text: string;
  loops: boolean;
  right: boolean;
}

interface Task {
  title: string;
  prompts: Prompt[];
  /** The first has no penalty. */
  settings: Setting[];
  reference?: string[];
  tokens: number;
  onProgress?(done: number, total: number): void;
}

/** A base model never ends, so an answer that the prompt has begun gets little more than it needs. */
function limitOf(model: LanguageModel, { messages, answer }: Prompt, tokens: number): number {
  if (!answer || messages?.at(-1)?.role !== "assistant") return tokens;
  return Math.min(tokens, 32 * Math.ceil((1.2 * model.encode(answer.join("\n")).length + 6) / 32));
}

/** The indices of prompts that are written together, and how many tokens they get. */
function batchesOf(model: LanguageModel, { prompts, tokens }: Task): { indices: number[]; limit: number }[] {
  const limits = prompts.map((prompt, index) => {
    const [limit, room] = [limitOf(model, prompt, tokens), model.roomAfter(prompt)];
    if (limit <= room) return limit;
    throw tooLarge(
      `After prompt ${index + 1} the model has room for ${Math.max(0, room)} tokens, not ${limit}. Shorten it, or lower --tokens.`,
      "tokens",
    );
  });
  return groupedBy([...limits.keys()], (index) => limits[index]).flatMap((alike) => {
    const [limit, count] = [limits[alike[0]], Math.ceil(alike.length / model.batchSize)];
    const edge = (at: number) => Math.floor((at * alike.length) / count);
    return Array.from({ length: count }, (_, at) => ({
      indices: alike.slice(edge(at), edge(at + 1)),
      limit,
    }));
  });
}

/** The writings of each setting, after each prompt. */
async function writeAll(model: LanguageModel, task: Task): Promise<Writing[][]> {
  const { prompts, settings, onProgress } = task;
  const writings = settings.map((): Writing[] => []);
  let done = 0;
  for (const { indices, limit } of batchesOf(model, task)) {
    const batch = indices.map((index) => prompts[index]);
    for (const [at, { processor }] of settings.entries()) {
      onProgress?.(done, settings.length * prompts.length);
      for (const [row, output] of (await model.write(batch, limit, processor)).entries()) {
        const text = model.decode(output.ids);
        const verdicts = {
          loops: loops(batch[row], text, output.ids, output.ended),
          right: isRight(batch[row], text),
        };
        writings[at][indices[row]] = { ...output, text, ...verdicts };
      }
      done += batch.length;
    }
  }
  onProgress?.(done, done);
  return writings;
}

/** The last is dropped, because the limit on tokens may have cut it short. */
const wholeWordsOf = (text: string): string[] => wordsOf(text).slice(0, -1);

/** Has the model write after each prompt under each setting, and scores what it wrote. */
export async function benchText(
  model: LanguageModel,
  task: Task,
): Promise<{ study: Study; writings: Writing[][] }> {
  const { title, prompts, settings, reference, tokens } = task;
  const writings = await writeAll(model, task);
  const [plain] = writings;
  const count = (list: Writing[], test: (writing: Writing, at: number) => boolean) =>
    list.filter(test).length;
  const [looped, right] = [count(plain, ({ loops }) => loops), count(plain, ({ right }) => right)];
  const known = new Set(reference?.flatMap(wordsOf));

  const points = settings.map(({ mechanism, strength }, at): StudyPoint => {
    const written = writings[at];
    const words = written.map(({ text }) => wholeWordsOf(text));
    const values = {
      ...(looped > 0 && {
        loops: count(written, ({ loops }, index) => plain[index].loops && loops) / looped,
      }),
      ...(right > 0 && {
        broken: count(written, ({ right }, index) => plain[index].right && !right) / right,
      }),
      loss: sum(written.map(({ surprise }) => surprise)) / sum(written.map(({ ids }) => ids.length)),
      ...(reference && {
        unknown: words.flat().filter((word) => !known.has(word)).length / (words.flat().length || 1),
      }),
    };
    return { mechanism, strength, repeats: repeatRate(words, { n: RUN }), values };
  });

  // A longer text has more to repeat, so the real ones are cut to the same length.
  const real = reference?.map((text) => wholeWordsOf(model.decode(model.encode(text).slice(0, tokens))));
  const answers = prompts.filter(({ answer }) => answer).length;
  const failures = (point: StudyPoint) =>
    `${nameOf(point)} leaves ${Math.round((point.values.loops ?? 0) * looped)} of those loops` +
    (right > 0 ? `, and breaks ${Math.round(point.values.broken * right)} of those answers.` : ".");
  const alarms = (looping: boolean) =>
    count(plain, ({ loops, text }) => loops === looping && Boolean(findLoop(text)));
  const study: Study = {
    title,
    findings: [
      `With no penalty, ${looped} of ${prompts.length} texts loop` +
        (answers > 0 ? `, and ${right} of ${answers} answers that can be checked are right.` : "."),
      ...points.slice(1).map(failures),
      `From the text alone, findLoop sees ${alarms(true)} of those loops, and raises ${alarms(false)} alarms on the other texts.`,
    ],
    notes: [
      `The model writes greedily, for up to ${tokens} tokens, through transformers.js.`,
      LOOP_DEFINITION,
    ],
    key: KEY,
    repeatsLabel: `Repeated ${RUN}-grams`,
    repeatsScale: "sqrt",
    dataRepeats: real && repeatRate(real, { n: RUN }),
    measures: [
      { key: "loops", label: "Loops", isShare: true },
      { key: "broken", label: "Broken answers", isShare: true },
      { key: "loss", label: "Loss" },
      { key: "unknown", label: "Unknown words", isShare: true },
    ].filter(({ key }) => key in points[0].values),
    points,
  };
  return { study, writings };
}
