import {
  createRandom,
  type Dataset,
  InputError,
  type Method,
  type PlainData,
  type Random,
  type Recommender,
} from "@artrip/core";
import { checkOptions, disposable, pauser } from "@artrip/core/internal";

/** What learning may use beside the data. Long loops await `pause`. */
export interface Learning {
  random: Random;
  pause(): Promise<void>;
}

/** What a recommender without tensors has to define. */
export type Answers = Omit<Recommender, "toData" | "dispose">;

/** Methods whose work grows with the square of the catalogue, or with its product with the trips, stop here. */
const MOST_POIS = 2000;

export function checkCatalogue(method: string, poiCount: number): void {
  if (poiCount > MOST_POIS) {
    throw new InputError(
      `${method} takes at most ${MOST_POIS} POIs, and the data has ${poiCount}. Use the route method.`,
      { code: "too-large", field: "method" },
    );
  }
}

/** A method whose model is plain data from the start. `forStorage` may leave something out of the saved form. */
export function plainMethod<Learned extends PlainData>(
  learn: (dataset: Dataset, learning: Learning) => Learned | Promise<Learned>,
  answersOf: (model: Learned) => Answers,
  forStorage: (model: Learned) => Learned = (model) => model,
): Method {
  const recommenderOf = (model: Learned): Recommender =>
    disposable({
      ...answersOf(model),
      toData: () => structuredClone(forStorage(model)),
      dispose: () => undefined,
    });
  return {
    async fit(dataset, options = {}) {
      checkOptions("fit", options, ["seed", "signal", "onEpoch"]);
      const pause = pauser(options.signal);
      await pause();
      return recommenderOf(await learn(dataset, { random: createRandom(options.seed ?? 0), pause }));
    },
    restore: (data) => recommenderOf(data as Learned),
  };
}
