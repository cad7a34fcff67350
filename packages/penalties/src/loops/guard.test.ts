// The default rule on scripted models. Real ones are in test/installed/text-models.slow.test.ts.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { createRandom } from "@artrip/core";
import { penalizePhrases } from "@artrip/penalties/plain";
import { repetitionProcessor } from "@artrip/penalties/transformers";
import * as webLlm from "@artrip/penalties/web-llm";
import { describe, expect, test } from "vitest";
import { ROOT } from "#test/files";
import { logitsOf, pickOf } from "#test/logits";
import { leadOf } from "./doubt";

const [END, SIZE] = [0, 512];
const words = ["<end>"];
/** As Qwen's tokenizer does, it takes a word with the space before it, and each digit alone. */
const encode = (text, pattern = /\d| ?[a-z]+| ?[^\s\w]+\n*|\s+|_/gi) =>
  text.match(pattern).map((word) => (words.includes(word) ? words.indexOf(word) : words.push(word) - 1));
const lines = (count, lineAt) => Array.from({ length: count }, (_, at) => lineAt(at + 1)).join("\n");

/** Scores in which `id` is `lead` ahead of the end token, and that is ahead of the rest. */
function scoresFor(id, lead, size = SIZE) {
  const scores = new Float32Array(size).fill(-30);
  scores[END] = 0;
  scores[id] = lead;
  return scores;
}

/** For each interface, what starts an answer after a prompt: a function from the scores and all ids to new scores. */
const INTERFACES = {
  "transformers.js": () => {
    const processor = repetitionProcessor();
    return (scores, ids) => processor([ids], logitsOf([scores])).data;
  },
  "web-llm": (promptLength) => {
    const processor = webLlm.repetitionProcessor();
    return (scores, ids) => {
      if (ids.length > promptLength) processor.processSampledToken(ids.at(-1));
      return processor.processLogits(scores);
    };
  },
  "a loop of one's own": (promptLength) => (scores, ids) => penalizePhrases(scores, ids, { promptLength }),
};

/** How many of the script's ids a model writes that prefers each by `lead`, which may depend on the position. */
function followed(start, prompt, script, lead) {
  const [process, ids] = [start(prompt.length), [...prompt]];
  for (const [at, id] of script.entries()) {
    if (pickOf(process(scoresFor(id, typeof lead === "number" ? lead : lead(at)), ids)) !== id) return at;
    ids.push(id);
  }
  return script.length;
}

describe.each(Object.entries(INTERFACES))("through %s", (_, start) => {
  const keeps = (prompt, answer, lead) =>
    followed(start, encode(prompt), encode(answer), lead) === encode(answer).length;
  const share = (script, lead) =>
    followed(start, encode("Go on, if you please."), script, lead) / script.length;

  test("right answers that are 18 nats ahead stay whole", () => {
    const answers = JSON.parse(readFileSync(join(ROOT, "test/fixtures/model-written-answers.json"), "utf8"));
    const promptOf = ({ messages }) => messages.map(({ content }) => content).join("\n");
    expect(answers.filter((task) => !keeps(promptOf(task), task.answer, 18))).toEqual([]);
  });

  test("a path of 40 tokens is copied at 8 nats ahead", () => {
    const path = "/srv/app/build/app/2031/01/01/build/out/app/logs/app/2031/run/out.log";
    expect(encode(path).length).toBeGreaterThanOrEqual(40);
    expect(keeps(`Open ${path} now.`, `${path}\n${path}`, 8)).toBe(true);
  });

  test.each([
    ["a grid of zeros", lines(10, () => "[0, 0, 0, 0, 0, 0, 0, 0, 0, 0],")],
    ["a count to 200", lines(200, (at) => at).replaceAll("\n", ", ")],
    ["a times table", lines(20, (at) => `7 x ${at} = ${7 * at}`)],
    ["twelve rows that differ in a number", lines(12, (at) => `| Month ${at} | none | none |`)],
    ["a line five times", lines(5, () => "I will not talk in class.")],
  ])("%s stays whole", (_, answer) => {
    expect(keeps("Write it.", answer, 18)).toBe(true);
  });

  test.each([
    ["an exact loop", encode(lines(20, () => "They did not want to play with the key."))],
    ["a loop that counts", encode(lines(25, (at) => `${at}. Check the power cable.`))],
    [
      "the same with a token for each number",
      encode(
        lines(25, (at) => `${at}. Check the power cable.`),
        /\d+| ?\w+|[^\w]/g,
      ),
    ],
    ["a short loop that counts", encode(lines(40, (at) => `${at}. Luna`))],
    [
      "a loop that changes a word",
      encode(lines(25, (at) => `I really like the ${"abcdefg"[(at * at) % 7]}x.`)),
    ],
    ["one token", new Array(120).fill(1)],
  ])("%s is left, at 18 nats ahead", (_, script) => {
    expect(share(script, 18)).toBeLessThan(0.9);
  });

  test("babble among six tokens ends, with the end token 5 nats behind", () => {
    const [process, ids, random] = [start(1), [9], createRandom(0)];
    while (ids.length < 400 && ids.at(-1) !== END) {
      const scores = scoresFor(END, 0);
      for (let id = 1; id <= 6; id++) scores[id] = 5 + random.uniform();
      ids.push(pickOf(process(scores, ids)));
    }
    expect(ids.length).toBeLessThan(200);
  });

  test("a loop that a grammar forces goes on", () => {
    const [process, ids] = [start(1), [9]];
    while (ids.length < 150)
      ids.push(pickOf(process(new Float32Array(8).fill(-3.4028e38).fill(3, 5, 6), ids)));
    expect(new Set(ids.slice(1))).toEqual(new Set([5]));
  });
});

