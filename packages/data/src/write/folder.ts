import { mkdir, readdir, readFile, rm } from "node:fs/promises";
import { basename, join } from "node:path";
import { InputError } from "@artrip/core";
import { sha256Of } from "../checksum";
import { checkTarget, DRAFT_NAME, type Draft, draftOf, isAmong } from "./file";
import { lock } from "./lock";

/**
 * What a run will do with its folder.
 * @expand
 */
export interface FolderOptions {
  /** The kind of run, such as `"speed"`. Its files replace all those of the last run of that kind. */
  run: string;
  /** Files that it is sure to write. A clash with one of these is refused at once, and with any other at the end. */
  names?: readonly string[];
  /** The files that it reads, which are never replaced or deleted. */
  inputs?: readonly string[];
  /** Names the files that such a run left before folders had a record. `read` gives a file's text, or `""`. */
  unrecorded?(names: string[], read: (name: string) => Promise<string>): Promise<string[]>;
}

/** A folder that no other run can use until it is closed. */
export interface OutFolder {
  /** Writes all of the run's files, by name, and deletes the others of the run before. On a full disk it writes none. */
  publish(files: Record<string, string | Uint8Array>): Promise<void>;
  /** Lets other runs in. */
  close(): Promise<void>;
}

/** The record has one of these for each file that we wrote. */
interface Entry {
  run: string;
  name: string;
  sha256: string;
}

const RECORD = ".artrip.json";

const recordOf = (files: Entry[]): string => `${JSON.stringify({ format: 1, files }, null, 2)}\n`;

/** A damaged record vouches for nothing, so the files are then treated as somebody else's. */
async function recordedIn(out: string): Promise<Entry[]> {
  try {
    const { files } = JSON.parse(await readFile(join(out, RECORD), "utf8"));
    return files.filter(({ name }: Entry) => name === basename(name));
  } catch {
    return [];
  }
}

/** The files in a folder that we wrote and that nobody has changed since. */
async function oursIn(out: string, { run, unrecorded }: FolderOptions): Promise<Entry[]> {
  const bytesOf = (name: string) => readFile(join(out, name)).catch(() => Buffer.of());
  const recorded = await recordedIn(out);
  const ours: Entry[] = [];
  for (const entry of recorded) if (sha256Of(await bytesOf(entry.name)) === entry.sha256) ours.push(entry);
  if (!unrecorded || recorded.some((entry) => entry.run === run)) return ours;
  const names = (await readdir(out)).filter((name) => !recorded.some((entry) => entry.name === name));
  for (const name of await unrecorded(names, async (name) => String(await bytesOf(name))))
    ours.push({ run, name, sha256: sha256Of(await bytesOf(name)) });
  return ours;
}

async function checkNames(out: string, names: readonly string[], ours: Entry[], inputs?: readonly string[]) {
  for (const name of names)
    await checkTarget(join(out, name), { inputs, isOurs: () => ours.some((entry) => entry.name === name) });
}

async function publish(out: string, files: Record<string, string | Uint8Array>, options: FolderOptions) {
  const { run, inputs = [] } = options;
  const ours = await oursIn(out, options);
  await checkNames(out, Object.keys(files), ours, inputs);
  // A run of another kind that loses one file to this run loses all, so that no half of it stays.
  const replaced = new Set([run, ...ours.filter(({ name }) => name in files).map((entry) => entry.run)]);
  const fresh = Object.entries(files).map(([name, content]) => ({ run, name, sha256: sha256Of(content) }));

  // While files change places the record lists both runs, so that the next run can mend a crash.
  const contents = [
    [RECORD, recordOf([...ours, ...fresh])] as const,
    ...Object.entries(files),
    [RECORD, recordOf([...ours.filter((entry) => !replaced.has(entry.run)), ...fresh])] as const,
  ];
  const drafts: Draft[] = [];
  try {
    for (const [name, content] of contents) drafts.push(await draftOf(join(out, name), content));
    for (const draft of drafts.slice(0, -1)) await draft.commit();
    for (const { name } of ours.filter((entry) => replaced.has(entry.run) && !(entry.name in files)))
      if (!(await isAmong(join(out, name), inputs))) await rm(join(out, name), { force: true });
    await drafts[drafts.length - 1].commit();
  } catch (error) {
    for (const draft of drafts) await draft.discard();
    throw error;
  }
}

/** Claims a folder for one run, and makes it if need be. */
export async function openFolder(out: string, options: FolderOptions): Promise<OutFolder> {
  const close = await mkdir(out, { recursive: true })
    .then(() => lock(out))
    .catch((error: NodeJS.ErrnoException) => {
      if (!["EEXIST", "ENOTDIR", "ENOENT", "EACCES", "EROFS"].includes(error.code ?? "")) throw error;
      throw new InputError(`--out must be a folder that can be written to, and ${out} is not.`, {
        field: "out",
        cause: error,
      });
    });
  try {
    await checkNames(out, options.names ?? [], await oursIn(out, options), options.inputs);
    // A killed run may have left these.
    for (const name of await readdir(out)) if (DRAFT_NAME.test(name)) await rm(join(out, name));
  } catch (error) {
    await close();
    throw error;
  }
  return { publish: (files) => publish(out, files, options), close };
}

/**
 * Runs `work` with a folder that no other run may use meanwhile. The hidden file `.artrip.json` in it records what AR-Trip
 * wrote, and nothing else there is ever replaced or deleted.
 *
 * @param out - The folder.
 * @param options - What the run will write and read.
 * @param work - The run. Its result is returned.
 * @example
 * ```js
 * import { readFileSync } from "node:fs";
 *
 * await withFolder("results", { run: "mine" }, (folder) => folder.publish({ "score.txt": "0.7" }));
 * readFileSync("results/score.txt", "utf8"); // => "0.7"
 * ```
 */
export async function withFolder<Result>(
  out: string,
  options: FolderOptions,
  work: (folder: OutFolder) => Promise<Result>,
): Promise<Result> {
  const folder = await openFolder(out, options);
  try {
    return await work(folder);
  } finally {
    await folder.close();
  }
}
