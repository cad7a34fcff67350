import type { Dataset, Trip } from "./dataset";
import type { MechanismFactories, PlainData } from "./mechanism";
import type { Itinerary, Query } from "./query";

/** A fitted model that answers queries. */
export interface Recommender {
  /**
   * One itinerary for each query. A query that cannot be honoured in full is an {@link InputError}.
   * The random draws depend on `seed` (0 by default) and the query's place in the list.
   */
  recommend(queries: readonly Query[], options?: RecommendOptions): Itinerary[];
  /**
   * Answers as the method's authors did, if they gave it more of the real trip than its query, such as a time
   * budget. Only the oracle protocol calls this.
   */
  recommendAsPublished?(trips: readonly Trip[]): Itinerary[];
  /**
   * The model's view of one query, which lets `planTrip` serve constraints and alternatives.
   * `wishes` are only advice, since the planner enforces them.
   */
  stopModel?(query: Query, wishes: Wishes): StopModel;
  /** What {@link Method.restore} takes. */
  toData(): PlainData;
  /** Frees the tensors that it owns. */
  dispose(): void;
}

/** Stops that a request asks for or rules out. */
export interface Wishes {
  /** POI indices that the itinerary must have. */
  include: readonly number[];
  /** POI indices that it must not have. */
  exclude: readonly number[];
}

/** What a model thinks of the routes for one query. */
export interface StopModel {
  /**
   * `[pois]` logits of the stop that follows `stops`. -Infinity bans a POI. Routes are asked for depth first:
   * the last call with one stop fewer was for the start of this route.
   */
  scoresAfter(stops: readonly number[]): Float32Array;
  /** The route that the model expects to match best, if that is not simply the likeliest. */
  best?: number[];
}

/**
 * How to answer queries.
 * @expand
 */
export interface RecommendOptions {
  /** The default is 0. */
  seed?: number;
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
  /** Called after each epoch with the model as it stands. Using the model does not affect training. */
  onEpoch?(progress: Progress, recommender: Recommender): void;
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
