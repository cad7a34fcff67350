/**
 * Guiding for Layers models. Importing this module lets `tf.loadLayersModel` restore the layer.
 * @module @artrip/guiding/layers
 */
import { checkOptions, checkTensor, conflict, kindOf, reject, valuesOf } from "@artrip/core/internal";
import * as tf from "@tensorflow/tfjs-core";
import { initializers, type LayerVariable, layers, SymbolicTensor } from "@tensorflow/tfjs-layers";
import { scaleByShares, sharesFor } from "./guide";

type Config = { name?: string; matrixShape: number[]; idBytes?: number[] };

/** The layer that {@link guidingLayer} makes. Its matrix is a weight that is saved and never trained. */
export class GuidingLayer extends layers.Layer {
  /** @internal */
  static className = "Guiding";
  /** @internal Tells `recordTraining` that it reads nothing but its inputs and weights. */
  readonly replayable = true;
  private matrix: LayerVariable | undefined;

  /** @internal */
  constructor(
    private readonly settings: Config,
    private values?: Float32Array,
  ) {
    super(settings);
    this.supportsMasking = true;
  }

  /** The ids that were given to {@link guidingLayer}, also after saving and loading. */
  get ids(): string[] | undefined {
    const { idBytes } = this.settings;
    return idBytes && JSON.parse(new TextDecoder().decode(Uint8Array.from(idBytes)));
  }

  /** @internal */
  override apply(...args: Parameters<layers.Layer["apply"]>): ReturnType<layers.Layer["apply"]> {
    const [scores] = [args[0]].flat();
    // Only a new layer has values. One that is being loaded stays where it was saved.
    if (this.values && scores instanceof SymbolicTensor && kindOf(scores) === "probabilities")
      throw conflict("guidingLayer: it is given a softmax's output. Put it before the softmax.", "logits");
    return super.apply(...args);
  }

  /** @internal */
  override build(): void {
    const { matrixShape } = this.settings;
    const matrix = this.addWeight("matrix", matrixShape, "float32", initializers.zeros(), undefined, false);
    const { values } = this;
    if (values) tf.tidy(() => void matrix.write(tf.tensor(values, matrixShape)));
    [this.matrix, this.values, this.built] = [matrix, undefined, true];
  }

  /** @internal */
  override call(inputs: tf.Tensor | tf.Tensor[]): tf.Tensor {
    const [logits, matrix] = [[inputs].flat()[0], (this.matrix as LayerVariable).read()];
    return tf.tidy(() => scaleByShares(logits, sharesFor("guidingLayer", logits, matrix)));
  }

  /** @internal */
  override getConfig(): tf.serialization.ConfigDict {
    const { matrixShape, idBytes } = this.settings;
    return { ...super.getConfig(), matrixShape, ...(idBytes && { idBytes }) };
  }
}
tf.serialization.registerClass(GuidingLayer);

/**
 * A layer that applies Equation 1, $\hat{H} = H + H \odot P_M^\top$, to `[batch, length, pois]` logits $H$.
 * $P_M$ is the guidance matrix. Add it after the layer that gives the logits, and before any softmax.
 *
 * @param matrix - `[pois, longest]`, from `guidanceMatrix`. It is copied, and stays the caller's.
 * @param options - The layer's name, and names for the ids.
 * @example
 * ```js
 * import { guidanceMatrix } from "@artrip/guiding";
 *
 * guidingLayer(guidanceMatrix([[0, 1]], { poiCount: 2 })).apply(tf.ones([1, 2, 2])).arraySync(); // => [[[2, 1], [1, 2]]]
 * ```
 */
export function guidingLayer(
  matrix: tf.Tensor,
  options: {
    /** The layer's name in the model. */
    name?: string;
    /** What each logit stands for, to be saved with the model. */
    ids?: readonly string[];
  } = {},
): GuidingLayer {
  checkOptions("guidingLayer", options, ["name", "ids"]);
  checkTensor("guidingLayer", "matrix", matrix, ["pois", "longest"]);
  const { name, ids } = options;
  if (ids && ids.length !== matrix.shape[0])
    reject("guidingLayer", "ids", `${matrix.shape[0]} ids, one for each row`, ids);
  // Saving rewrites every string of a config in snake case, so the ids travel as bytes.
  const idBytes = ids && [...new TextEncoder().encode(JSON.stringify(ids))];
  return new GuidingLayer(
    { name, matrixShape: [...matrix.shape], idBytes },
    Float32Array.from(valuesOf("guidingLayer", "matrix", matrix)),
  );
}
