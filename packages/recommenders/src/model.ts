import type { Dataset, Progress } from "@artrip/core";
import { checkOptions, conflict } from "@artrip/core/internal";
import { learnTiming, loadOpeningHours, type Planner, type TimingOptions } from "@artrip/planner";
import { describeMethod, loadMethod, type MethodSettings, SETTING_NAMES } from "./methods";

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

/** The options and the recipe's own settings together. An option that would be ignored is a mistake. */
function settingsOf(method: string, given: Model["settings"]): Model["settings"] {
  const { settings: known, parts } = describeMethod(method);
  const settings: Record<string, unknown> = known.includes("hideTimes") ? { hideTimes: 0.3 } : {};
  for (const name of SETTING_NAMES) {
    const [value, inRecipe] = [given[name], parts[0].options[name]];
    if (value !== undefined && value !== false && !known.includes(name)) {
      throw conflict(
        `The method ${method} has no setting ${name}. Leave it out, or choose another method.`,
        name,
      );
    }
    if (value !== undefined && inRecipe !== undefined && value !== inRecipe)
      throw conflict(`The method ${method} sets ${name} already. Give it once.`, name);
    if ((inRecipe ?? value) !== undefined) settings[name] = inRecipe ?? value;
  }
  return settings;
}

/** The method that the options name, ready to fit. */
export async function learnerOf(options: TrainOptions) {
  checkOptions("train", options, [
    "method",
    "seed",
    "signal",
    "travelTimes",
    "onProgress",
    "mechanisms",
    ...SETTING_NAMES,
  ]);
  const { method = "route", seed, signal, onProgress, mechanisms, travelTimes, ...given } = options;
  const settings = settingsOf(method, given);
  const loaded = await loadMethod(method, { ...settings, mechanisms });
  const fit = (dataset: Dataset) =>
    loaded.fit(dataset, { seed, signal, onEpoch: (progress) => void onProgress?.(progress) });
  return { method, settings, fit };
}

/**
 * Trains a model on all trips of a dataset. The caller disposes it.
 *
 * @param dataset - The places and the trips. `route` needs no trips: without any, it plans from the places alone.
 * @param options - The method and its settings.
 * @example
 * ```js
 * import { readVisits } from "@artrip/data";
 *
 * const model = await train((await readVisits("visits.csv", { pois: "pois.csv" })).dataset);
 * recommend(model, { start: "Station", end: "Harbour", length: 4 })[0].stops.length; // => 4
 * ```
 */
export async function train(dataset: Dataset, options: TrainOptions = {}): Promise<Model> {
  const { method, settings, fit } = await learnerOf(options);
  await loadOpeningHours(dataset.pois);
  const timing = learnTiming(dataset, { travelTimes: options.travelTimes });
  const recommender = await fit(dataset);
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
