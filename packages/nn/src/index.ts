export { type Adam, adam } from "./adam";
export { type Backbone, type DataSizes, type Network, type Stepper, UNKNOWN_HOUR } from "./backbone";
export { crossEntropy } from "./cross-entropy";
export { dense } from "./dense";
export { dropout, type Noise } from "./dropout";
export { type EncoderLayer, type EncoderOptions, encoderLayer } from "./encoder";
export { layerNorm } from "./layer-norm";
export { embedding, type Layer, lookup } from "./lookup";
export { type NetworkOptions, networkMethod } from "./network-method";
export { pack, packingOf, paddedIds, slotIds } from "./packing";
export { type Cell, type CellKind, recurrentCell, unroll } from "./recurrent";
export {
  type CompiledStep,
  compileStep,
  type HostTensor,
  type HostTensors,
  type StepFunction,
  type Tensors,
} from "./step";
export { type Objective, type Schedule, type Training, train } from "./train";
export { freshWeights, type Initializer, savedWeights, type Weights, type WeightsData } from "./weights";