describe("the processor", () => {
  const start = INTERFACES["transformers.js"];
  const sentence = encode(" Then they all went down to the old harbour.");
  const twice = [...sentence, ...sentence];

  test("turns from a phrase that the model chose freely, and not from one that it was sure of", () => {
    const leadAt = (first) => (at) => (at < sentence.length ? first : 2);
    expect(followed(start, [9], twice, leadAt(0.3))).toBeLessThan(twice.length);
    expect(followed(start, [9], twice, leadAt(5))).toBe(twice.length);
  });

  test("stops a third copy after a hesitation, unless the source is hidden, as speech is behind an encoder", () => {
    const script = [...twice, ...twice];
    const leadAt = (at) => (at % sentence.length === 0 ? 0.7 : 6);
    expect(followed(start, [5, 6, 7, 8, 9], script, leadAt)).toBe(twice.length);
    expect(followed(start, [9], script, leadAt)).toBe(script.length);
  });

  test("does not let a model that was pushed out of a loop slip back in", () => {
    const [process, ids] = [start(), [5, 6, 7, 8, 9]];
    for (const [at, id] of twice.entries())
      ids.push(process(scoresFor(id, at % sentence.length ? 6 : 0.7), ids) && id);
    expect(pickOf(process(scoresFor(sentence[0], 2), ids))).toBe(END);
    ids.push(470);
    const resumed = sentence.map((id) => [pickOf(process(scoresFor(id, 4), ids)), ids.push(id)][0]);
    expect(resumed).toContain(END);
  });

  test("lets the model repeat what the prompt repeats, however long and unsure", () => {
    const verse = encode(lines(12, () => "Row your boat down the stream."));
    expect(followed(start, [...verse, 9], verse, 1.2)).toBe(verse.length);
  });

  test("spares records that each take a name from the prompt", () => {
    const names = Array.from({ length: 30 }, (_, at) => 480 + at);
    const script = names.flatMap((name) => [...encode("Good morning, dear"), name, ...encode("!\n")]);
    expect(followed(start, names, script, 4)).toBe(script.length);
    expect(followed(start, [9], script, 4)).toBeLessThan(script.length);
  });

  test("leaves every score of a sure step as it was, so that sampling is not changed either", () => {
    const [process, ids] = [start(), [9]];
    for (const id of [...sentence, ...sentence.slice(0, 3)]) ids.push(process(scoresFor(id, 0.1), ids) && id);
    expect(process(scoresFor(sentence[3], 4), ids)).toEqual(scoresFor(sentence[3], 4));
    expect(process(scoresFor(sentence[3], 1), [...ids])[sentence[3]]).toBeLessThan(1);
  });

  test.each([
    ["its own array", (ids) => ids],
    ["a new array at each step", (ids) => ids.map(BigInt)],
  ])("gives calls at once, each with %s, what each gets alone", (_, passed) => {
    const random = createRandom(0);
    const calls = [[1], [1, 2, 1, 2], [1, 2, 1, 3], [2, 2]].map((prompt) => ({
      prompt,
      steps: Array.from({ length: 60 }, () => Float32Array.from({ length: 16 }, () => random.normal())),
    }));
    function run(some) {
      const [processor, rows] = [repetitionProcessor(), some.map(({ prompt }) => [15, ...prompt, 14])];
      for (let step = 0; step < 60; step++) {
        for (const [at, ids] of rows.entries())
          ids.push(pickOf(processor([passed(ids)], logitsOf([some[at].steps[step]])).data));
      }
      return rows;
    }
    expect(run(calls)).toEqual(calls.flatMap((call) => run([call])));
  });

  test("keeps apart the rows of a batch that begin alike, as behind an encoder", () => {
    const [processor, rows] = [repetitionProcessor(), [[9], [9]]];
    let scores;
    for (const id of twice.slice(0, -2)) {
      scores = processor(rows, logitsOf([scoresFor(id, 9), scoresFor(id, 0.1)])).data;
      for (const ids of rows) ids.push(id);
    }
    expect([scores[twice.at(-3)], scores[SIZE + twice.at(-3)] < -2]).toEqual([9, true]);
  });

  test("a promptLength longer than the ids, as behind an encoder, does not turn it off", () => {
    const processor = repetitionProcessor({ promptLength: 300 });
    const script = Array.from({ length: 30 }, (_, at) => 5 + (at % 3));
    expect(
      followed(() => (scores, ids) => processor([ids], logitsOf([scores])).data, [9], script, 1),
    ).toBeLessThan(20);
  });

  test("works on a vocabulary so large that it is read only now and then", () => {
    const [process, ids] = [start(), [9]];
    for (const id of twice.slice(0, -1)) ids.push(process(scoresFor(id, 0.1, 150_000), ids) && id);
    expect(process(scoresFor(twice.at(-1), 1, 150_000), ids)[twice.at(-1)]).toBeLessThan(0);
  });
});

test.each([
  [[1, 5, 2], 3],
  [[...new Array(20).fill(0), 4, 4], 0],
  [[7, ...new Array(16).fill(0), 6], 1],
  [[-Infinity, 2, -Infinity], Infinity],
])("the lead of %j is %d", (scores, lead) => {
  expect(leadOf(Float32Array.from(scores))).toBe(lead);
});
