import { badFile, conflict, groupedBy } from "@artrip/core/internal";
import { type ColumnChoices, VISIT_ROLES } from "./columns";
import { type Content, contentOf, type InputFile } from "./input";
import { parsedJson } from "./json";
import { tableOf } from "./table";
import { timeReader } from "./times";

/**
 * How to read a file of sequences.
 * @expand
 */
export interface SequenceFileOptions {
  /** For a table: the header, or the number from 1, of the columns `sequence`, `item` and `time`. */
  columns?: ColumnChoices;
  /** For a table whose dates do not show their order: `"dmy"`, `"mdy"` or `"ymd"`. */
  dateFormat?: string;
  /** The default is UTF-8. */
  encoding?: string;
}

/** What a file of sequences holds. */
export interface SequenceFile {
  /** Each sequence's items, in order. */
  sequences: string[][];
  /** The part that each sequence belongs to, if the file divides them. */
  parts?: ("training" | "validation" | "test")[];
  /** A sentence or two on how the file was understood. */
  reading: string;
}

const ROLES = {
  sequence: `${VISIT_ROLES.user} sequence playlistid playlist listid list ${VISIT_ROLES.trip}`,
  item: `item movieid movie filmid film songid song trackid track productid product token ${VISIT_ROLES.poi}`,
  time: `${VISIT_ROLES.time} ${VISIT_ROLES.date} order position step`,
};

