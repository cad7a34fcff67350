/**
 * The repeat bias for Layers models. Importing this module lets `tf.loadLayersModel` restore the layer.
 * @module @artrip/penalties/layers
 */

import { InputError } from "@artrip/core";
import { checkChoice, checkOptions, conflict, kindOf, type ScoreKind, valuesOf } from "@artrip/core/internal";
import * as tf from "@tensorflow/tfjs-core";
import {
  initializers,
  type LayerVariable,
  layers,
  type Shape,
  SymbolicTensor,
} from "@tensorflow/tfjs-layers";
import { BANDS, biasFromSteps, checkPadId, type RepeatBias, SLOPES } from "./repeat-bias/bias";
import { biasedScores } from "./repeat-bias/offsets";
import { isZeroMasked } from "./repeat-bias/zero-mask";

const CALLER = "repeatBiasLayer";

/**
 * Adam moves a weight by about its learning rate in each step, and ruling out a repeat takes a bias near -5.
 * The weights are scaled up by this much so that they get there early in training. A slope multiplies a measure of
 * several units, so it is scaled less.
 */
const GAINS: number[] = [...new Array(BANDS).fill(10), ...SLOPES.map(() => 2)];

/** The gradient is not scaled with them. Adam would ignore that factor, and plain SGD would overshoot by it. */
const amplified = (weights: tf.Tensor): tf.Tensor =>
  tf.customGrad(() => ({ value: tf.mul(weights, GAINS), gradFunc: (upstream) => tf.clone(upstream) }))(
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

const unsure = (): InputError =>
  new InputError(
    `${CALLER}: it cannot tell whether it is given logits or probabilities. Pass { from: "probabilities" } if they have ` +
      'been through a softmax, and otherwise { from: "logits" }.',
    { field: "from" },
  );

function agreedKind(known: ScoreKind | undefined, found: ScoreKind | undefined): ScoreKind {
  if (!found) throw unsure();
  if (!known || known === found) return found;
  throw conflict(
    `${CALLER}: the layer is set to take ${known}, but the layers before it give ${found}. Make one with { from: "${found}" }.`,
    "from",
  );
}

/** The layer that {@link repeatBiasLayer} makes. Its weights train, save and load with the model. */
export class RepeatBiasLayer extends layers.Layer {
  /** @internal */
  static className = "RepeatBias";
  /** @internal */
  readonly replayable = true;
  private readonly stated: ScoreKind | undefined;
  private from: ScoreKind | undefined;
  private padId: number | undefined;
  private steps: LayerVariable | undefined;
  private hasSlopes = true;
  private isLoaded = false;

  /** @internal */
  constructor(settings: RepeatBiasLayerOptions) {
    super(settings);
    [this.stated, this.from, this.padId] = [settings.from, settings.from, settings.padId ?? undefined];
    this.supportsMasking = true;
  }

  /** @internal */
  static override fromConfig<T extends tf.serialization.Serializable>(
    Layer: tf.serialization.SerializableConstructor<T>,
    config: tf.serialization.ConfigDict,
  ): T {
    // A saved layer goes on as it was trained, whatever its graph says. One of twelve weights names neither setting.
    const { from = "logits", hasSlopes = false } = config;
    return Object.assign(new Layer({ ...config, from }), { hasSlopes, isLoaded: true });
  }

  /** What the layer has learned, as the plain data that `applyRepeatBias` takes. */
  get bias(): RepeatBias {
    const steps = this.steps
      ? valuesOf(CALLER, "layer.getWeights()[0]", this.steps.read())
      : GAINS.map(() => 0);
    return biasFromSteps(
      Array.from(steps, (step, at) => GAINS[at] * step),
      this.padId,
    );
  }

  /** @internal */
  override apply(
    ...[inputs, settings]: Parameters<layers.Layer["apply"]>
  ): ReturnType<layers.Layer["apply"]> {
    const [scores, ids] = [inputs].flat();
    checkShapes([inputs].flat().map((input) => input?.shape));
    if (scores instanceof SymbolicTensor && ids instanceof SymbolicTensor && !this.isLoaded) {
      this.from = agreedKind(this.from, kindOf(scores) ?? this.stated);
      if (isZeroMasked(ids)) this.padId ??= 0;
    } else if (!this.from) throw unsure();
    return super.apply(inputs, settings);
  }

  /** @internal */
  override build(): void {
    const size = this.hasSlopes ? GAINS.length : BANDS;
    this.steps = this.addWeight("steps", [size], "float32", initializers.zeros());
    this.built = true;
  }

  /** @internal */
  override call(inputs: tf.Tensor | tf.Tensor[]): tf.Tensor {
    const [scores, ids] = inputs as tf.Tensor[];
    return tf.tidy(() => {
      const weights = (this.steps as LayerVariable).read();
      const steps = amplified(this.hasSlopes ? weights : tf.pad(weights, [[0, SLOPES.length]]));
      return biasedScores(scores, this.from as ScoreKind, ids, steps, this.padId);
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
    const { from, padId, hasSlopes } = this;
    return { ...super.getConfig(), hasSlopes, ...(from && { from }), ...(padId !== undefined && { padId }) };
  }
}
tf.serialization.registerClass(RepeatBiasLayer);

/**
 * A last layer that learns, with the model, how readily your data repeats an id. It adds a `RepeatBias` to the logits.
 *
 * Apply it to `[logits, inputIds]`. `inputIds` is `[batch, length]`. `logits` is `[batch, length, ids]`, in which each position
 * predicts the id after its input, or `[batch, ids]` for a next-item model. The result has the logits' shape, and equals them
 * until the layer is trained. It sees only the ids that the model is given; `fitRepeatBias` can use longer histories.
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
