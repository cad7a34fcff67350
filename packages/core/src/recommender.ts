import type { Dataset, Trip } from "./dataset";
import type { Answers } from "./decoding/decoder";
import { InputError } from "./errors";
import type { MechanismFactories, PlainData } from "./mechanism";
import type { Itinerary, Query } from "./query";

/** A trip whose end or length is not settled. Its times and user are as in a {@link Query}. */
export interface OpenQuery extends Omit<Query, "start" | "end" | "length"> {
  /** A POI's index, or coordinates in degrees. */
  start: number | { lat: number; lon: number };
  /** A POI's index or coordinates, if the end is known. */
  end?: number | { lat: number; lon: number };
  /** A guess at the number of stops, with both ends. */
  length: number;
  /** POIs that the traveller has been to already. */
  visited?: readonly number[];
  /** POIs that will not be offered, so that their chances do not matter. */
  exclude?: readonly number[];
}

/** A fitted model that answers queries. */
export interface Recommender extends Answers {
  /**
   * Answers as the method's authors did, if they gave it more of the real trip than its query, such as a time
   * budget. Only the oracle protocol calls this.
   */
  recommendAsPublished?(trips: readonly Trip[]): Itinerary[];
  /**
   * `[pois]`: the log of each POI's chance of being a stop of such a trip. It is -Infinity for the POIs given as ends
   * or as visited, and finite for all others. Without it, a planner asks `decoder` about a trip like this one.
   */
  appeal?(query: OpenQuery): Float32Array;
  /** What {@link Method.restore} takes. */
  toData(): PlainData;
  /** Frees the tensors that it owns. */
  dispose(): void;
}

/** How far training has come. */
export interface Progress {
  /** Epochs finished, from 1 up. */
  epoch: number;
  /** Epochs in all. */
  epochs: number;
  /** The mean loss of the last epoch's steps. */
  loss: number;
}

/**
 * What every method's training takes.
 * @expand
 */
export interface FitOptions {
  /** The default is 0. */
  seed?: number;
  /** Stops training. The promise then rejects with the signal's reason, and no tensor is left. */
  signal?: AbortSignal;
  /**
   * Called after each epoch with the model as it stands. Using the model does not affect training.
   * If it returns `"stop"`, training ends there and that model is the result.
   */
  onEpoch?(progress: Progress, recommender: Recommender): unknown;
}

/** A way to make recommenders. */
export interface Method {
  /** Learns from all trips of the dataset. The caller disposes the result. */
  fit(dataset: Dataset, options?: FitOptions): Promise<Recommender>;
  /** Rebuilds a recommender. Someone's own mechanisms come from `factories`, never from the data. */
  restore(data: PlainData, factories?: MechanismFactories): Recommender;
  /** True if no seed changes what it learns or answers, so that a bench need not repeat a fold. */
  deterministic?: boolean;
  /** Present if methods that differ from this one only in decoding can share its training. */
  sharing?: {
    /** Equal for methods that train alike. */
    key: string;
    /** This method's recommender on the weights of `trained`, which keeps owning them. */
    borrow(trained: Recommender, dataset: Dataset): Recommender;
  };
}

/** The same recommender, but one that says so when it is used after `dispose`. */
export function disposable(recommender: Recommender): Recommender {
  const { appeal, decoder, recommend, recommendAsPublished, toData } = recommender;
  let isDisposed = false;
  const guarded =
    <Given extends unknown[], Result>(use: (...given: Given) => Result) =>
    (...given: Given): Result => {
      if (!isDisposed) return use(...given);
      const message = "This model was disposed. Train or load it again, and dispose it after its last use.";
      throw new InputError(message, { code: "disposed" });
    };
  return {
    decoder: decoder && { ...decoder, scorersFor: guarded(decoder.scorersFor) },
    appeal: appeal && guarded(appeal),
    recommend: guarded(recommend),
    recommendAsPublished: recommendAsPublished && guarded(recommendAsPublished),
    toData: guarded(toData),
    dispose() {
      if (!isDisposed) recommender.dispose();
      isDisposed = true;
    },
  };
}
