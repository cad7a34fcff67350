import { expect, test } from "vitest";
import { workbook } from "#test/workbook";
import { parseSequences } from "./sequences";

const read = async (text, options = {}) =>
  (await parseSequences({ name: "lists", bytes: new TextEncoder().encode(text) }, options)).sequences;

test.each([
  ["a list of lists", '[[1, "a", 1], [2, 3]]'],
  ["an object of lists", '{"ann": [1, "a", 1], "bo": [2, 3]}'],
  ["a list on each line", '[1, "a", 1]\r\n\r\n[2, 3]\r\n'],
  ["lines of items", "1 a  1\n\n2 3\n"],
  ["a table in the order of its rows", "user;song\nann;1\nbo;2\nann;a\nbo;3\nann;1\n"],
  [
    "a table in the order of its times",
    "userId,movieId,rating,timestamp\n7,a,4,20\n8,3,5,9\n7,1,3,100\n7,1,1,3\n8,2,2,8\n",
  ],
])("reads %s", async (_, text) => {
  expect(await read(text)).toEqual([
    ["1", "a", "1"],
    ["2", "3"],
  ]);
});

const TWELVE = Array.from({ length: 12 }, (_, user) => ["7", "3", String(user)].slice(user % 2));
const numbered = (separator, ending = "\n") =>
  TWELVE.map((items, user) => [2 * user, ...items].join(separator)).join(ending);
const paired = (separator) =>
  TWELVE.flatMap((items, user) => items.map((item) => user + separator + item)).join("\r\n");

test.each([
  ["a user's number before each line's items", numbered(" ")],
  ["the same with tabs and empty lines", numbered("\t", "\r\n\r\n")],
  ["a user and an item on each line", paired(" ")],
  ["the same with commas", paired(",")],
  ["lines whose first items are no numbering", TWELVE.map((items) => items.join(" ")).join("\n")],
])("reads %s", async (_, text) => {
  expect(await read(text)).toEqual(TWELVE);
});

test("keeps a file's own split, and names the keys that it leaves", async () => {
  const bytes = new TextEncoder().encode('{"ids": 4, "test": [[3]], "train": [[1, 2], [2]], "valid": [[1]]}');
  expect(await parseSequences({ name: "split", bytes }, {})).toEqual({
    sequences: [["1", "2"], ["2"], ["1"], ["3"]],
    parts: ["training", "training", "validation", "test"],
    reading: expect.stringContaining("not read: ids."),
  });
});

test("accounts for every sheet of a workbook", async () => {
  const head = ["user", "item"];
  const bytes = workbook({ Jan: [head, ["ann", "a"]], Feb: [head, ["ann", "b"]], Notes: [["to do"]] });
  const { sequences, reading } = await parseSequences({ name: "two.xlsx", bytes }, {});
  expect(sequences).toEqual([["a", "b"]]);
  expect(reading).toMatch(/Jan, Feb.*Notes|Notes.*Jan, Feb/);
});

test("takes the columns that it is told", async () => {
  expect(await read("u\tx\nu\ty\n", { columns: { sequence: 1, item: 2 } })).toEqual([["x", "y"]]);
});

test.each([
  ["a table with no header", "1 5 100\n1 6 200\n", "--columns item=HEADER"],
  ["an item that is not an id", "[[1, null]]", "sequence 1 must be a list of strings or whole numbers"],
  ["a first item that is not an id", '{"ann": [null, 1]}', "sequence 1 must be a list"],
  ["a split with a part missing", '{"train": [[1, 2]], "test": [[1]]}', 'under "validation"'],
  ["JSON that is cut off", "[[1, 2], [3", "is not valid JSON"],
  ["a time that cannot be read", "user,item,time\nann,1,soon\n", "line 2, column time"],
])("refuses %s", async (_, text, message) => {
  await expect(read(text)).rejects.toThrow(message);
});
