import { createRandom } from "@artrip/core";
import { findLoop, withoutLoops } from "@artrip/penalties/stream";
import fc from "fast-check";
import { describe, expect, test } from "vitest";

const lines = (count, lineAt, between = "\n") =>
  Array.from({ length: count }, (_, at) => lineAt(at)).join(between);
const random = createRandom(0);
const anyOf = (list) => list[Math.floor(random.uniform() * list.length)];
const NOUNS = "sun moon sea wind rain snow hill lake road town farm ship tree bird fish cloud".split(" ");
const program = lines(
  92,
  (at) => `const ${NOUNS[at % 16]}${at} = read(${(at * at) % 97}, "${anyOf(NOUNS)}");`,
);
const handler = (name) => `function ${name}(event) {\n${program}\n}\n\n`;

const LOOPS = {
  "a sentence": " They did not want to play with the key.".repeat(4),
  "a word": "no ".repeat(40),
  "a count": lines(25, (at) => `${at + 1}. Check the power cable.`),
  "a count over two lines": lines(
    40,
    (at) => `${at + 1}. ${at % 2 ? "Take a short break." : "Use a timer."}`,
  ),
  "a sentence numbered seven times": lines(7, (at) => `${at + 1}. The bees are dying for lack of air.`),
  "two counts": lines(25, (at) => `Step ${at + 2}: go back and repeat step ${at + 1}.`),
  years: lines(14, (at) => `In ${1950 + 5 * at}, the town built a new school.`, " "),
  "a changing word": lines(16, (at) => `I really like the ${NOUNS[at]}.`, " "),
  babble: lines(150, () => anyOf(NOUNS.slice(0, 6)), " "),
  "shuffled sentences": lines(
    60,
    () =>
      anyOf([
        "Wait, let me check that again.",
        "So the answer must be seven.",
        "Hmm, but that cannot be right.",
        "Maybe I made a mistake here.",
      ]),
    " ",
  ),
  "a block of 92 lines": `${program}\n`.repeat(3),
  "a record": '{"name": "Ana", "role": "member"},\n'.repeat(20),
  Chinese: "我不知道该怎么回答这个问题。".repeat(5),
  Japanese: "ご視聴ありがとうございました。".repeat(5),
  Thai: "ฉันไม่รู้ว่าจะตอบอย่างไร".repeat(5),
  Hindi: "मुझे नहीं पता कि इसका जवाब क्या है। ".repeat(5),
  Arabic: "لا أعرف كيف أجيب على هذا السؤال. ".repeat(5),
  "one endless word": "ha".repeat(300),
  emoji: "😀🎉".repeat(200),
  "empty lines": "\n".repeat(300),
  spaces: " ".repeat(5000),
};

const MEANT = {
  nothing: "",
  "two code blocks that differ in one name": handler("open") + handler("close"),
  "three of them": handler("open") + handler("close") + handler("reset"),
  "a grid of zeros": lines(12, () => `[${lines(12, () => "0", ", ")}],`),
  "a grid of bits": lines(40, () => lines(40, () => anyOf(["0", "1"]), " ")),
  "records that differ in their id": lines(50, (at) => `{"id": ${at}, "active": true, "role": "member"},`),
  "records that differ in a name": lines(
    16,
    (at) => `{"type": "function", "name": "send", "to": "${NOUNS[at]}"},`,
  ),
  "a table of yes and no": lines(60, () => `| ${lines(5, () => anyOf(["Yes", "No"]), " | ")} |`),
  "a times table": lines(30, (at) => `7 x ${at + 1} = ${7 * (at + 1)}`),
  "counting to 1000": lines(1000, (at) => at + 1, ", "),
  "a log": lines(60, (at) => `The request was served in ${(at * at * 37) % 1009} ms`),
  "a week of equal hours": lines(7, (at) => `On ${NOUNS[at]}day the shop is open from nine until five.`),
  "the same in one paragraph": lines(
    7,
    (at) => `On ${NOUNS[at]}day our shop in the old town is open from nine until five.`,
    " ",
  ),
  "a song": lines(4, (at) => `I walked out to the ${NOUNS[at]}\n${"Oh, carry me home tonight\n".repeat(4)}`),
  "a list of quoted words": lines(32, (at) => `  '${NOUNS[at % 16]}${at < 16 ? "" : "s"}',`),
  padding: "&nbsp;".repeat(40),
  "a ruler": "=".repeat(120),
};

