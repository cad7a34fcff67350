import { badFile, suggest } from "@artrip/core/internal";
import { contentOf, type InputFile } from "./input";
import { parsedJson } from "./json";

const FORMS = "a JSON list of strings, or plain text with one text on each line";

/**
 * A line of plain text may start with a bracket, as `[INST]` does, so JSON is told by what follows the bracket.
 * Any line counts, so that JSON under a comment is refused and not taken for text.
 */
const JSON_START = /^[ \t]*(\[\s*([[\]{"]|\d+\s*,)|\{\s*")/m;

const isText = (value: unknown): value is string => typeof value === "string";

/** The items of a JSON list, or the lines of plain text. Empty texts are left out. */
async function itemsIn(file: InputFile, encoding?: string): Promise<unknown[]> {
  const content = await contentOf(file, encoding);
  if (!isText(content)) throw badFile(`${file.name} is a workbook. It must be ${FORMS}.`);
  const all = JSON_START.test(content)
    ? parsedJson(content, file.name)
    : content.split(/[\r\n]/).map((line) => line.trim());
  if (!Array.isArray(all)) throw badFile(`${file.name} must be ${FORMS}.`);
  const items = all.filter((item) => !isText(item) || item.trim());
  if (items.length === 0) throw badFile(`${file.name} holds no text. It must be ${FORMS}.`);
  return items;
}

export async function parseTexts(file: InputFile, encoding?: string): Promise<string[]> {
  const items = await itemsIn(file, encoding);
  if (items.every(isText)) return items;
  throw badFile(`${file.name} must be ${FORMS}.`);
}

/**
 * What a language model is asked. It has either `messages` or `audio`.
 * @internal
 */
export interface Prompt {
  /** If the last is the assistant's, the model goes on from it. */
  messages?: { role: string; content: string }[];
  /** The path of a WAV file. */
  audio?: string;
  /** The parts that a right answer has, in order. */
  answer?: string[];
}

/** `kind` is a label for whoever reads the file. */
const KEYS = ["prompt", "messages", "audio", "answer", "kind"];
const ROLES = ["system", "user", "assistant"];
const isFilled = (value: unknown): value is string => isText(value) && value.trim() !== "";
const isListOf = (value: unknown, test: (item: never) => boolean): boolean =>
  Array.isArray(value) && value.length > 0 && (value as never[]).every(test);

function promptOf(item: unknown, where: string): Prompt {
  const fault = (what: string) => badFile(`${where}: ${what}`, "prompts");
  const fields = isText(item) ? { prompt: item } : item;
  if (typeof fields !== "object" || fields === null || Array.isArray(fields))
    throw fault('expected a string, or an object such as { "prompt": "2 + 2 =", "answer": "4" }.');
  const unknown = Object.keys(fields).find((key) => !KEYS.includes(key));
  if (unknown !== undefined) throw fault(`unknown key "${unknown}". ${suggest(unknown, KEYS)}`);

  const { prompt, messages, audio, answer } = fields as Record<string, unknown>;
  if ([prompt, messages, audio].filter((value) => value !== undefined).length !== 1)
    throw fault('give one of "prompt", "messages" and "audio".');
  if (messages === undefined && !isFilled(prompt ?? audio))
    throw fault(`"${audio === undefined ? "prompt" : "audio"}" must be a string that is not empty.`);
  const isMessage = (message?: Record<string, unknown>) =>
    ROLES.includes(message?.role as string) && isText(message?.content);
  if (messages !== undefined && !isListOf(messages, isMessage))
    throw fault(
      '"messages" must be a list of objects, each with a "content" and a "role" of system, user or assistant.',
    );
  const parts = isText(answer) ? [answer] : answer;
  if (parts !== undefined && !isListOf(parts, isFilled))
    throw fault('"answer" must be a string or a list of strings, none of them empty.');
  const asked = prompt === undefined ? messages : [{ role: "user", content: prompt }];
  return { messages: asked, audio, answer: parts } as Prompt;
}

export async function parsePrompts(file: InputFile, encoding?: string): Promise<Prompt[]> {
  const items = await itemsIn(file, encoding);
  return items.map((item, index) => promptOf(item, `${file.name}, prompt ${index + 1}`));
}
