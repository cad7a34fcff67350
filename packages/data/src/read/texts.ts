import { badFile } from "@artrip/core/internal";
import { contentOf, type InputFile } from "./input";
import { parsedJson } from "./json";

const FORMS = "a JSON list of strings, or plain text with one text on each line";

/**
 * A line of plain text may start with a bracket, as `[INST]` does, so JSON is told by what follows the bracket.
 * Any line counts, so that JSON under a comment is refused and not taken for text.
 */
const JSON_START = /^[ \t]*(\[\s*([[\]{"]|\d+\s*,)|\{\s*")/m;

function listIn(name: string, json: string): string[] {
  const list = parsedJson(json, name);
  if (Array.isArray(list) && list.every((text) => typeof text === "string")) return list;
  throw badFile(`${name} must be ${FORMS}.`);
}

export async function parseTexts(file: InputFile, encoding?: string): Promise<string[]> {
  const content = await contentOf(file, encoding);
  if (typeof content !== "string") throw badFile(`${file.name} is a workbook. It must be ${FORMS}.`);
  const all = JSON_START.test(content)
    ? listIn(file.name, content)
    : content.split(/[\r\n]/).map((line) => line.trim());
  const texts = all.filter((text) => text.trim());
  if (texts.length === 0) throw badFile(`${file.name} holds no text. It must be ${FORMS}.`);
  return texts;
}