describe("findLoop", () => {
  test.each(Object.entries(LOOPS))("finds %s, and spares what came before", (_, loop) => {
    const before = "Here is my answer, in full.\n";
    const { start, end } = findLoop(before + loop);
    expect(start).toBeGreaterThanOrEqual(before.length);
    expect(start).toBeLessThan(before.length + loop.length / 2);
    expect(end).toBeGreaterThan(start);
  });

  test.each(Object.entries(MEANT))("leaves %s alone", (_, text) => {
    expect(findLoop(text)).toBeUndefined();
  });

  test.each([
    ["It is over.", " We went home early."],
    ["Code:\n", `${program}\n`],
    ["", "我不知道该怎么回答这个问题。"],
  ])("cutting at the start leaves one whole copy (%#)", (before, block) => {
    const text = before + block.repeat(9);
    expect(text.slice(0, findLoop(text).start)).toBe(before + block);
  });

  test("patience allows more copies", () => {
    expect(findLoop(LOOPS["a count"], { patience: 3 })).toBeUndefined();
  });
});

describe("withoutLoops", () => {
  async function drain(pieces) {
    const result = { text: "", loop: undefined };
    for await (const piece of withoutLoops(pieces, { onLoop: (loop) => (result.loop = loop) }))
      result.text += piece;
    return result;
  }

  test("agrees with findLoop, however the text is cut", async () => {
    const texts = fc.constantFrom(...Object.values(LOOPS), MEANT["a song"], "0x1f, a.b 𝒜𝒜 ".repeat(60));
    await fc.assert(
      fc.asyncProperty(texts, fc.integer({ min: 1, max: 9 }), async (text, size) => {
        const loop = findLoop(text);
        const result = await drain(text.match(new RegExp(`[^]{1,${size}}`, "g")));
        expect(result.loop).toEqual(loop);
        // Half of the next character may have gone by.
        expect(result.text.replace(/[\ud800-\udbff]$/, "")).toBe(text.slice(0, loop?.end));
      }),
      { numRuns: 60 },
    );
  });

  test("passes each piece on before it asks for the next, and closes its source before it reports", async () => {
    const events = [];
    async function* source() {
      try {
        for (;;) yield events.push("asked") && "I am so very sorry. ";
      } finally {
        events.push("closed");
      }
    }
    for await (const _ of withoutLoops(source(), { onLoop: () => events.push("loop") })) events.push("got");
    expect(events.join(" ")).toMatch(/^(asked got )+asked closed (got )?loop$/);
  });

  test("closes its source when its reader stops", async () => {
    let closed = false;
    const source = new ReadableStream({
      pull: (stream) => stream.enqueue("a"),
      cancel: () => (closed = true),
    });
    for await (const _ of withoutLoops(source)) break;
    expect(closed).toBe(true);
  });

  test("refuses chunks that are not text", async () => {
    await expect(drain([{ choices: [] }])).rejects.toThrow("each piece must be a string");
  });
});

test.each([
  [() => findLoop(undefined), "text must be a string"],
  [() => findLoop("", { patience: 0 }), "patience must be a finite number from 1 up"],
  [() => withoutLoops(Promise.resolve([])), "pieces must be an async iterable of strings"],
  [() => withoutLoops([], { onloop() {} }), 'Did you mean "onLoop"?'],
])("fault %# is named", (call, message) => {
  expect(call).toThrow(message);
});
