// What AR-Trip's own packages share. Any release may change it, so the reference leaves it out.

export { isMasked, withBans } from "./bans";
export { categoryNumbers } from "./categories";
export {
  checkChoice,
  checkId,
  checkLogits,
  checkName,
  checkNumber,
  checkOptions,
  checkScores,
  checkTensor,
  checkWhole,
  reject,
  suggest,
} from "./checks";
export { roundTripOf } from "./dataset";
export { bannedBy, brokenBy, checkConstraints, hasTests, listedIn } from "./decoding/constraint";
export { decode } from "./decoding/decode";
export { questionsFor } from "./decoding/decoder";
export { badFile, conflict, infeasible, tooLarge } from "./errors";
export { dealFolds } from "./folds";
export { strayPlaces, WALKING_KM_PER_HOUR } from "./geography";
export { historyRows, idSetOf, isList, memoryOf, REPEAT_OPTIONS } from "./history";
export { type Learning, learningOf, pauser } from "./learning";
export { append, greatest, groupedBy } from "./lists";
export { type Candidates, drawFrom, logSumExp, nucleus } from "./nucleus";
export { peek, realRows, valuesOf } from "./peek";
export { countsByPosition } from "./positions";
export { affectsTraining } from "./predictor";
export { areProbabilities, isDistribution, refuseProbabilities, sumTolerance } from "./probabilities";
export { applyRule, checkStep, processorOf, type Rule, webLlmProcessorOf } from "./processor";
export { disposable } from "./recommender";
export { kindOf, type ScoreKind, type SymbolicTensor } from "./score-kind";
export { solve } from "./solve";
export { median, quantile, sum } from "./statistics";
export { minutesIn, type Offsets, offsetsOf } from "./zones";
