import type { Dataset, Method, PlainData, Recommender } from "@artrip/core";
import { disposable, type Learning, learningOf, tooLarge } from "@artrip/core/internal";

/** Methods whose work grows with the square of the catalogue, or with its product with the trips, stop here. */
const MOST_POIS = 2000;

export function checkCatalogue(method: string, poiCount: number): void {
  if (poiCount <= MOST_POIS) return;
  throw tooLarge(
    `${method} takes at most ${MOST_POIS} POIs, and the data has ${poiCount}. Use the route method.`,
    "method",
  );
}

/** A method whose model is plain data from the start. `forStorage` may leave something out of the saved form. */
export function plainMethod<Learned extends PlainData>(
  learn: (dataset: Dataset, learning: Learning) => Learned | Promise<Learned>,
  answersOf: (model: Learned) => Omit<Recommender, "toData" | "dispose">,
  forStorage: (model: Learned) => Learned = (model) => model,
): Method {
  const recommenderOf = (model: Learned): Recommender =>
    disposable({
      ...answersOf(model),
      toData: () => structuredClone(forStorage(model)),
      dispose: () => undefined,
    });
  return {
    async fit(dataset, options) {
      const learning = learningOf(options);
      await learning.pause();
      return recommenderOf(await learn(dataset, learning));
    },
    restore: (data) => recommenderOf(data as Learned),
  };
}
