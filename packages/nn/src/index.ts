/**
 * {@include ../README.md}
 * @module @artrip/nn
 */

export { type Adam, adam } from "./adam";
export type { Course, SelfTrainedNetwork, Stage } from "./backbone";
export { type Backbone, type DataSizes, type Network, type Stepper, UNKNOWN_HOUR } from "./backbone";
export { crossEntropy, meanCrossEntropy } from "./cross-entropy";
export { type Decoder, type DecoderNetwork, decoderNetwork } from "./decoder";
export { dense } from "./dense";
export { dropout, type Noise } from "./dropout";
export { type EncoderLayer, type EncoderOptions, encoderLayer } from "./encoder";
export { layerNorm } from "./layer-norm";
export { embedding, type Layer, lookup } from "./lookup";
export { type NetworkOptions, networkMethod } from "./network-method";
export { pack, packingOf, paddedIds, slotIds } from "./packing";
export { type Cell, type CellKind, finalState, recurrentCell } from "./recurrent";
export {
  type CompiledStep,
  compileStep,
  type HostTensor,
  type HostTensors,
  type StepFunction,
  type Tensors,
} from "./step";
export { type Objective, type Schedule, type Training, train } from "./train";
export { tripInputs } from "./trip-inputs";
export { freshWeights, type Initializer, savedWeights, type Weights, type WeightsData } from "./weights";
