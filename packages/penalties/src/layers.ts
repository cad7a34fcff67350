/**
 * The repeat bias for Layers models. Importing this module lets `tf.loadLayersModel` restore the layer.
 * @module @artrip/penalties/layers
 */

import { InputError } from "@artrip/core";
import { checkChoice, checkOptions, conflict } from "@artrip/core/internal";
import * as tf from "@tensorflow/tfjs-core";
import {
  initializers,
  type LayerVariable,
  layers,
  type Shape,
  SymbolicTensor,
} from "@tensorflow/tfjs-layers";
import { biasFromSteps, COUNTS, checkPadId, DISTANCES, type RepeatBias } from "./repeat-bias/bias";
import { isZeroMasked, kindOf, type ScoreKind } from "./repeat-bias/graph";
import { biasOffsets } from "./repeat-bias/offsets";

const CALLER = "repeatBiasLayer";

/**
 * Adam moves a weight by about its learning rate in each step, and ruling out a repeat takes a bias near -5.
 * The weights are scaled up by this much so that they get there early in training.
 */
const GAIN = 10;

/** The gradient is not scaled with them. Adam would ignore that factor, and plain SGD would overshoot by it. */
const amplified = (weights: tf.Tensor): tf.Tensor =>
  tf.customGrad(() => ({ value: tf.mul(weights, GAIN), gradFunc: (upstream) => tf.clone(upstream) }))(
    weights,
  );

/**
 * Options of {@link repeatBiasLayer}.
 * @expand
 */
export interface RepeatBiasLayerOptions {
  /**
   * What the layer is given, and gives. By default it is read from the layers before. Where they leave a doubt, as one of
   * your own does, or where the layer is applied to plain tensors, it is required.
   */
  from?: "logits" | "probabilities";
  /** An id that pads the input. The default is 0 if an embedding reads that input with `maskZero`, and otherwise none. */
  padId?: number;
  /** The layer's name in the model. */
  name?: string;
}

function checkShapes(shapes: Shape | Shape[]): void {
  const [logits, ids] = shapes as Shape[];
  const agree = (axis: number) => !logits[axis] || !ids[axis] || logits[axis] === ids[axis];
  const fits = ids?.length === 2 && agree(0) && (logits.length === 2 || (logits.length === 3 && agree(1)));
  if (!fits || shapes.length !== 2) {
    throw new InputError(
      `${CALLER}: apply the layer to [logits, inputIds], where inputIds is [batch, length] and logits is [batch, length, ids] ` +
        `or [batch, ids]. It got ${JSON.stringify(shapes)}. Two inputs need tf.model, not tf.sequential.`,
      { field: "inputs" },
    );
  }
}

function agreedKind(stated: ScoreKind | undefined, found: ScoreKind | undefined): ScoreKind {
  if (stated && found && stated !== found) {
    throw conflict(
      `${CALLER}: the layer is set to take ${stated}, but the layers before it give ${found}. Make one with { from: "${found}" }.`,
      "from",
    );
  }
  const kind = stated ?? found;
  if (kind) return kind;
  throw new InputError(
    `${CALLER}: it cannot tell whether it is given logits or probabilities. Pass { from: "probabilities" } if they have ` +
      'been through a softmax, and otherwise { from: "logits" }.',
    { field: "from" },
  );
}

/** The layer that {@link repeatBiasLayer} makes. Its twelve weights train, save and load with the model. */
export class RepeatBiasLayer extends layers.Layer {
  /** @internal */
  static className = "RepeatBias";
  private from: RepeatBiasLayerOptions["from"];
  private padId: number | undefined;
  private steps: LayerVariable | undefined;
  private isLoaded = false;

  /** @internal */
  constructor(settings: RepeatBiasLayerOptions) {
    super(settings);
    [this.from, this.padId, this.supportsMasking] = [settings.from, settings.padId ?? undefined, true];
  }

