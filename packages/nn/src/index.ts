/**
 * {@include ../README.md}
 * @module @artrip/nn
 */

export { crossEntropy, meanCrossEntropy } from "./layers/cross-entropy";
export { dense } from "./layers/dense";
export { dropout, type Noise } from "./layers/dropout";
export { type EncoderOptions, encoder } from "./layers/encoder";
export { layerNorm } from "./layers/layer-norm";
export { embedding, type Layer, lookup } from "./layers/lookup";
export { packingOf, paddedIds, slotIds } from "./layers/packing";
export { type Cell, type CellKind, finalState, recurrentCell } from "./layers/recurrent";
export { type Sequences, sequencesOf } from "./layers/sequences";
export {
  freshWeights,
  type Initializer,
  type Weights,
  type WeightsData,
} from "./layers/weights";
export {
  type Backbone,
  type Course,
  type DataSizes,
  type Network,
  type Stage,
  type StagedNetwork,
  type Stepper,
  UNKNOWN_HOUR,
} from "./networks/backbone";
export { type NetworkOptions, networkMethod } from "./networks/method";
export { type DecoderNetwork, decoderNetwork, type StepwiseParts } from "./networks/stepwise";
export { tripInputs } from "./networks/trips";
export { type Adam, adam } from "./training/adam";
export {
  type CompiledStep,
  compileStep,
  type HostTensor,
  type HostTensors,
  type StepFunction,
  type Tensors,
} from "./training/step";
export { type Objective, type Schedule, type Training, train } from "./training/train";
