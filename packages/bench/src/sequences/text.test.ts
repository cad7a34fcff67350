import { join } from "node:path";
import { runText } from "@artrip/bench";
import { readTexts } from "@artrip/data";
import { expect, test } from "vitest";
import { scratch } from "#test/files";
import { logitsOf, pickOf } from "#test/logits";
import { benchText } from "./text-study";

/** Its words are letters, and it slightly prefers to repeat the last one. */
const stutterer = {
  context: 20,
  encode: (text) => text.split(" ").map((word) => word.charCodeAt(0) - 97),
  decode: (ids) => ids.map((id) => String.fromCharCode(97 + id)).join(" "),
  async write(prompt, tokens, { logits_processor: processors = [] }) {
    const ids = [...prompt];
    while (ids.length < prompt.length + tokens) {
      const logits = logitsOf([new Float32Array(26).fill(0.1, ids.at(-1), ids.at(-1) + 1)]);
      ids.push(pickOf(processors.reduce((last, process) => process([ids], last), logits).data));
    }
    return ids.slice(prompt.length);
  },
  surprise: async (_, written) => 2 * written.length,
};
const task = { title: "A stutterer", prompts: ["a"], tokens: 9 };

test("scores each mechanism's texts, the plain model's first", async () => {
  const { study } = await benchText(stutterer, { ...task, reference: ["a b c d z"] });
  expect(study.points.slice(0, 2)).toEqual([
    { mechanism: "plain", strength: undefined, repeats: 0.8, values: { loss: 2, unknown: 0 } },
    { mechanism: "phrase penalty", strength: 0.5, repeats: 0, values: { loss: 2, unknown: 5 / 8 } },
  ]);
});

test("cuts the real texts to the length of the written ones", async () => {
  const { study } = await benchText(stutterer, { ...task, reference: ["a b c d a b c d e a b c d e"] });
  expect(study.dataRepeats).toBe(1 / 5);
});

test("refuses a prompt that leaves no room for the tokens", async () => {
  await expect(benchText(stutterer, { ...task, tokens: 20 })).rejects.toThrow("past the model's limit of 20");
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
