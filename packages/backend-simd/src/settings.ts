// A recording holds the JavaScript values that a step read. These are the ones that can be seen from a Layers model.

import * as tf from "@tensorflow/tfjs-core";

/** What is used of a compiled model. */
export interface Compiled {
  layers: object[];
  /** As `compile` was given them. */
  loss: unknown;
  metrics: unknown;
  collectedTrainableWeights: { read(): tf.Variable }[];
}

/** Everything about a model that a program can change between steps. */
export interface Settings {
  values: unknown[];
  /** Whether it runs code that may read other values too. A loss or layer that does not has `replayable: true`. */
  hasOwnCode: boolean;
}

/** The common layers and activations of Layers, which read nothing but their own fields. */
const STOCK = new Set(
  (
    "InputLayer Dense Embedding Dropout SpatialDropout1D Activation Softmax ReLU Flatten Reshape Permute RepeatVector " +
    "Masking Add Multiply Average Concatenate Dot BatchNormalization LayerNormalization GlobalAveragePooling1D " +
    "TimeDistributed Bidirectional RNN SimpleRNN SimpleRNNCell GRU GRUCell LSTM LSTMCell " +
    "linear relu elu gelu sigmoid hardSigmoid tanh softmax logSoftmax"
  ).split(" "),
);

/** These fields of a layer play no part in a step, or are set anew by each. */
const IDLE = /(Initializer|Constraint|boundNodes|ropoutMask)$/;
/** A longer list is data, such as a vocabulary, and would take too long to go through at each step. */
const LONGEST_LIST = 256;

/** A subclass inherits its parent's name unless it states one. */
const isStock = (part: tf.serialization.Serializable): boolean =>
  Object.hasOwn(part.constructor, "className") && STOCK.has(part.getClassName());

export function settingsOf(model: Compiled): Settings {
  const settings: Settings = { values: [], hasOwnCode: false };
  const seen = new Set<object>();
  function visit(value: unknown): void {
    settings.values.push(value);
    if (!(value instanceof Object) || seen.has(value)) return;
    seen.add(value);
    const part = value as Record<string, unknown>;
    const isPart = value instanceof tf.serialization.Serializable;
    if (isPart && "makeTrainFunction" in value) {
      visitAll(part.layers as unknown[]);
      return;
    }
    if (!part.replayable && (isPart ? !isStock(value) : typeof value === "function"))
      settings.hasOwnCode = true;
    if (Array.isArray(value)) {
      if (value.length <= LONGEST_LIST) visitAll(value);
    } else if (isPart || value.constructor === Object) {
      for (const key of Object.keys(part)) if (!(isPart && IDLE.test(key))) visit(part[key]);
    }
  }
  function visitAll(values: unknown[]): void {
    for (const value of values) visit(value);
  }
  visitAll([...model.layers, model.loss, model.metrics]);
  for (const weight of model.collectedTrainableWeights) settings.values.push(weight.read().trainable);
  return settings;
}

export const numbersOf = ({ values }: Settings): unknown[] =>
  values.filter((value) => typeof value === "number");

export const areSame = (some: unknown[], others: unknown[]): boolean =>
  some.length === others.length && some.every((value, at) => Object.is(value, others[at]));
