import { type Dataset, InputError, type Progress } from "@artrip/core";
import { checkOptions } from "@artrip/core/internal";
import { learnTiming, loadOpeningHours, type Planner, type TimingOptions } from "@artrip/planner";
import { loadMethod, type MethodSettings, usesTensors } from "./methods";

/** A trained recommender with its catalogue and timing: all that `recommend` needs. */
export interface Model extends Planner {
  /** The method's name or recipe. */
  method: string;
  /** What the method was made with. */
  settings: Omit<MethodSettings, "mechanisms">;
  /** The dataset's name. */
  name: string;
  /** True if it learned from hours that were not local, and so ignores a traveller's. */
  hoursAreUtc: boolean;
  /** Frees a network's tensors. */
  dispose(): void;
}

/**
 * What to train. Here a network's `hideTimes` is 0.3 by default, so that queries may lack times.
 * @expand
 */
export interface TrainOptions extends MethodSettings, TimingOptions {
  /** A name or recipe; see {@link loadMethod}. The default is `"route"`. */
  method?: string;
  /** The default is 0. */
  seed?: number;
  /** Stops training. */
  signal?: AbortSignal;
  /** Called after each of a network's epochs. */
  onProgress?(progress: Progress): void;
}

const PERSONAL_METHODS = ["route", "perstour", "c-ilp"];

/** The bench gives one set of settings to many methods. Here there is one, so a setting that it would ignore is a mistake. */
function checkSettings(
  method: string,
  { epochs, batchSize, feedForward, hideTimes, personalize }: MethodSettings,
): void {
  const hasFeedForward = usesTensors(method) && !/^(rnn|deeptrip|ctltr|selftrip)/.test(method);
  const ignored = {
    ...(!usesTensors(method) && { epochs, batchSize, hideTimes }),
    ...(!hasFeedForward && { feedForward }),
    ...(personalize && !PERSONAL_METHODS.includes(method) && { personalize }),
  };
  const [name] = Object.entries(ignored).find(([, value]) => value !== undefined) ?? [];
  if (name)
    throw new InputError(
      `The method ${method} has no setting ${name}. Leave it out, or choose another method.`,
    );
}

/**
 * Trains a model on all trips of a dataset. The caller disposes it.
 *
 * @example
 * ```js
 * import { readVisits } from "@artrip/data";
 *
 * const model = await train((await readVisits("visits.csv", { pois: "pois.csv" })).dataset);
 * recommend(model, { start: "Station", end: "Harbour", length: 4 })[0].stops.length; // => 4
 * ```
 */
export async function train(dataset: Dataset, options: TrainOptions = {}): Promise<Model> {
  const networkKeys = ["epochs", "batchSize", "feedForward", "hideTimes"] as const;
  checkOptions("train", options, [
    "method",
    "seed",
    "signal",
    "travelTimes",
    "onProgress",
    "personalize",
    "mechanisms",
    ...networkKeys,
  ]);
  const { method = "route", seed, signal, onProgress, mechanisms, travelTimes, ...given } = options;
  const settings = usesTensors(method) ? { ...given, hideTimes: given.hideTimes ?? 0.3 } : given;
  const loaded = await loadMethod(method, { ...settings, mechanisms });
  checkSettings(method, given);
  await loadOpeningHours(dataset.pois);
  const timing = learnTiming(dataset, { travelTimes });
  const recommender = await loaded.fit(dataset, {
    seed,
    signal,
    onEpoch: (progress) => onProgress?.(progress),
  });
  const { name, pois, hoursAreUtc = false } = dataset;
  return {
    method,
    settings,
    name,
    hoursAreUtc,
    pois,
    timing,
    recommender,
    dispose: () => recommender.dispose(),
  };
}
