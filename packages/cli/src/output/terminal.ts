// All that the command says goes through `print` and `note`.

import { writeFileSync } from "node:fs";
import { Socket } from "node:net";

/** A terminal would obey a control character, so it is shown as JSON spells it. */
const asText = (text: string): string =>
  text.replace(/[^\P{Cc}\n\t]/gu, (control) => `\\u${control.charCodeAt(0).toString(16).padStart(4, "0")}`);

/** What may be a password in an argument, as in `redis://user:PASSWORD@host` or `--password=PASSWORD`. */
const PASSWORDS = [/^(?:.*?:\/\/)?[^:]*:(.+@)/s, /:\/\/([^:]+@)/s, /\bpass(?:word)?(=.+)/is];

/** Any message may quote an argument, such as a URL after a mistyped flag. */
function withoutPasswords(message: string): string {
  const secrets = process.argv
    .slice(2)
    .flatMap((argument) => PASSWORDS.flatMap((pattern) => pattern.exec(argument)?.[1] ?? []))
    .flatMap((secret) => [secret, JSON.stringify(secret).slice(1, -1)]);
  return secrets.reduce(
    (text, secret) => text.replaceAll(secret, secret[0] === "=" ? "=***" : "***@"),
    message,
  );
}

/** Tells the user something, on standard error. */
export function note(message: string): void {
  process.stderr.write(`${asText(withoutPasswords(message))}\n`);
}

/** Writes a result to standard output, and fails unless all of it was written or its reader has stopped reading. */
export async function print(text: string): Promise<void> {
  const { stdout } = process;
  try {
    // Node's own stream for a file ignores a short write.
    if (!((stdout as unknown) instanceof Socket)) return writeFileSync(stdout.fd, text);
    await new Promise<void>((resolve, reject) =>
      stdout.write(stdout.isTTY ? asText(text.replaceAll("\r\n", "\n")) : text, (error) =>
        error ? reject(error) : resolve(),
      ),
    );
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    // A reader such as `head` may stop early, which is no fault.
    if (code === "EPIPE" || code === "ERR_STREAM_DESTROYED") return;
    throw Object.assign(error as Error, { message: `Could not write all of the output (${message}).` });
  }
}
