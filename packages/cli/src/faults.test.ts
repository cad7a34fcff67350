// What the command must never lose, leak or ignore. The readers' own tests are in @artrip/data.

import { spawnSync } from "node:child_process";
import { chmodSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { ARTRIP, artrip, scratch } from "#test/files";
import { POIS, VISITS } from "#test/inputs";

const TRAIN = "train --visits visits.csv --pois pois.csv --no-evaluate --out";
const RECOMMEND = "recommend --model m --start a --end d --length 4";

/** A long category makes the model and its answers larger than one block of a disk. */
const LONG_POIS = POIS.replace(",Bridge", `,${"B".repeat(9000)}`);

let model;
const town = (files) =>
  scratch({ "visits.csv": VISITS, "pois.csv": LONG_POIS, ...(model && { m: model }), ...files });
beforeAll(() => {
  const cwd = town();
  artrip(`${TRAIN} m`, { cwd });
  model = readFileSync(join(cwd, "m"), "utf8");
});

/** Runs a command in a copy of the folder on a disk that is full, and shows what is then in `m`. */
const ON_TMPFS =
  "mkdir d && mount -t tmpfs -o size=64k none d && cp m *.csv d && cd d && { cat /dev/zero >.fill; } 2>&-;";
const mayMount =
  spawnSync("unshare", ["-rm", "sh", "-c", `${ON_TMPFS} test -e .fill`], { cwd: town({ m: "" }) }).status ===
  0;
function withLittleRoom(command, blocks) {
  // With no disk of our own, a limit on the size of files gives the same short write.
  const [shell, limit] = mayMount
    ? [["unshare", "-rm", "sh"], `${ON_TMPFS} truncate -s -${4096 * blocks} .fill;`]
    : [["sh"], `ulimit -f ${blocks};`];
  const script = `${limit} "${process.execPath}" "${ARTRIP}" ${command}; status=$?; cat m; exit $status`;
  return spawnSync(shell[0], [...shell.slice(1), "-c", script], {
    cwd: town(),
    encoding: "utf8",
  });
}

test("train on a full disk fails, and leaves the old model whole", () =>
  expect(withLittleRoom(`${TRAIN} m`, 1)).toMatchObject({
    status: 1,
    stdout: model,
    stderr: expect.stringContaining("Could not write m"),
  }));

test("output that a full disk cuts off is an error", () =>
  expect(withLittleRoom(`${RECOMMEND} --format json >out`, 1)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("Could not write all of the output"),
  }));

test.each([
  ["other.csv", "did not write"],
  ["pois.csv", "overwrite the input"],
  ["m", "read-only"],
])("train --out %s is refused", (out, message) => {
  const cwd = town({ "other.csv": "a,b" });
  chmodSync(join(cwd, "m"), 0o444);
  const contents = () => readdirSync(cwd).map((name) => readFileSync(join(cwd, name), "utf8"));
  const before = contents();
  expect(artrip(`${TRAIN} ${out}`, { cwd })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(message),
  });
  expect(contents()).toEqual(before);
});

test("escapes in headers and names reach the terminal as text", () => {
  const cwd = town({
    "visits.csv": VISITS.replace("time", "time,\x1b[31mcomment"),
    "pois.csv": POIS.replace("Moth Museum", "\x1b[31mRED\x1b]0;title\x07\x9b"),
  });
  const said = [`${TRAIN} m`, RECOMMEND.replace("start a", "start RED"), RECOMMEND].map((line) =>
    artrip(line, { cwd }),
  );
  const text = said.map(({ stdout, stderr }) => stdout + stderr).join("");
  expect(text).toMatch(/31mcomment.*31mRED.*31mRED/s);
  expect(text).not.toMatch(/[^\P{Cc}\n]/u);
});

test.each([
  "worker --queue=x --queu=redis://:hunter2@127.0.0.1",
  "worker --queue x --jobs user:hunter2@127.0.0.1",
  "worker --queue x --password=hunter2",
  "redis://me:hun/ter2@127.0.0.1",
  "trips --visits redis://127.0.0.1?password=hunter2",
])("%s does not echo the password", (line) => {
  const { status, stderr } = artrip(line);
  expect([status, stderr]).toEqual([2, expect.stringContaining("***")]);
  expect(stderr).not.toContain("ter2");
});

test("a second visits file adds its rows", () => {
  const cwd = town({
    "more.csv": "user,poi,time\nu9,a,2024-06-01 09:00\nu9,c,2024-06-01 10:00\nu9,d,2024-06-01 11:00",
  });
  expect(artrip("trips --visits visits.csv --visits more.csv", { cwd }).stdout).toContain("15 rows");
});

test.each([
  ["trips --pois a --pois b", "--pois is given twice"],
  ["recommend --format json --format csv", "--format is given twice"],
  ["bench sequences --out a --out b", "--out is given twice"],
  ["trips --columns poi=a --columns poi=b", "gives poi two columns"],
])("%s is refused", (line, message) =>
  expect(artrip(line)).toMatchObject({ status: 2, stderr: expect.stringContaining(message) }),
);

test("train says what became of every file's columns and rows", () => {
  const cwd = town({
    "visits.csv": `${VISITS}u3,gone,2024-05-13 14:00`,
    "pois.csv": POIS.replace("lon", "lon,notes"),
    t: "from,to,minutes,km\nMoth Museum,a,3,1",
  });
  expect(artrip(`${TRAIN} m --skip-bad-rows --travel-times t`, { cwd }).stderr).toMatch(
    /1 bad row skipped:\n +visits.csv, line 14.*from pois.csv.\n +1 column not used: notes.*from t.\n +1 column not used: km/s,
  );
});

test.each([
  ["a matrix", ",a,b,c,d\na,0,2,2,2\nb,2,0,2,2\nc,2,2,0,2\nd,2,2,2,0", 0, /09:02/],
  ["a pair with no way", "from,to,minutes\na,b,Infinity", 0, /Lantern Hall.*Otter Park.*Moth Museum/s],
  ["a stale id", "from,to,minutes\na,b,3\nb,z,4", 2, /t, line 3, column to: There is no POI "z"/],
])("recommend takes travel times with %s", (_, t, expected, pattern) => {
  const { status, stdout, stderr } = artrip(`${RECOMMEND} --start-time 09:00 --travel-times t`, {
    cwd: town({ t }),
  });
  expect([status, stdout || stderr]).toEqual([expected, expect.stringMatching(pattern)]);
});
