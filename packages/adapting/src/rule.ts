import { checkChoice, checkOptions, conflict, type Rule } from "@artrip/core/internal";
import { nextOf, STEP_OPTIONS, type StepOptions } from "./next";

/**
 * Options of adapting inside another library's generator. `seed` needs `draw`.
 * @expand
 */
export interface AdaptingProcessorOptions extends StepOptions {
  /**
   * Draws the token here and bans all others, so that the generator has nothing left to sample.
   * The default is false, which leaves the draw to the generator.
   */
  draw?: boolean;
}

/** Whether an earlier processor has left just one id, as it does to force the end of a text. */
function isForced(scores: Float32Array): boolean {
  let allowed = 0;
  for (let id = 0; id < scores.length && allowed < 2; id++) if (scores[id] !== -Infinity) allowed++;
  return allowed === 1;
}

/** Replaces the scores with the logarithms of adapting's probabilities. */
export function adaptingRule(caller: string, options: AdaptingProcessorOptions): Rule {
  checkOptions(caller, options, [...STEP_OPTIONS, "draw"]);
  const { draw = false, seed, distinct } = options;
  checkChoice(caller, "draw", draw, [true, false]);
  if (seed !== undefined && !draw) {
    throw conflict(`${caller}: seed does nothing without draw: true.`, "seed");
  }
  const next = nextOf(caller, options);
  return (scores, history, row) => {
    const earlier = distinct && isForced(scores) ? [] : history;
    const { ids, probabilities } = draw
      ? { ids: [next.draw(scores, earlier, row)], probabilities: [1] }
      : next.candidates(scores, earlier);
    scores.fill(-Infinity);
    for (let rank = 0; rank < ids.length; rank++) scores[ids[rank]] = Math.log(probabilities[rank]);
  };
}
