// Whether a tensor of a Layers model holds logits or probabilities, as far as the layers that make it can tell.

/** What a model's scores are. */
export type ScoreKind = "logits" | "probabilities";

/** What is used of Layers' class of this name. */
export interface SymbolicTensor {
  shape: (number | null)[];
  sourceLayer: Part;
  tensorIndex: number;
  inputs: SymbolicTensor[];
}

/** A layer, a whole model, which has `inputs` and `outputs`, or a wrapper, which has a `layer`. */
interface Part {
  trainable: boolean;
  getClassName(): string;
  getConfig(): object;
  inputs?: SymbolicTensor[];
  outputs?: SymbolicTensor[];
  layer?: Part;
}

/** A tensor of the graph. Its kind is worked out only if it is needed, and is `undefined` if it is not certain. */
interface Flow {
  shape: (number | null)[];
  kind(): ScoreKind | undefined;
}

const setOf = (names: string): Set<string> => new Set(names.split(" "));

const MODELS = setOf("Model Functional Sequential");
/** Their activation decides what these give, whatever they are given. */
const LINEAR_MAPS = setOf("Dense Conv1D Embedding");
const RECURRENT = setOf("SimpleRNN GRU LSTM");
/** These give negative numbers too. A sigmoid's or a ReLU's output may be meant as either kind. */
const SIGNED = setOf("linear tanh softsign elu selu gelu gelu_new mish swish");
/** These give probabilities if they are given only probabilities, and logits if only logits. */
const KEEP_EITHER = setOf(
  "Dropout SpatialDropout1D Masking RepeatVector Reshape Flatten Average AveragePooling1D GlobalAveragePooling1D",
);
/** These give logits if they are given only logits. */
const KEEP_LOGITS = setOf(
  "Add Multiply Maximum Minimum Concatenate Dot Permute MaxPooling1D GlobalMaxPooling1D BatchNormalization " +
    "LayerNormalization GaussianNoise GaussianDropout AlphaDropout LeakyReLU PReLU ELU Guiding",
);

/** A subclass inherits its parent's name unless it states one, and may compute anything. */
const classOf = (layer: Part): string =>
  Object.hasOwn(layer.constructor, "className") ? layer.getClassName() : "";

/** The kind of a layer's output number `index`, whose shape is `shape`. */
function kindAfter(layer: Part, index: number, shape: Flow["shape"], inputs: Flow[]): ScoreKind | undefined {
  const name = classOf(layer);
  if (MODELS.has(name)) {
    const given = new Map(layer.inputs?.map((input, at) => [input, inputs[at]]));
    return flowOf(layer.outputs?.[index] as SymbolicTensor, given).kind();
  }
  if (name === "TimeDistributed") {
    const steps = inputs.map((input) => ({ ...input, shape: input.shape.slice(1) }));
    return kindAfter(layer.layer as Part, index, shape.slice(1), steps);
  }
  if (name === "Bidirectional")
    return kindAfter(layer.layer as Part, index, shape, inputs) === "logits" ? "logits" : undefined;
  if (name === "" || name === "InputLayer") return undefined;

  const allAre = (kind: ScoreKind) => inputs.every((input) => input.kind() === kind);
  const logitsIf = (isSure: boolean) => (isSure ? "logits" : undefined);
  const isLastAxis = (axis: unknown) => axis === -1 || axis === shape.length - 1;
  const keepsRows = inputs.every((input) => input.shape.at(-1) === shape.at(-1));
  const kept = () => (keepsRows && allAre("probabilities") ? "probabilities" : logitsIf(allAre("logits")));
  if (KEEP_EITHER.has(name)) return kept();

  const { activation = "linear", axis, from } = layer.getConfig() as Record<string, string>;
  if (name === "RepeatBias") return from as ScoreKind;
  if (name === "Softmax") return isLastAxis(axis) ? "probabilities" : undefined;
  if (name === "Concatenate" && !isLastAxis(axis)) return kept();
  if (KEEP_LOGITS.has(name)) return logitsIf(allAre("logits"));
  if (RECURRENT.has(name)) return logitsIf(SIGNED.has(activation));
  if (name !== "Activation" && !LINEAR_MAPS.has(name)) return undefined;

  if (activation === "softmax") return "probabilities";
  if (activation === "logSoftmax") return "logits";
  if (!SIGNED.has(activation)) return undefined;
  if (name === "Activation") return activation === "linear" ? kept() : logitsIf(allAre("logits"));
  // Fixed weights may only be mixing probabilities, as when they add up those of a class's members.
  return logitsIf(layer.trainable || !allAre("probabilities"));
}

/** `given` holds what the inputs of the sub-model that `tensor` is in stand for. */
function flowOf(tensor: SymbolicTensor, given: Map<SymbolicTensor, Flow>): Flow {
  const { sourceLayer, tensorIndex, shape } = tensor;
  const inputs = () => tensor.inputs.map((input) => flowOf(input, given));
  return given.get(tensor) ?? { shape, kind: () => kindAfter(sourceLayer, tensorIndex, shape, inputs()) };
}

/** Whether `scores` are logits or probabilities, or `undefined` if the layers that make them leave any doubt. */
export const kindOf = (scores: SymbolicTensor): ScoreKind | undefined => flowOf(scores, new Map()).kind();
