import { repeatRate } from "@artrip/core";
import { tooLarge } from "@artrip/core/internal";
import { repetitionProcessor } from "@artrip/penalties/transformers";
import type { Study, StudyPoint } from "./study";
import type { Decoding, LanguageModel } from "./text-model";

/** Repeats are counted in runs of this many words, which means the same whatever the size of a token. */
const RUN = 4;

const ours = (options: object): Decoding => ({ logits_processor: [repetitionProcessor(options)] });

/** Each mechanism's strengths, from weak to strong, and how to decode at one. */
const SWEEPS: Record<string, [strengths: (number | undefined)[], (strength: number) => Decoding]> = {
  plain: [[undefined], () => ({})],
  "phrase penalty": [[0.5, 1, 2], (strength) => ours({ strength })],
  "DRY's curve": [[0.5, 1], (strength) => ours({ strength, dry: {} })],
  frequency: [[0.3, 0.6], (frequency) => ours({ phrases: false, frequency })],
  presence: [[1, 2], (presence) => ours({ phrases: false, presence })],
  "n-gram ban": [[8, 4], (ngram) => ours({ phrases: false, ngram })],
  "library's repetition_penalty": [[1.1, 1.2], (penalty) => ({ repetition_penalty: penalty })],
  "library's no_repeat_ngram_size": [[8, 4], (size) => ({ no_repeat_ngram_size: size })],
};

/** In lower case. The last is dropped, because the limit on tokens may have cut it short. */
export function wordsOf(text: string): string[] {
  const segments = new Intl.Segmenter("en", { granularity: "word" }).segment(text.toLowerCase());
  return [...segments].flatMap(({ segment, isWordLike }) => (isWordLike ? [segment] : [])).slice(0, -1);
}

/** What one mechanism wrote at one strength, after each prompt. */
export interface Writing extends Pick<StudyPoint, "mechanism" | "strength"> {
  texts: string[];
}

interface Task {
  title: string;
  prompts: string[];
  reference?: string[];
  tokens: number;
  onProgress?(done: number, total: number): void;
}

function encodePrompts(model: LanguageModel, { prompts, tokens }: Task): number[][] {
  return prompts.map((prompt, index) => {
    const ids = model.encode(prompt);
    if (ids.length + tokens <= model.context) return ids;
    throw tooLarge(
      `Prompt ${index + 1} has ${ids.length} tokens. With ${tokens} more, that is past the model's limit of ${model.context}. ` +
        "Shorten it, or lower --tokens.",
      "tokens",
    );
  });
}

/** Has the model continue each prompt under each mechanism, and scores what it wrote. */
export async function benchText(
  model: LanguageModel,
  task: Task,
): Promise<{ study: Study; writings: Writing[] }> {
  const { title, reference, tokens, onProgress } = task;
  const prompts = encodePrompts(model, task);
  const known = new Set(reference?.flatMap(wordsOf));
  const runs = Object.entries(SWEEPS).flatMap(([mechanism, [strengths, decodingAt]]) =>
    strengths.map((strength) => ({ mechanism, strength, decoding: decodingAt(strength ?? 0) })),
  );

  const points: StudyPoint[] = [];
  const writings: Writing[] = [];
  for (const { decoding, ...name } of runs) {
    const texts: string[] = [];
    let [surprise, count] = [0, 0];
    for (const prompt of prompts) {
      onProgress?.(points.length * prompts.length + texts.length, runs.length * prompts.length);
      const written = await model.write(prompt, tokens, decoding);
      surprise += await model.surprise(prompt, written);
      count += written.length;
      texts.push(model.decode(written));
    }
    const words = texts.map(wordsOf);
    const unknown = words.flat().filter((word) => !known.has(word)).length / (words.flat().length || 1);
    const values = { loss: surprise / count, ...(reference && { unknown }) };
    points.push({ ...name, repeats: repeatRate(words, { n: RUN }), values });
    writings.push({ ...name, texts });
  }

  onProgress?.(runs.length * prompts.length, runs.length * prompts.length);

  // A longer text has more to repeat, so the real ones are cut to the same length.
  const real = reference?.map((text) => wordsOf(model.decode(model.encode(text).slice(0, tokens))));
  const study: Study = {
    title,
    notes: [
      `The model continues ${prompts.length} prompts greedily, for up to ${tokens} tokens. The library is transformers.js.`,
      `Repeats are the share of runs of ${RUN} words that came earlier in the same text.`,
      "Loss is the plain model's surprise at each written token, in nats. It rises as a mechanism forces unlikely tokens.",
      ...(reference
        ? ["Unknown words are those that the real texts lack. Some are rare, and some are not words."]
        : []),
      "The strength of an n-gram ban is its n. No figure sees a loop that changes a word each time, so read the texts too.",
    ],
    repeatsLabel: `Repeated ${RUN}-grams`,
    repeatsScale: "sqrt",
    dataRepeats: real && repeatRate(real, { n: RUN }),
    measures: [
      { key: "loss", label: "Loss" },
      ...(reference ? [{ key: "unknown", label: "Unknown words", isShare: true }] : []),
    ],
    points,
  };
  return { study, writings };
}
