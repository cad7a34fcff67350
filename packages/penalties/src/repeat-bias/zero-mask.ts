import type { layers, SymbolicTensor } from "@tensorflow/tfjs-layers";

/** A layer, a whole model, which has `inputs`, or a wrapper, which has a `layer`. */
type Part = layers.Layer & { inputs?: SymbolicTensor[]; layer?: Part };

function masksInput(layer: Part, index: number, outputs: SymbolicTensor[]): boolean {
  const name = layer.getClassName();
  if (layer.inputs) return isZeroMasked(layer.inputs[index]);
  if (layer.layer) return masksInput(layer.layer, index, outputs);
  if (name === "Reshape" || name === "Flatten") return outputs.some(isZeroMasked);
  return (layer as { maskZero?: boolean }).maskZero === true;
}

/** Whether an embedding with `maskZero` reads these very ids. */
export function isZeroMasked(ids: SymbolicTensor): boolean {
  return ids.sourceLayer.outboundNodes.some(({ outboundLayer, inputTensors, outputTensors }) =>
    inputTensors.some((input, index) => input === ids && masksInput(outboundLayer, index, outputTensors)),
  );
}
