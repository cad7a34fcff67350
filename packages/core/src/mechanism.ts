import type { Scalar, Tensor2D, Tensor3D } from "@tensorflow/tfjs-core";
import type { Step } from "./decoding/decode";

/** Anything that JSON holds without loss. */
export type PlainData = null | boolean | number | string | PlainData[] | { [key: string]: PlainData };

/** All that a mechanism may learn from. */
export interface TrainingTrips {
  /** Each training trip's POI indices. */
  trips: readonly (readonly number[])[];
  /** The size of the catalogue. */
  poiCount: number;
}

/** What a loss term knows of a training batch. */
export interface Targets {
  /** The real stops, int32 `[batch, length]`. Padding holds valid ids that mean nothing. */
  targets: Tensor2D;
  /** Float32 `[batch, length]`, 1 at real positions. A row that fills up the last batch is all 0. */
  mask: Tensor2D;
}

/**
 * One way to act on a model's logits: reshape them, add a term to the loss, or pick stops.
 * Every hook is optional, changes no argument, and gets what `fit` returned as its last one.
 * The caller disposes the tensors that a hook makes.
 */
export interface Mechanism<State extends PlainData = PlainData> {
  /** Finds the factory when a saved model is restored. */
  name: string;
  /** What that factory needs to make this mechanism again. */
  options?: Record<string, PlainData>;
  /**
   * Promises that `reshape` and `loss` depend on their arguments alone: no counter, no random draw.
   * A backend may then record them once and replay the record. The default is false.
   */
  replayable?: boolean;
  /** Adds the constraint `noRepeat`. */
  distinct?: boolean;
  /** What picks the stops if no mechanism of the list does. Without one, the best stop is picked at each position. */
  usualPicker?: Mechanism;
  /** Learns from the training trips. Without this hook the state is `null`. */
  fit?(training: TrainingTrips): State;
  /** Changes `[batch, length, pois]` logits, in training and decoding. They start at position `offset`. */
  reshape?(logits: Tensor3D, offset: number, state: State): Tensor3D;
  /** A term to add to the cross-entropy, from the reshaped `[batch, length, pois]` logits. */
  loss?(logits: Tensor3D, batch: Targets, state: State): Scalar;
  /** Changes one position's `[pois]` scores, in decoding only. */
  rescore?(scores: Float32Array, step: Step, state: State): Float32Array;
  /** Picks a stop from `[pois]` scores, in which banned stops are -Infinity. */
  pick?(scores: Float32Array, step: Step, state: State): number;
  /**
   * Picks the remaining middle stops at once from a row of scores for each, none of them in `banned`. A one-shot
   * model uses it in place of `pick`, and calls it again wherever `rescore` or a constraint changes a row.
   */
  pickAll?(scores: Float32Array[], banned: readonly number[], state: State): number[];
}

/** Factories by mechanism name. Restoring calls one with the mechanism's saved `options`. */
export type MechanismFactories = Record<string, (options: never) => Mechanism>;