  /** @internal */
  static override fromConfig<T extends tf.serialization.Serializable>(
    Layer: tf.serialization.SerializableConstructor<T>,
    config: tf.serialization.ConfigDict,
  ): T {
    // A saved layer goes on as it was trained, whatever its graph says.
    return Object.assign(new Layer({ from: "logits", ...config }), { isLoaded: true });
  }

  /** What the layer has learned, as the plain data that `applyRepeatBias` takes. */
  get bias(): RepeatBias {
    const steps = this.steps?.read().dataSync() ?? new Float32Array(DISTANCES.length + COUNTS.length);
    return biasFromSteps(
      Array.from(steps, (step) => GAIN * step),
      this.padId,
    );
  }

  /** @internal */
  override apply(
    ...[inputs, settings]: Parameters<layers.Layer["apply"]>
  ): ReturnType<layers.Layer["apply"]> {
    const [logits, ids] = [inputs].flat();
    checkShapes([inputs].flat().map((input) => input?.shape));
    const isBuilding = logits instanceof SymbolicTensor && ids instanceof SymbolicTensor && !this.isLoaded;
    this.from = agreedKind(this.from, isBuilding ? kindOf(logits) : undefined);
    if (isBuilding && isZeroMasked(ids)) this.padId ??= 0;
    return super.apply(inputs, settings);
  }

  /** @internal */
  override build(): void {
    this.steps = this.addWeight("steps", [DISTANCES.length + COUNTS.length], "float32", initializers.zeros());
    this.built = true;
  }

  /** @internal */
  override call(inputs: tf.Tensor | tf.Tensor[]): tf.Tensor {
    const [given, ids] = inputs as tf.Tensor[];
    return tf.tidy(() => {
      const offsets = biasOffsets(
        given.shape,
        ids,
        amplified((this.steps as LayerVariable).read()),
        this.padId,
      );
      if (this.from !== "probabilities") return tf.add(given, offsets);
      const odds = tf.mul(given, tf.exp(offsets));
      // Dropout or a mask can leave a row of zeros.
      const total = tf.sum(odds, -1, true);
      return tf.div(odds, tf.maximum(total, 1e-12));
    });
  }

  /** @internal */
  override computeOutputShape(shapes: Shape | Shape[]): Shape {
    return shapes[0] as Shape;
  }

  /** @internal */
  override computeMask(_: unknown, masks?: tf.Tensor | tf.Tensor[]): tf.Tensor {
    return [masks].flat()[0] as tf.Tensor;
  }

  /** @internal */
  override getConfig(): tf.serialization.ConfigDict {
    const { from, padId } = this;
    return { ...super.getConfig(), ...(from && { from }), ...(padId !== undefined && { padId }) };
  }
}
tf.serialization.registerClass(RepeatBiasLayer);

/**
 * A last layer that learns, with the model, how readily your data repeats an id. It adds a `RepeatBias` to the logits.
 *
 * Apply it to `[logits, inputIds]`. `inputIds` is `[batch, length]`. `logits` is `[batch, length, ids]`, in which each position
 * predicts the id after its input, or `[batch, ids]` for a next-item model. The result has the logits' shape, and equals them
 * until the layer is trained. Memory grows with the logits and with `batch * length * length`.
 *
 * @param options - Most models need none.
 * @example
 * ```js
 * const ids = tf.input({ shape: [5] });
 * const state = tf.layers.gru({ units: 8 }).apply(tf.layers.embedding({ inputDim: 20, outputDim: 8 }).apply(ids));
 * const logits = tf.layers.dense({ units: 20 }).apply(state);
 * tf.model({ inputs: ids, outputs: repeatBiasLayer().apply([logits, ids]) }).outputs[0].shape[1]; // => 20
 * ```
 */
export function repeatBiasLayer(options: RepeatBiasLayerOptions = {}): RepeatBiasLayer {
  checkOptions(CALLER, options, ["from", "padId", "name"]);
  if (options.from !== undefined) checkChoice(CALLER, "from", options.from, ["logits", "probabilities"]);
  checkPadId(CALLER, options.padId);
  return new RepeatBiasLayer(options);
}
