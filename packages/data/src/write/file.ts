import { randomBytes } from "node:crypto";
import { constants } from "node:fs";
import { access, open, realpath, rename, rm, stat } from "node:fs/promises";
import { dirname, join } from "node:path";
import { InputError } from "@artrip/core";

/** What a draft is called until it takes its file's name. */
export const DRAFT_NAME = /^\.artrip-[\da-f]{12}\.tmp$/;

/** A file's new content, complete on the same disk, but not yet under the file's name. */
export interface Draft {
  commit(): Promise<void>;
  discard(): Promise<void>;
}

const statOf = (path: string) => stat(path, { bigint: true }).catch(() => undefined);
const isWritable = (path: string): Promise<boolean> =>
  access(path, constants.W_OK).then(
    () => true,
    () => false,
  );

const refusal = (problem: string): InputError =>
  new InputError(problem, { code: "would-overwrite", field: "out" });

/** Node's message names the draft, or no file at all. The error keeps its `code` and `syscall`. */
function failure(path: string, error: unknown): Error {
  const { message } = error as Error;
  return Object.assign(error as Error, {
    message: `Could not write ${path} (${message.split(",")[0]}). It is left as it was.`,
  });
}

export async function draftOf(path: string, content: string | Uint8Array, sync = true): Promise<Draft> {
  // A link stays a link, and the file behind it is replaced.
  const target = await realpath(path).catch(() => path);
  const draft = join(dirname(target), `.artrip-${randomBytes(6).toString("hex")}.tmp`);
  const discard = () => rm(draft, { force: true });
  async function abandon(error: unknown): Promise<never> {
    await discard().catch(() => undefined);
    throw failure(path, error);
  }
  const old = await statOf(target);
  const mode = old && Number(old.mode) & 0o777;
  const file = await open(draft, "wx", mode).catch(abandon);
  try {
    // Unlike `write`, this goes on after a short write, and so meets the error behind it.
    await file.writeFile(content);
    // Some file systems have no owners or modes, and only root may give a file away.
    if (old) await file.chown(Number(old.uid), Number(old.gid)).catch(() => undefined);
    if (mode) await file.chmod(mode).catch(() => undefined);
    if (sync) await file.sync();
    await file.close();
  } catch (error) {
    await file.close().catch(() => undefined);
    await abandon(error);
  }
  return { commit: () => rename(draft, target).catch(abandon), discard };
}

/**
 * Writes a file whole, or else throws and leaves the old one as it was. The file keeps its permissions.
 *
 * @param path - The file, in a folder that exists. If a user chose it, call {@link checkTarget} first.
 * @param content - All of its text or bytes.
 * @param options - `sync: false` does not wait for the disk, which suits a file that can be made again.
 * @example
 * ```js
 * import { readFileSync } from "node:fs";
 *
 * await writeWhole("note.txt", "all or nothing");
 * readFileSync("note.txt", "utf8"); // => "all or nothing"
 * ```
 */
export async function writeWhole(
  path: string,
  content: string | Uint8Array,
  options: { sync?: boolean } = {},
): Promise<void> {
  await (await draftOf(path, content, options.sync)).commit();
}

/** Compares the files themselves, so that a link or another spelling of the path is no disguise. */
export async function isAmong(path: string, others: readonly string[]): Promise<boolean> {
  const [own, ...rest] = await Promise.all([path, ...others].map(statOf));
  return rest.some((other) => own && other?.dev === own.dev && other.ino === own.ino);
}

/**
 * What {@link checkTarget} protects.
 * @expand
 */
export interface TargetOptions {
  /** The files that this run reads. */
  inputs?: readonly string[];
  /** Whether AR-Trip wrote the file that is there now. It is not asked about an empty file. */
  isOurs(): boolean | Promise<boolean>;
}

/**
 * Finds out, before any long work, whether a file may be written. It throws an {@link InputError} if the folder is
 * missing, or if the file is an input, is read-only or is somebody else's.
 *
 * @param path - The file to be written.
 * @param options - What to protect.
 * @example
 * ```js
 * await checkTarget("visits.csv", { isOurs: () => false }).catch((error) => error.code); // => "would-overwrite"
 * ```
 */
export async function checkTarget(path: string, { inputs = [], isOurs }: TargetOptions): Promise<void> {
  const folder = dirname(path);
  if (!(await statOf(folder))?.isDirectory() || !(await isWritable(folder))) {
    throw new InputError(
      `--out is in ${folder}, which is not a folder that can be written to. Create it first.`,
      { field: "out" },
    );
  }
  const old = await statOf(path);
  if (old ? !old.isFile() : /(^|[/\\])$/.test(path))
    throw refusal(`--out must name a file, and ${path} is not one.`);
  if (!old) return;
  if (await isAmong(path, inputs))
    throw refusal(`--out would overwrite the input ${path}. Choose another --out.`);
  // Root may write anything, so the mode is looked at too.
  if ((Number(old.mode) & 0o222) === 0 || !(await isWritable(path)))
    throw refusal(`--out would overwrite ${path}, which is read-only. Choose another --out.`);
  if (old.size > 0 && !(await isOurs())) {
    throw refusal(
      `--out would overwrite ${path}, which AR-Trip did not write, or which was edited since. Move it, or choose another --out.`,
    );
  }
}
