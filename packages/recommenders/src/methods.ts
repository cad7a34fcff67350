import { checkOptions, InputError, type Method, suggest } from "@artrip/core";
import type { Part } from "./networks";

/** Settings of the named methods. Each method reads those of the parts that it has. */
export interface MethodSettings {
  /** Passes over the training trips. The default is 50. */
  epochs?: number;
  /** Trips in a training step. The default is 4. */
  batchSize?: number;
  /** The Transformer's feed-forward width. The default is 128. */
  feedForward?: number;
  /** The weight of drifting. The default is 1. */
  alpha?: number;
  /** The threshold of adapting. The default is 0.8. */
  topP?: number;
}

type Loader = (settings: MethodSettings) => Promise<Method>;

const network =
  (backbone: "transformer" | "rnn", ...parts: Part[]): Loader =>
  async (settings) =>
    (await import("./networks")).assemble(backbone, parts, settings);

const METHODS: Record<string, Loader> = {
  base: network("transformer"),
  a: network("transformer", "adapting"),
  g: network("transformer", "guiding"),
  d: network("transformer", "drifting"),
  ag: network("transformer", "guiding", "adapting"),
  ad: network("transformer", "drifting", "adapting"),
  gd: network("transformer", "guiding", "drifting"),
  agd: network("transformer", "guiding", "drifting", "adapting"),
  "ar-trip": network("transformer", "guiding", "drifting", "adapting"),
  "ar-trip-distinct": network("transformer", "guiding", "drifting", "distinct"),
  "ar-trip-sampler": network("transformer", "guiding", "drifting", "defaultAdapting"),
  rnn: network("rnn"),
  "rnn-tp": network("rnn", "guiding", "drifting"),
  "rnn-dp": network("rnn", "adapting"),
  "rnn-al": network("rnn", "guiding", "drifting", "adapting"),
};

/** Every name that {@link loadMethod} knows. */
export const METHOD_NAMES: readonly string[] = Object.keys(METHODS);

/**
 * A method by name. Its code is imported only now. Networks need an active TensorFlow.js backend.
 *
 * @example
 * ```js
 * import { syntheticTown } from "@artrip/data";
 *
 * const method = await loadMethod("ar-trip-distinct", { epochs: 1 });
 * const recommender = await method.fit(syntheticTown());
 * new Set(recommender.recommend([{ start: 0, end: 1, length: 5 }])[0].stops).size; // => 5
 * recommender.dispose();
 * ```
 */
export async function loadMethod(name: string, settings: MethodSettings = {}): Promise<Method> {
  checkOptions("loadMethod", settings, ["epochs", "batchSize", "feedForward", "alpha", "topP"]);
  if (!Object.hasOwn(METHODS, name))
    throw new InputError(`Unknown method "${name}". ${suggest(name, METHOD_NAMES)}`);
  return METHODS[name](settings);
}
