/**
 * The phrase penalty for node-llama-cpp. It needs no TensorFlow.js.
 * @module @artrip/penalties/node-llama-cpp
 */

import { checkOptions, conflict, reject } from "@artrip/core/internal";
import { guardOf } from "./loops/guard";
import type { PhraseOptions } from "./phrases";

/** What is used of node-llama-cpp's `LlamaContextSequence`. */
export interface SequenceLike {
  /** The model that it runs. */
  readonly model: { iterateAllTokens(): Iterable<number> };
  /** The tokens that it has read. */
  readonly contextTokens: number[];
  /** Reads `tokens`, then yields the model's own. */
  evaluate(tokens: number[], options?: object): AsyncGenerator<number, void, never>;
}

/** What is used of node-llama-cpp's class `TokenBias`. */
export interface TokenBiasLike {
  /** An empty set of biases for a model. */
  for(model: never): { set(token: never, bias: { logit: number }): unknown };
}

/**
 * A view of a context sequence that writes under `penalizePhrases`. Give it to `LlamaChatSession` or `LlamaCompletion`
 * in place of the sequence. It acts through `tokenBias`, so a call that has a `tokenBias` of its own is refused.
 *
 * @param sequence - What `context.getSequence()` returns.
 * @param TokenBias - node-llama-cpp's class of that name.
 * @param options - The strength, and which tokens count.
 * @example
 * ```js
 * import { withPhrasePenalty } from "@artrip/penalties/node-llama-cpp";
 *
 * // With node-llama-cpp: new LlamaChatSession({ contextSequence: withPhrasePenalty(context.getSequence(), TokenBias) })
 * await Promise.resolve().then(() => withPhrasePenalty({}, Map)).catch((error) => error.field); // => "sequence"
 * ```
 */
export function withPhrasePenalty<Sequence extends SequenceLike>(
  sequence: Sequence,
  TokenBias: TokenBiasLike,
  options: Omit<PhraseOptions, "dry" | "promptLength"> = {},
): Sequence {
  const caller = "withPhrasePenalty";
  if (typeof sequence?.evaluate !== "function")
    reject(caller, "sequence", "the result of context.getSequence()", sequence);
  if (typeof TokenBias?.for !== "function")
    reject(caller, "TokenBias", "that class of node-llama-cpp", TokenBias);
  checkOptions(caller, options, ["strength", "breakers", "exempt", "window"]);
  const guard = guardOf(caller, options);
  // The library shows no logits. Applied to zeros, the rule leaves the biases.
  const scores = new Float32Array([...sequence.model.iterateAllTokens()].length);

  function biasAfter(ids: number[], written: number): object {
    const bias = TokenBias.for(sequence.model as never);
    guard(scores, Int32Array.from(ids), written);
    for (const id of ids.slice(ids.length - written)) {
      if (scores[id] < 0) bias.set(id as never, { logit: scores[id] });
      scores[id] = 0;
    }
    return bias;
  }

  // `contextTokens` is a token behind when the bias is asked for, so the tokens are noted as they go by.
  async function* evaluate(tokens: number[], settings: { tokenBias?: unknown } = {}) {
    if (settings.tokenBias !== undefined)
      throw conflict(`${caller}: leave tokenBias out, because the penalty takes its place.`, "tokenBias");
    const ids = [...sequence.contextTokens, ...tokens];
    const promptLength = ids.length;
    const source = sequence.evaluate(tokens, {
      ...settings,
      tokenBias: () => biasAfter(ids, ids.length - promptLength),
    });
    try {
      for (let step = await source.next(); !step.done; ) {
        // The reader may put other tokens in this one's place.
        const replacement: number | number[] | undefined = yield step.value;
        ids.push(...[replacement ?? step.value].flat());
        step = await source.next(replacement as never);
      }
    } finally {
      await source.return();
    }
  }

  return new Proxy(sequence, {
    get: (target, name) => (name === "evaluate" ? evaluate : Reflect.get(target, name)),
  });
}
