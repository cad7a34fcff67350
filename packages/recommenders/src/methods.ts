import { InputError, type MechanismFactories, type Method } from "@artrip/core";
import { checkName, checkOptions, conflict, reject } from "@artrip/core/internal";
import { KINDS, RECIPES } from "./method-table";
import { type Part, parseRecipe } from "./recipe";
import { loadTensorFlow } from "./tensorflow";

/**
 * The commonest settings of the named methods. A recipe can give these and all the others.
 * @expand
 */
export interface MethodSettings {
  /** A network's passes over the training trips. The default is 50, and 20 for the recurrent baselines. */
  epochs?: number;
  /** Trips in a network's training step. The default grows with the data, from 4 to 64. */
  batchSize?: number;
  /** A Transformer's feed-forward width. The default is 128. */
  feedForward?: number;
  /** The chance that a network is shown a training trip without its times. The default is 0. */
  hideTimes?: number;
  /** Keeps travellers' ids and histories in `route`, `perstour` and `c-ilp`. The default is false. */
  personalize?: boolean;
  /** Mechanisms of your own, for recipes to name. */
  mechanisms?: MechanismFactories;
}

export const SETTING_NAMES = ["epochs", "batchSize", "feedForward", "hideTimes", "personalize"] as const;

/** Every name that {@link loadMethod} knows. The bare Transformer is listed as `base`. */
export const METHOD_NAMES: readonly string[] = Object.keys({ ...KINDS, ...RECIPES }).filter(
  (name) => name !== "transformer",
);

/** What a name or a recipe stands for. */
export interface MethodDescription {
  /** One sentence about the model, without its mechanisms. */
  description: string;
  /** The settings that a recipe may give the model. */
  settings: readonly string[];
  /** The model and then each mechanism, with a name such as `agd` spelled out. */
  parts: Part[];
  /** True if its model file can give trips back, even without `personalize`. */
  recallsTrips: boolean;
}

/**
 * What a method is, without loading its code. An unknown model is an {@link InputError}; mechanisms are not checked.
 *
 * @param name - A method's name or a recipe.
 * @example
 * ```js
 * describeMethod("gd:epochs=9+topK").parts.map((part) => part.name); // => ["transformer", "guiding", "drifting", "topK"]
 * ```
 */
export function describeMethod(name: string): MethodDescription {
  if (typeof name !== "string") reject("loadMethod", "method", "a name or a recipe", name);
  const [first, ...added] = parseRecipe(name);
  const [model, ...named] = Object.hasOwn(RECIPES, first.name) ? parseRecipe(RECIPES[first.name]) : [first];
  if (!Object.hasOwn(KINDS, model.name)) checkName("method", model.name, METHOD_NAMES);
  const { description, settings, load, recallsTrips } = KINDS[model.name];
  return {
    description,
    settings,
    parts: [{ name: model.name, options: first.options }, ...named, ...added],
    recallsTrips: !load || recallsTrips?.(first.options) === true,
  };
}

/**
 * A method by name or by recipe. Its code is imported only now. Networks need an active TensorFlow.js backend.
 *
 * A recipe is a method's name with any of its settings, and then, for a network, mechanisms with any of their
 * options: `rnn:cell=lstm:epochs=20+drifting:alpha=0.5+adapting`.
 *
 * @param name - One of {@link METHOD_NAMES}, or a recipe.
 * @param settings - Meant for many methods at once, so each ignores those that it lacks. The recipe's own come first.
 * @example
 * ```js
 * import { useSimdBackend } from "@artrip/backend-simd";
 * import { syntheticTown } from "@artrip/data";
 *
 * await useSimdBackend();
 * const method = await loadMethod("ar-trip-distinct", { epochs: 1 });
 * const recommender = await method.fit(syntheticTown());
 * new Set(recommender.recommend([{ start: 0, end: 1, length: 5 }])[0].stops).size; // => 5
 * recommender.dispose();
 * ```
 */
export async function loadMethod(name: string, settings: MethodSettings = {}): Promise<Method> {
  checkOptions("loadMethod", settings, [...SETTING_NAMES, "mechanisms"]);
  const [model, ...mechanisms] = describeMethod(name).parts;
  const { settings: known, load } = KINDS[model.name];
  checkOptions(model.name, model.options, known);
  const list = [model, ...mechanisms]
    .flatMap((part) => Object.values(part.options))
    .find((value) => /^[\d.e-]+\/[\d.e/-]+$/.test(`${value}`));
  if (list)
    throw new InputError(`Only the bench tunes a list of values such as ${list}. Give one value.`, {
      field: "method",
    });
  const given = Object.entries(settings).filter(([key, value]) => known.includes(key) && value !== undefined);
  const options = { ...Object.fromEntries(given), ...model.options };
  if (!load) {
    await loadTensorFlow(name);
    return (await import("./networks")).assemble({ ...model, options }, mechanisms, settings.mechanisms);
  }
  if (mechanisms.length === 0) return load(options);
  throw conflict(
    `${model.name} is not a network, so it cannot take the mechanism "${mechanisms[0].name}".`,
    "method",
  );
}

/**
 * Whether a method is a network, and so needs an active TensorFlow.js backend.
 *
 * @param name - A method's name or a recipe. A name that is not built in counts as a network.
 * @example
 * ```js
 * [usesTensors("route"), usesTensors("ar-trip")]; // => [false, true]
 * ```
 */
export function usesTensors(name: string): boolean {
  return !KINDS[parseRecipe(name)[0].name]?.load;
}
