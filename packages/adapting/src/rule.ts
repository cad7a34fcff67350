import { checkChoice, checkOptions, conflict, isMasked, type Rule } from "@artrip/core/internal";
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

/** Makes every ban -Infinity, and says whether just one id is left, as when a grammar forces the next token. */
function unifyBans(scores: Float32Array): boolean {
  let allowed = 0;
  for (let id = 0; id < scores.length; id++) {
    if (isMasked(scores[id])) scores[id] = -Infinity;
    else allowed++;
  }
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
    const isForced = distinct && unifyBans(scores);
    const earlier = isForced ? [] : history;
    const { ids, probabilities } = draw
      ? { ids: [next.draw(scores, earlier, row)], probabilities: [1] }
      : next.candidates(scores, earlier);
    scores.fill(-Infinity);
    for (let rank = 0; rank < ids.length; rank++) scores[ids[rank]] = Math.log(probabilities[rank]);
  };
}
