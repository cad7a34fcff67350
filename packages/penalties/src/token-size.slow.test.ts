// The default strength was not chosen on these models, whose tokens are as small and as large as tokens get.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { repeatRate } from "@artrip/core";
import { penalizePhrases } from "@artrip/penalties/plain";
import { expect, test } from "vitest";
import { hasData } from "#test/files";

const read = (name) =>
  JSON.parse(readFileSync(join(process.env.ARTRIP_DATA, "../stories260k", name), "utf8"));
const wordsOf = (text) => text.toLowerCase().match(/[a-z']+/g);

/** Log-probabilities from counts after the last `order` ids, backing off as Witten and Bell do. */
function countingModel(ids, size, order) {
  const followers = new Map();
  const contextsAt = (list, end) =>
    Array.from({ length: Math.min(order, end) + 1 }, (_, length) => list.slice(end - length, end).join());
  for (const [at, id] of ids.entries()) {
    for (const context of contextsAt(ids, at)) {
      if (!followers.has(context)) followers.set(context, new Map());
      followers.get(context).set(id, (followers.get(context).get(id) ?? 0) + 1);
    }
  }
  return (history) => {
    const chances = new Float32Array(size).fill(1 / size);
    for (const counts of contextsAt(history, history.length).flatMap(
      (context) => followers.get(context) ?? [],
    )) {
      const total = [...counts.values()].reduce((sum, count) => sum + count, counts.size);
      for (let id = 0; id < size; id++) chances[id] *= counts.size / total;
      for (const [id, count] of counts) chances[id] += count / total;
    }
    return chances.map(Math.log);
  };
}

test.skipIf(!hasData("stories260k")).each([
  ["characters", /[\s\S]/g, 6, 500],
  ["words", /\s*(?:[\w']+|\S)/g, 2, 120],
])("the default stops the loops of a model of %s, and invents no words", (name, token, order, length) => {
  const corpus = read("real-stories.json").join("\n");
  const vocabulary = [...new Set(corpus.match(token))];
  const idOf = new Map(vocabulary.map((text, id) => [text, id]));
  const encode = (text) => text.match(token).flatMap((part) => idOf.get(part) ?? []);
  const logitsAfter = countingModel(encode(corpus), vocabulary.length, order);
  const known = new Set(wordsOf(corpus));

  const figuresAt = (strength) => {
    const texts = read("prompts.json").map((prompt) => {
      const ids = encode(prompt);
      for (let count = 0; count < length; count++) {
        const logits = penalizePhrases(logitsAfter(ids), ids, { strength });
        ids.push(logits.reduce((best, logit, id) => (logit > logits[best] ? id : best), 0));
      }
      return wordsOf(
        ids
          .slice(-length)
          .map((id) => vocabulary[id])
          .join(""),
      ).slice(1, -1);
    });
    const unknown = texts.flat().filter((word) => !known.has(word));
    return { repeats: repeatRate(texts, { n: 4 }), unknown: unknown.length / texts.flat().length };
  };
  const [plain, penalized] = [figuresAt(0), figuresAt(1)];

  console.info(`${vocabulary.length} ${name}:`, { plain, penalized });
  expect(plain.repeats).toBeGreaterThan(0.2);
  expect(penalized.repeats).toBeLessThan(0.02);
  expect(penalized.unknown).toBeLessThan(0.002);
});
