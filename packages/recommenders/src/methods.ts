import { InputError, type MechanismFactories, type Method } from "@artrip/core";
import { checkOptions, suggest } from "@artrip/core/internal";
import { parseRecipe } from "./recipe";

/**
 * Settings of the named methods. Each method reads those of the parts that it has.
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

const PAPER_DRIFTING = "drifting:reduction=sum";
const PAPER_ADAPTING = "adapting:confidence=paper:distinct=false";

const RECIPES: Record<string, string> = {
  base: "transformer",
  a: `transformer+${PAPER_ADAPTING}`,
  g: "transformer+guiding",
  d: `transformer+${PAPER_DRIFTING}`,
  ag: `transformer+guiding+${PAPER_ADAPTING}`,
  ad: `transformer+${PAPER_DRIFTING}+${PAPER_ADAPTING}`,
  gd: `transformer+guiding+${PAPER_DRIFTING}`,
  agd: `transformer+guiding+${PAPER_DRIFTING}+${PAPER_ADAPTING}`,
  "ar-trip": `transformer+guiding+${PAPER_DRIFTING}+${PAPER_ADAPTING}`,
  "ar-trip-distinct": `transformer+guiding+${PAPER_DRIFTING}+distinct`,
  rnn: "rnn",
  "rnn-tp": `rnn+guiding+${PAPER_DRIFTING}`,
  "rnn-dp": `rnn+${PAPER_ADAPTING}`,
  "rnn-al": `rnn+guiding+${PAPER_DRIFTING}+${PAPER_ADAPTING}`,
};

const baselines = () => import("@artrip/baselines");
const schedule = ({ epochs, batchSize, hideTimes }: MethodSettings) => ({ epochs, batchSize, hideTimes });

type Loaders = Record<string, (settings: MethodSettings) => Promise<Method>>;

const WITHOUT_TENSORS: Loaders = {
  route: async ({ personalize }) => (await import("@artrip/models-route")).route({ personalize }),
  random: async () => (await baselines()).randomStops(),
  popularity: async () => (await baselines()).popularity(),
  "popularity-draws": async () => (await baselines()).popularityDraws(),
  perstour: async ({ personalize }) => (await baselines()).persTour({ personalize }),
  poirank: async () => (await baselines()).poiRank(),
  "c-ilp": async ({ personalize }) => (await baselines()).cIlp({ personalize }),
  markov: async () => (await baselines()).markov(),
  "rank-markov": async () => (await baselines()).rankMarkov(),
};

/** The methods that are not a backbone with mechanisms. */
const OTHERS: Loaders = {
  ...WITHOUT_TENSORS,
  deeptrip: async (settings) => (await baselines()).deepTrip(schedule(settings)),
  ctltr: async (settings) => (await baselines()).ctltr(schedule(settings)),
  selftrip: async (settings) => (await baselines()).selfTrip(schedule(settings)),
  "bert-trip": async (settings) =>
    (await baselines()).bertTrip({ ...schedule(settings), feedForward: settings.feedForward }),
};

/** Every name that {@link loadMethod} knows. */
export const METHOD_NAMES: readonly string[] = Object.keys({ ...OTHERS, ...RECIPES });

/**
 * A method by name or by recipe. Its code is imported only now. Networks need an active TensorFlow.js backend.
 *
 * A recipe is `transformer`, `rnn` or a network's name, followed by mechanisms, each with any options:
 * `rnn:cell=lstm+drifting:alpha=0.5+adapting`.
 *
 * @example
 * ```js
 * import { syntheticTown } from "@artrip/data";
 *
 * const method = await loadMethod("ar-trip-distinct", { epochs: 1 });
 * const recommender = await method.fit(syntheticTown());
 * new Set(recommender.recommend([{ start: 0, end: 1, length: 5 }])[0].stops).size; // => 5
 * recommender.dispose();
 * ```
 */
export async function loadMethod(name: string, settings: MethodSettings = {}): Promise<Method> {
  checkOptions("loadMethod", settings, [
    "epochs",
    "batchSize",
    "feedForward",
    "hideTimes",
    "personalize",
    "mechanisms",
  ]);
  if (Object.hasOwn(OTHERS, name)) return OTHERS[name](settings);
  const parts = parseRecipe(
    name.replace(/^[^+]+/, (head) => (Object.hasOwn(RECIPES, head) ? RECIPES[head] : head)),
  );
  if (parts[0].name !== "transformer" && parts[0].name !== "rnn") {
    throw new InputError(`Unknown method "${name}". ${suggest(parts[0].name, METHOD_NAMES)}`);
  }
  return (await import("./networks")).assemble(parts, settings);
}

/**
 * Whether a method is a network, and so needs an active TensorFlow.js backend.
 *
 * @example
 * ```js
 * [usesTensors("route"), usesTensors("ar-trip")]; // => [false, true]
 * ```
 */
export function usesTensors(name: string): boolean {
  return !Object.hasOwn(WITHOUT_TENSORS, name);
}
