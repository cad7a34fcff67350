import { join } from "node:path";
import { runText } from "@artrip/bench";
import { readPrompts, readTexts } from "@artrip/data";
import { repetitionProcessor } from "@artrip/penalties/transformers";
import { expect, test } from "vitest";
import { scratch } from "#test/files";
import { logitsOf, pickOf } from "#test/logits";
import { isRight, loops } from "./text-judge";
import { BUILT_IN_PROMPTS } from "./text-prompts";
import { benchText } from "./text-study";

const encode = (text) => text.split(" ").map((word) => word.charCodeAt(0) - 97);
const asked = (content, answer) => ({ messages: [{ role: "user", content }], answer });

/** Its words are letters, and it slightly prefers to repeat the last one. */
const stutterer = {
  batchSize: 2,
  roomAfter: () => 20,
  encode,
  decode: (ids) => ids.map((id) => String.fromCharCode(97 + id)).join(" "),
  write: async (prompts, tokens, process = (_, logits) => logits) =>
    prompts.map(({ messages }) => {
      const ids = encode(messages[0].content);
      while (ids.length <= tokens) {
        const logits = logitsOf([new Float32Array(26).fill(0.1, ids.at(-1), ids.at(-1) + 1)]);
        ids.push(pickOf(process([ids], logits).data));
      }
      return { ids: ids.slice(1), ended: false, surprise: 2 * tokens };
    }),
};
const task = {
  title: "A stutterer",
  prompts: [asked("a"), asked("b", ["b b"]), asked("c", ["z"])],
  settings: [
    { mechanism: "none" },
    { mechanism: "ban", processor: repetitionProcessor({ phrases: false, ngram: 1 }) },
  ],
  tokens: 12,
};

test("counts the loops that are left and the answers that are broken", async () => {
  const { study } = await benchText(stutterer, task);
  expect(study.points.map(({ values }) => values)).toEqual([
    { loops: 1, broken: 0, loss: 2 },
    { loops: 0, broken: 1, loss: 2 },
  ]);
  expect(study.findings).toEqual([
    "With no penalty, 3 of 3 texts loop, and 1 of 2 answers that can be checked are right.",
    "ban leaves 0 of those loops, and breaks 1 of those answers.",
    "From the text alone, findLoop sees 0 of those loops, and raises 0 alarms on the other texts.",
  ]);
});

test("cuts the real texts to the length of the written ones, and counts the words that they lack", async () => {
  const { study } = await benchText(stutterer, {
    ...task,
    tokens: 9,
    reference: ["a b x y a b x y e a b c d e"],
  });
  expect(study.dataRepeats).toBe(1 / 5);
  expect(study.points[0].values.unknown).toBe(0);
  expect(study.points[1].values.unknown).toBeGreaterThan(0);
});

test("refuses a prompt that leaves no room for the tokens", async () => {
  await expect(benchText(stutterer, { ...task, tokens: 21 })).rejects.toThrow("room for 20 tokens, not 21");
});

test.each([
  ["1. Check the cable. 2. Check the cable. 3. Check the cable. 4. Check the cable.", undefined, true],
  ["Go on now, go on now, go on now, go on now, go on now.", undefined, true],
  ["Go on now, go on now, go on now, go on now, go on now.", ["go on now ".repeat(5)], false],
  ["1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12", undefined, false],
])("whether %j loops, with the answer %j, is %s", (text, answer, expected) => {
  expect(loops({ answer }, text, [], true)).toBe(expected);
});

test.each([
  [{ answer: ["1,500 mg", "daily"] }, "Take 1,500mg Daily.", true],
  [{ answer: ["1,500 mg", "daily"] }, "Daily, take 1,500 mg.", false],
  [{ answer: ["1,500 mg"] }, "Take 1.500 mg.", false],
  [{ answer: ["Yes. Yes."], audio: "a.wav" }, "yes, yes", true],
  [{}, "Anything.", false],
])("whether %j is answered by %j is %s", (prompt, text, expected) => {
  expect(isRight(prompt, text)).toBe(expected);
});

test("there are as many built-in prompts as the help says", () => {
  expect(BUILT_IN_PROMPTS).toHaveLength(102);
});

test("refuses a folder that holds no model", async () => {
  await expect(runText({ model: scratch(), out: scratch() })).rejects.toThrow("it has no config.json");
});

const read = (content) => readTexts(join(scratch({ texts: content }), "texts"));

test.each([
  ["a JSON list", '\uFEFF["[INST] One.", "", "\\"Two,\\" I said."]'],
  ["lines", '[INST] One. \r\n\r\n"Two," I said.\r\n'],
])("reads texts from %s", async (_, content) => {
  expect(await read(content)).toEqual(["[INST] One.", '"Two," I said.']);
});

test.each([
  ["[[1, 2]]", "must be a JSON list of strings"],
  ['{"text": "a"}\n{"text": "b"}', "is not valid JSON"],
  ['// exported\n["a"]', "is not valid JSON"],
  ["[]", "holds no text"],
])("refuses the texts %j", async (content, message) => {
  await expect(read(content)).rejects.toThrow(message);
});

const prompts = (list) => readPrompts(join(scratch({ prompts: JSON.stringify(list) }), "prompts"));

test("reads prompts in each form", async () => {
  const list = [
    "a",
    { prompt: "b", answer: "c" },
    { ...asked("d", ["e", "f"]), kind: "copy" },
    { audio: "g.wav" },
  ];
  expect(await prompts(list)).toEqual([
    asked("a"),
    asked("b", ["c"]),
    asked("d", ["e", "f"]),
    { audio: "g.wav" },
  ]);
});

test.each([
  [{ prompt: "a", anwser: "b" }, 'prompt 2: unknown key "anwser". Did you mean "answer"?'],
  [{ answer: "b" }, 'give one of "prompt", "messages" and "audio"'],
  [{ prompt: "a", answer: "" }, '"answer" must be a string'],
  [{ messages: [null] }, '"messages" must be a list of objects'],
  [{ messages: [{ role: "Assistant", content: "a" }] }, "of system, user or assistant"],
  [null, "expected a string, or an object"],
])("refuses the prompt %j", async (prompt, message) => {
  await expect(prompts(["a", prompt])).rejects.toThrow(message);
});
