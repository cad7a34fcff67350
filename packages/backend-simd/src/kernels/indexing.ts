import * as tf from "@tensorflow/tfjs-core";
import { bitsOf, type Context, type Info, type Kernel, sizeOf } from "./kernel";

function scatterAdd(
  context: Context,
  x: Info,
  ids: Info,
  shape: number[],
  strict: boolean,
): Info | undefined {
  if (x.dtype !== "float32") return undefined;
  const out = context.create(shape);
  context.launch(
    "scatterAdd",
    [out],
    [x, ids],
    [shape[0], sizeOf(ids.shape), sizeOf(shape.slice(1)), +strict],
  );
  return out;
}

export const INDEXING: Record<string, Kernel> = {
  GatherV2: (context, { x, indices }, { axis: given = 0, batchDims = 0 }: tf.GatherV2Attrs) => {
    const [axis] = tf.util.parseAxisParam(given, x.shape);
    if (indices.dtype !== "int32" || batchDims < 0) return undefined;
    const { batchSize, outerSize, dimSize, sliceSize, outputShape } =
      tf.backend_util.segment_util.collectGatherOpShapeInfo(x, indices, axis, batchDims);
    const out = context.create(outputShape, x.dtype);
    const count = sizeOf(indices.shape.slice(batchDims));
    context.launch(
      "gather",
      [out],
      [x, indices],
      [batchSize * outerSize, dimSize, count, sliceSize, outerSize],
    );
    return out;
  },
  ScatterNd: (context, { indices, updates }, { shape }: tf.ScatterNdAttrs) =>
    indices.shape.length > 1 && indices.shape.at(-1) === 1
      ? scatterAdd(context, updates, indices, shape, true)
      : undefined,
  UnsortedSegmentSum: (context, { x, segmentIds }, { numSegments }: tf.UnsortedSegmentSumAttrs) =>
    segmentIds.shape.length === 1 && segmentIds.shape[0] === x.shape[0]
      ? scatterAdd(context, x, segmentIds, [numSegments, ...x.shape.slice(1)], false)
      : undefined,
  OneHot: (context, { indices }, { depth, onValue, offValue, dtype }: tf.OneHotAttrs) => {
    const out = context.create([...indices.shape, depth], dtype);
    const numbers = [sizeOf(indices.shape), depth, bitsOf(onValue, dtype), bitsOf(offValue, dtype)];
    context.launch("oneHot", [out], [indices], numbers);
    return out;
  },
};
