import type { PlainData, Poi, Query, Trip } from "@artrip/core";
import type * as tf from "@tensorflow/tfjs-core";
import type { Noise } from "../layers/dropout";
import type { Weights } from "../layers/weights";
import type { HostTensors, Tensors } from "../training/step";
import type { Training } from "../training/train";

/** What a network's sizes depend on in the training data. */
export type DataSizes = {
  /** The size of the catalogue. */
  poiCount: number;
  /** The most stops in a training trip. */
  longest: number;
};

/** The part of an autoregressive network that decodes. Its functions are pure, as `logits` is. */
export interface Stepper {
  /** The inputs of `start` for at most `batch` queries. */
  startInputs(queries: readonly Query[], batch: number): HostTensors;
  /** The `[batch, ·]` state from which position 1 is scored. */
  start(inputs: Tensors): tf.Tensor;
  /** The inputs of `step` for `position`, given each query's stops so far. */
  stepInputs(
    queries: readonly Query[],
    stops: readonly (readonly number[])[],
    position: number,
    batch: number,
  ): HostTensors;
  /** One position's `[batch, pois]` logits and the next state. `inputs.state` is the last state. */
  step(inputs: Tensors): [logits: tf.Tensor, state: tf.Tensor];
}

/** What is trained on, and how it is scored. */
export type Stage<Example> = Pick<Training<Example>, "examples" | "assemble" | "objectives">;

/** What a network is to learn. The rest is what `train` takes. */
export interface Course extends Omit<Training<Trip>, "assemble" | "objectives" | "onEpoch"> {
  /** The catalogue. */
  pois: readonly Poi[];
  /**
   * The paper's Equation 3 for packed `[rows, pois]` logits: their mean cross-entropy once the mechanisms have reshaped
   * them, plus each mechanism's term. `inputs` has `rowOfSlot`, `mask` and `targets`, as {@link tripInputs} makes them.
   * `counted` is `[batch, length]`, 1 where the cross-entropy counts. By default that is every real position.
   */
  loss(rows: tf.Tensor, inputs: Tensors, counted?: tf.Tensor): tf.Scalar;
}

/** A network that has losses of its own, and decodes a position at a time. */
export interface StagedNetwork {
  /** Trains on any earlier stages and returns the last, after each epoch of which it must be able to answer. */
  lastStage(course: Course): Stage<Trip> | Promise<Stage<Trip>>;
  /** How it decodes. */
  stepper: Stepper;
}

/** A network: a batch in, logits out. */
export interface Network {
  /**
   * The inputs of `logits`, beside those of `packing`.
   * `trips` holds the real stops in training, and is absent when a one-shot network decodes.
   */
  inputs(
    queries: readonly Query[],
    packing: HostTensors,
    trips?: readonly (readonly number[])[],
  ): HostTensors;
  /** Packed `[rows, pois]` logits, as a pure function of the weights and its arguments. */
  logits(inputs: Tensors, noise?: Noise): tf.Tensor;
  /** The `[slots, pois]` logits of some int32 slots alone, if that is cheaper. Decoding needs none for the two ends. */
  logitsAt?(inputs: Tensors, slots: tf.Tensor): tf.Tensor;
  /** Present if a position's logits depend on the stops picked before it. */
  stepper?: Stepper;
}

/** An architecture with its settings. */
export interface Backbone {
  /** Identifies the architecture in saved data. */
  name: string;
  /** What its factory needs to make it again. */
  options: Record<string, PlainData>;
  /** Makes the network's variables in `weights`, which owns them. */
  build(weights: Weights, sizes: DataSizes): Network | StagedNetwork;
}

/** The hour id of a stop whose time is not known. Real hours are 0 to 23. */
export const UNKNOWN_HOUR = 24;
