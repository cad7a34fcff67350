import { readFile, stat } from "node:fs/promises";
import { InputError } from "@artrip/core";

/** A little under the longest string that JavaScript allows. */
const MOST_BYTES = 500 * 2 ** 20;

export async function readText(path: string, encoding = "utf-8"): Promise<string> {
  const unreadable = (error: Error) => {
    throw new InputError(`Cannot read ${path} (${error.message}).`);
  };
  const { size } = await stat(path).catch(unreadable);
  if (size > MOST_BYTES)
    throw new InputError(
      `${path} has ${Math.ceil(size / 2 ** 20)} MiB, and the limit is 500. Use a part of it.`,
    );
  const bytes = await readFile(path).catch(unreadable);
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch (error) {
    const problem =
      error instanceof RangeError
        ? `The encoding "${encoding}" is unknown`
        : `${path} is not valid ${encoding}`;
    throw new InputError(
      `${problem}. Name the file's encoding with --encoding, such as windows-1252 or utf-16le.`,
    );
  }
}