/** A list of lists, an object of lists, or a list on each line. Lists of objects are a table, and do not match. */
const JSON_LISTS = /^\s*(\[\s*[[\d"-]|\{\s*"[^"]*"\s*:\s*\[\s*([\]\d"-]|null\b))/;
/** Lines of up to this many values, all of one length, are more likely a table's rows than sequences. */
const WIDEST_TABLE = 5;

const linesOf = (text: string): string[] => text.split(/[\r\n]+/).filter((line) => line.trim());

/** With fewer lines than this, their first values might rise by chance. */
const FEWEST_NUMBERED_LINES = 10;
/** An object that has lists of lists under these keys, in any order and among others. */
const JSON_PARTS = /^\s*\{[\s\S]*?"train(ing)?"\s*:\s*\[\s*\[/;
const PART_KEYS = { training: /^train(ing)?$/, validation: /^(val|valid|validation|dev)$/, test: /^test$/ };
const LISTS = "Each list in the file is a sequence.";

function checkedLists(name: string, lists: unknown[]): string[][] {
  const isItem = (item: unknown) => typeof item === "string" || Number.isSafeInteger(item);
  return lists.map((list, index) => {
    if (Array.isArray(list) && list.every(isItem)) return list.map(String);
    throw badFile(
      `${name}: sequence ${index + 1} must be a list of strings or whole numbers. Put a very large id in quotes.`,
    );
  });
}

function jsonLists(name: string, text: string): SequenceFile {
  const isOnePerLine = /^\s*\[\s*[^[\s]/.test(text);
  const lists = parsedJson(isOnePerLine ? `[${linesOf(text).join(",")}]` : text, name) as object;
  return { sequences: checkedLists(name, Object.values(lists)), reading: LISTS };
}

function jsonParts(name: string, text: string): SequenceFile {
  const others = new Map(Object.entries(parsedJson(text, name) as object));
  const parts = Object.entries(PART_KEYS).map(([part, pattern]) => {
    const key = [...others.keys()].find((each) => pattern.test(each)) ?? part;
    const lists = others.get(key);
    if (!Array.isArray(lists))
      throw badFile(
        `${name} has no list of sequences under "${key}". Give all of train, validation and test, or one list of all the sequences.`,
      );
    others.delete(key);
    return { part: part as keyof typeof PART_KEYS, sequences: checkedLists(`${name}, ${key}`, lists) };
  });
  return {
    sequences: parts.flatMap(({ sequences }) => sequences),
    parts: parts.flatMap(({ part, sequences }) => sequences.map(() => part)),
    reading:
      LISTS +
      (others.size > 0 ? ` These keys were not read: ${[...others.keys()].slice(0, 20).join(", ")}.` : ""),
  };
}

/** Whether each line starts with a whole number that is at least `step` more than the one before. */
const risesBy = (step: number, lines: string[][]): boolean =>
  lines.length >= FEWEST_NUMBERED_LINES &&
  lines.every((line, at) => /^\d+$/.test(line[0]) && (at === 0 || +line[0] >= +lines[at - 1][0] + step));

/** Lines of a user's number and an item, in the order of the users, as SASRec's files have. */
function pairsIn(text: string): SequenceFile | undefined {
  if (!/^\s*\d+[ \t,;]+[^\s,;]+ *[\r\n]/.test(text)) return undefined;
  const lines = linesOf(text).map((line) => line.trim().split(/[\s,;]+/));
  if (lines.some(({ length }) => length !== 2) || !risesBy(0, lines) || risesBy(1, lines)) return undefined;
  return {
    sequences: groupedBy(lines, ([user]) => user).map((own) => own.map(([, item]) => item)),
    reading: "Each line is a user's number and one item, and each user's lines are a sequence.",
  };
}

/** The sequences of a file that lists them, or nothing if it is a table. */
function listsIn(name: string, content: Content): SequenceFile | undefined {
  if (typeof content !== "string") return undefined;
  if (JSON_PARTS.test(content)) return jsonParts(name, content);
  if (JSON_LISTS.test(content)) return jsonLists(name, content);
  if (/^\s*\[\s*\[/m.test(content.slice(0, 1000)))
    throw badFile(`${name} looks like JSON with other text above it. Remove everything around the JSON.`);
  const pairs = pairsIn(content);
  if (pairs || /[,;|{]/.test(content)) return pairs;
  const lines = linesOf(content).map((line) => line.trim().split(/\s+/));
  const hasTabs = content.includes("\t");
  const isEven = lines.every(({ length }) => length === lines[0].length);
  if (lines.length === 0 || (isEven && (hasTabs || lines[0].length <= WIDEST_TABLE))) return undefined;
  if (risesBy(1, lines))
    return {
      sequences: lines.map((line) => line.slice(1)),
      reading: "Each line is a user's number and then a sequence.",
    };
  return hasTabs ? undefined : { sequences: lines, reading: "Each line is a sequence." };
}

function tableIn(name: string, content: Content, { columns, dateFormat }: SequenceFileOptions): SequenceFile {
  const table = tableOf(name, content, {
    roles: ROLES,
    required: ["item", "sequence"],
    choices: columns,
    flag: "--columns",
  });
  const { sequence, item, time } = table.columns;
  const rows: { place: number; sequence: string; item: string; time: string }[] = [];
  table.each((row) => {
    const [sequence, item] = [row.required("sequence").normalize(), row.required("item").normalize()];
    rows.push({ place: row.place, sequence, item, time: time ? row.required("time") : "0" });
  });
  const readTime = timeReader(
    rows.map((row) => row.time),
    { dateFormat },
  );
  const timed = rows.map((row) => {
    const moment = readTime(row.time);
    if (typeof moment === "string") throw table.fault(row.place, "time", row.time, moment);
    return { row, seconds: moment.seconds };
  });

  const groups = new Map<string, string[]>(rows.map((row) => [row.sequence, []]));
  for (const { row } of timed.sort((a, b) => a.seconds - b.seconds)) groups.get(row.sequence)?.push(row.item);
  const order = time ? `column ${time}` : "the rows (name a column with --columns time=HEADER)";
  return {
    sequences: [...groups.values()],
    reading: [
      `Each value of column ${sequence} is a sequence of column ${item}, in the order of ${order}.`,
      ...table.report.notes,
    ].join(" "),
  };
}

export async function parseSequences(file: InputFile, options: SequenceFileOptions): Promise<SequenceFile> {
  const content = await contentOf(file, options.encoding);
  const lists = options.columns ? undefined : listsIn(file.name, content);
  if (!lists) return tableIn(file.name, content, options);
  if (options.dateFormat !== undefined)
    throw conflict(`${file.name} lists sequences and has no dates. Leave out --date-format.`, "dateFormat");
  return lists;
}
