import { reject } from "./checks";
import { InputError } from "./errors";
import { type Ids, isList } from "./history";
import { refuseProbabilities } from "./probabilities";

/**
 * A decoding rule, written once. It changes the `[ids]` scores of the next id in place, so each wrapper below hands it
 * a copy. `row` says which sequence of a batch they belong to.
 */
export type Rule = (scores: Float32Array, history: Ids, row: number) => void;

/** Checks the arguments of a function on plain arrays. */
export function checkStep(caller: string, logits: Float32Array, history: Ids): void {
  if (!(logits instanceof Float32Array)) reject(caller, "logits", "a Float32Array", logits);
  if (!isList(history)) reject(caller, "history", "an array of ids", history);
  refuseProbabilities(caller, [logits]);
}

/** A copy of the logits, changed by the rule. */
export function applyRule(caller: string, rule: Rule, logits: Float32Array, history: Ids): Float32Array {
  checkStep(caller, logits, history);
  const scores = logits.slice();
  rule(scores, history, 0);
  return scores;
}

/** What a logits processor uses of a transformers.js tensor. */
export interface LogitsLike {
  /** `[batch, vocabulary]`. */
  dims: number[];
  /** A Float32Array. */
  data: unknown;
  /** A copy with its own data. */
  clone(): LogitsLike;
}

/** What `generate` of transformers.js takes in its `logits_processor` list. */
export interface LogitsProcessor {
  /** Returns a changed copy of the logits. `inputIds` has each sequence's ids so far, its prompt included. */
  <Logits extends LogitsLike>(inputIds: readonly Ids[], logits: Logits): Logits;
  /** The same function, under the name that the library's types ask for. */
  _call<Logits extends LogitsLike>(inputIds: readonly Ids[], logits: Logits): Logits;
}

/** The rule in the shape of transformers.js. */
export function processorOf(caller: string, rule: Rule): LogitsProcessor {
  const process = <Logits extends LogitsLike>(inputIds: readonly Ids[], logits: Logits): Logits => {
    if (typeof logits?.clone !== "function") reject(caller, "logits", "a tensor of transformers.js", logits);
    const copy = logits.clone() as Logits;
    const { data, dims } = copy;
    if (!(data instanceof Float32Array) || dims.length !== 2 || dims[0] !== inputIds.length) {
      const expected = `float32 with the dimensions [${inputIds.length}, vocabulary]`;
      reject(caller, "logits", expected, `[${dims.join(", ")}]`);
    }
    if (!inputIds.every(isList)) reject(caller, "inputIds", "an array of ids for each row", inputIds);
    const rows = inputIds.map((_, row) => data.subarray(row * dims[1], (row + 1) * dims[1]));
    refuseProbabilities(caller, rows);
    for (const [row, scores] of rows.entries()) rule(scores, inputIds[row], row);
    return copy;
  };
  return Object.assign(process, { _call: process });
}

/** What web-llm takes in its `logitProcessorRegistry`. It remembers the sampled tokens, so each model needs its own. */
export interface WebLlmProcessor {
  /** Returns a changed copy of the next token's `[vocabulary]` logits. */
  processLogits(logits: Float32Array): Float32Array;
  /** Adds a token to the history. */
  processSampledToken(token: number): void;
  /** Empties the history. */
  resetState(): void;
}

/** The rule in the shape of web-llm. `options` are those that the rule was made from. */
export function webLlmProcessorOf(caller: string, rule: Rule, options: object = {}): WebLlmProcessor {
  if ("promptLength" in options && options.promptLength !== undefined) {
    throw new InputError(
      `${caller}: leave promptLength out, because web-llm never shows a processor the prompt.`,
      {
        code: "unknown-option",
        field: "promptLength",
      },
    );
  }
  let history: number[] = [];
  return {
    processLogits: (logits) => applyRule(caller, rule, logits, history),
    processSampledToken(token) {
      history.push(token);
    },
    resetState() {
      history = [];
    },
  };
}
