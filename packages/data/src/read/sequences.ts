import { badFile, conflict } from "@artrip/core/internal";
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
  /** A sentence on how the file was understood. */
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

function jsonLists(name: string, text: string): string[][] {
  const isOnePerLine = /^\s*\[\s*[^[\s]/.test(text);
  const lists = Object.values(
    parsedJson(isOnePerLine ? `[${linesOf(text).join(",")}]` : text, name) as object,
  );
  const isItem = (item: unknown) => typeof item === "string" || Number.isSafeInteger(item);
  return lists.map((list, index) => {
    if (Array.isArray(list) && list.every(isItem)) return list.map(String);
    throw badFile(
      `${name}: sequence ${index + 1} must be a list of strings or whole numbers. Put a very large id in quotes.`,
    );
  });
}

/** The sequences of a file that lists them, or nothing if it is a table. */
function listsIn(name: string, content: Content): string[][] | undefined {
  if (typeof content !== "string") return undefined;
  if (JSON_LISTS.test(content)) return jsonLists(name, content);
  if (/^\s*\[\s*\[/m.test(content.slice(0, 1000)))
    throw badFile(`${name} looks like JSON with other text above it. Remove everything around the JSON.`);
  if (/[,;\t|{]/.test(content)) return undefined;
  const lists = linesOf(content).map((line) => line.trim().split(/\s+/));
  return lists.some(({ length }) => length > WIDEST_TABLE || length !== lists[0].length) ? lists : undefined;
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
    reading: `Each value of column ${sequence} is a sequence of column ${item}, in the order of ${order}.`,
  };
}

export async function parseSequences(file: InputFile, options: SequenceFileOptions): Promise<SequenceFile> {
  const content = await contentOf(file, options.encoding);
  const sequences = options.columns ? undefined : listsIn(file.name, content);
  if (!sequences) return tableIn(file.name, content, options);
  if (options.dateFormat !== undefined)
    throw conflict(`${file.name} lists sequences and has no dates. Leave out --date-format.`, "dateFormat");
  return { sequences, reading: "Each list in the file is a sequence." };
}
