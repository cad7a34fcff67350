import { InputError, type Remedy } from "@artrip/core";
import { badFile, reject } from "@artrip/core/internal";
import { checkSize, MOST_BYTES } from "./limits";
import { type Sheet, sheetsOf } from "./workbook";

/** A file that is in memory. */
export interface InputFile {
  /** What messages call it. */
  name: string;
  /** Its content, as it is stored. */
  bytes: Uint8Array | ArrayBuffer;
}

/** A file's text, or a workbook's sheets. */
export type Content = string | Sheet[];

const ENCODING: Remedy[] = [{ option: "encoding" }];

const startsWith = (bytes: Uint8Array, ...start: number[]): boolean =>
  start.every((byte, index) => bytes[index] === byte);

async function gunzipped(name: string, packed: Uint8Array): Promise<Uint8Array> {
  async function unpack(into?: Uint8Array): Promise<number> {
    const reader = new Blob([packed as Uint8Array<ArrayBuffer>])
      .stream()
      .pipeThrough<Uint8Array>(new DecompressionStream("gzip"))
      .getReader();
    let size = 0;
    while (size <= MOST_BYTES) {
      const { value } = await reader.read().catch((error: Error) => {
        throw badFile(`${name} is a damaged gzip file (${error.message}). Copy it again.`);
      });
      if (!value) return size;
      into?.set(value, size);
      size += value.length;
    }
    await reader.cancel();
    return size;
  }
  // The first pass only measures, so a file past the limit never takes up memory.
  const size = await unpack();
  checkSize(name, size, "unpacks to");
  const bytes = new Uint8Array(size);
  await unpack(bytes);
  return bytes;
}

function decoded(name: string, bytes: Uint8Array, encoding: string): string {
  const advice = "Name the file's encoding with --encoding, such as windows-1252 or utf-16le.";
  try {
    const decoder = new TextDecoder(encoding, { fatal: true });
    // Unless it streams, Node 20 takes windows-1252 for Latin-1 (nodejs/node#60888).
    return decoder.decode(bytes, { stream: decoder.encoding !== "utf-8" }) + decoder.decode();
  } catch (error) {
    if (error instanceof RangeError)
      throw new InputError(`The encoding "${encoding}" is unknown. ${advice}`, {
        field: "encoding",
        remedies: ENCODING,
      });
    throw badFile(`${name} is not valid ${encoding}. ${advice}`, "encoding", ENCODING);
  }
}

/** A file's kind is told by its first bytes, and never by its name. */
export async function contentOf(file: InputFile, encoding = "utf-8"): Promise<Content> {
  if (typeof file?.name !== "string" || typeof file.bytes?.byteLength !== "number")
    reject("Reading", "file", "{ name, bytes }, with a Uint8Array or an ArrayBuffer of bytes", file);
  const { name } = file;
  const stored = ArrayBuffer.isView(file.bytes) ? file.bytes : new Uint8Array(file.bytes);
  checkSize(name, stored.length, "has");
  const bytes = startsWith(stored, 0x1f, 0x8b) ? await gunzipped(name, stored) : stored;
  if (startsWith(bytes, 0x50, 0x4b, 3, 4)) return sheetsOf(name, bytes);
  if (startsWith(bytes, 0xd0, 0xcf, 0x11, 0xe0))
    throw badFile(`${name} is an .xls workbook, or has a password. Save it as a plain .xlsx or as CSV.`);
  const text = decoded(name, bytes, encoding);
  if (text.slice(0, 1000).includes("\0"))
    throw badFile(
      `${name} is not ${encoding} text. Save it as CSV. Or name its encoding with --encoding.`,
      undefined,
      ENCODING,
    );
  return text;
}
