import { checkNumber, checkOptions, reject } from "@artrip/core/internal";
import {
  type Backbone,
  dense,
  embedding,
  encoder,
  type Noise,
  sequencesOf,
  type Tensors,
  UNKNOWN_HOUR,
} from "@artrip/nn";
import * as tf from "@tensorflow/tfjs-core";
import { tokensOf } from "./tokens";

/**
 * The sizes of the Transformer.
 * @expand
 */
export interface TransformerOptions {
  /** The width of the POI, hour and position embeddings. The encoder is three times as wide. The default is 32. */
  embedding?: number;
  /** Encoder layers. The default is 1, as in the paper. */
  layers?: number;
  /** Attention heads. They must divide the encoder's width. The default is 4. */
  heads?: number;
  /** The feed-forward width. The default is 128. */
  feedForward?: number;
  /** The dropout rate. The default is 0.3. */
  dropout?: number;
}

/**
 * The paper's backbone: an encoder that scores all positions of a query at once.
 * Give it to `networkMethod` from `@artrip/nn`.
 *
 * @param options - Its sizes.
 * @example
 * ```js
 * import { useSimdBackend } from "@artrip/backend-simd";
 * import { syntheticTown } from "@artrip/data";
 * import { networkMethod } from "@artrip/nn";
 *
 * await useSimdBackend();
 * const recommender = await networkMethod(transformer(), [], { epochs: 1 }).fit(syntheticTown());
 * recommender.recommend([{ start: 0, end: 1, length: 4 }])[0].stops.length; // => 4
 * ```
 */
export function transformer(options: TransformerOptions = {}): Backbone {
  checkOptions("transformer", options, ["embedding", "layers", "heads", "feedForward", "dropout"]);
  const { embedding: size = 32, layers = 1, heads = 4, feedForward = 128, dropout = 0.3 } = options;
  checkNumber("transformer", "embedding", size, "a whole number from 1 up");
  checkNumber("transformer", "layers", layers, "a whole number from 1 up");
  checkNumber("transformer", "heads", heads, "a whole number from 1 up");
  checkNumber("transformer", "feedForward", feedForward, "a whole number from 1 up");
  checkNumber("transformer", "dropout", dropout, "at least 0 and below 1");
  const width = 3 * size;
  if (width % heads !== 0)
    reject("transformer", "heads", `a divisor of the encoder's width, ${width}`, heads);

  return {
    name: "transformer",
    options: { embedding: size, layers, heads, feedForward, dropout },
    build(weights, sizes) {
      // One more id than there are POIs stands for a masked stop.
      const poi = embedding(weights, "poi", sizes.poiCount + 1, size);
      const hour = embedding(weights, "hour", UNKNOWN_HOUR + 1, size);
      const position = embedding(weights, "position", sizes.longest, size);
      const fuse = dense(weights, "fuse", 2 * size, 2 * size);
      const encode = encoder(weights, layers, { width, heads, feedForward, dropout });
      const head = dense(weights, "head", width, sizes.poiCount);

      function logits(inputs: Tensors, noise?: Noise, slots?: tf.Tensor): tf.Tensor {
        const stops = tf.leakyRelu(fuse(tf.concat([poi(inputs.pois), hour(inputs.hours)], 1)), 0.2);
        const tokens = tf.concat([stops, position(inputs.positions)], 1); // [tokens, width]
        const encoded = encode(sequencesOf(tokens, inputs, inputs.tokenOfSlot), noise, slots); // [rows, width]
        return head(encoded); // [rows, pois]
      }
      return {
        inputs: (queries, packing) => tokensOf(queries, packing, sizes),
        logits,
        logitsAt: (inputs, slots) => logits(inputs, undefined, slots),
      };
    },
  };
}
