/**
 * Finds loops in text, for models that show no logits. It needs no tokenizer and no TensorFlow.js.
 * @module @artrip/penalties/stream
 */

import { checkNumber, checkOptions, reject } from "@artrip/core/internal";
import { loopWatch, type TextLoop } from "./loops/watch";

export type { TextLoop };

/**
 * Options of {@link findLoop}.
 * @expand
 */
export interface FindLoopOptions {
  /** Multiplies how much a text may repeat. The default is 1. Raise it where you ask for many equal lines. */
  patience?: number;
}

/**
 * Options of {@link withoutLoops}.
 * @expand
 */
export interface WithoutLoopsOptions extends FindLoopOptions {
  /** Called once, when a loop ends the stream. The offsets count from the start of the first piece. */
  onLoop?(loop: TextLoop): void;
}

function watchOf(caller: string, { patience = 1 }: FindLoopOptions): ReturnType<typeof loopWatch> {
  checkNumber(caller, "patience", patience, "a finite number from 1 up");
  return loopWatch(patience);
}

/**
 * The first loop in a text: a block that comes again and again, exactly or with a number or one word changing, or babble
 * among a few words. Songs may repeat more than prose, and code and data far more. It reads any script, in linear time.
 *
 * @param text - A whole answer, or as much of it as has come.
 * @returns Where the needless copies begin and where the loop became certain, or `undefined` if there is no loop.
 * @example
 * ```js
 * import { findLoop } from "@artrip/penalties/stream";
 *
 * const text = `Mia found a key.${" She did not know what it was for.".repeat(9)}`;
 * text.slice(0, findLoop(text).start); // => "Mia found a key. She did not know what it was for."
 * ```
 */
export function findLoop(text: string, options: FindLoopOptions = {}): TextLoop | undefined {
  if (typeof text !== "string") reject("findLoop", "text", "a string", text);
  checkOptions("findLoop", options, ["patience"]);
  return watchOf("findLoop", options)(text, true);
}

/**
 * Passes each piece of text on as it arrives, and ends where {@link findLoop} would find a loop. It then closes its
 * source, as `break` does in a `for await` loop, which makes most clients end their request.
 *
 * @param pieces - The text, in pieces of any length.
 * @example
 * ```js
 * import { withoutLoops } from "@artrip/penalties/stream";
 *
 * async function* model() {
 *   for (;;) yield "I am sorry, but I cannot help. ";
 * }
 *
 * let text = "";
 * let start;
 * for await (const piece of withoutLoops(model(), { onLoop: (loop) => (start = loop.start) })) text += piece;
 * text.slice(0, start); // => "I am sorry, but I cannot help."
 * ```
 */
export function withoutLoops(
  pieces: AsyncIterable<string> | Iterable<string>,
  options: WithoutLoopsOptions = {},
): AsyncIterable<string> {
  const caller = "withoutLoops";
  if (!(Symbol.asyncIterator in Object(pieces) || Symbol.iterator in Object(pieces)))
    reject(caller, "pieces", "an async iterable of strings", pieces);
  checkOptions(caller, options, ["patience", "onLoop"]);
  const { onLoop = () => {} } = options;
  if (typeof onLoop !== "function") reject(caller, "onLoop", "a function", onLoop);
  const watch = watchOf(caller, options);

  async function* guarded(): AsyncGenerator<string> {
    let loop: TextLoop | undefined;
    let [passed, last] = [0, ""];
    for await (const piece of pieces) {
      if (typeof piece !== "string") reject(caller, "each piece", "a string, such as a chunk's text", piece);
      loop = watch(piece, false);
      if (loop) {
        last = piece.slice(0, Math.max(0, loop.end - passed));
        break;
      }
      passed += piece.length;
      yield piece;
    }
    loop ??= watch("", true);
    // The source is closed by now, so it costs nothing more while the caller deals with the last piece.
    if (last) yield last;
    if (loop) onLoop(loop);
  }
  return guarded();
}
