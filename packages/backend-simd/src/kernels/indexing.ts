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

/**
 * Takes the axes of `shape` that `indices` address as one axis of rows. Returns the row that each index names, how many
 * rows there are, and a row's shape.
 */
function rowsAt(
  context: Context,
  indices: Info,
  shape: number[],
): [ids: Info, rows: number, inner: number[]] {
  const [outer, axes] = [indices.shape.slice(0, -1), indices.shape.at(-1) as number];
  let ids = context.alias(indices, outer);
  if (axes !== 1) {
    ids = context.create(outer, "int32");
    const sizes = context.constant(shape.slice(0, axes), "int32");
    context.launch("flattenIndices", [ids], [indices, sizes], [sizeOf(outer), axes]);
  }
  return [ids, sizeOf(shape.slice(0, axes)), shape.slice(axes)];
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
  GatherNd: (context, { params, indices }) => {
    const axes = indices.shape.at(-1) ?? 0;
    if (axes < 1 || axes > params.shape.length || sizeOf(params.shape) === 0) return undefined;
    const [ids, rows, inner] = rowsAt(context, indices, params.shape);
    const out = context.create([...ids.shape, ...inner], params.dtype);
    context.launch("gather", [out], [params, ids], [1, rows, sizeOf(ids.shape), sizeOf(inner), 1]);
    return out;
  },
  ScatterNd: (context, { indices, updates }, { shape }: tf.ScatterNdAttrs) => {
    if (indices.shape.length < 2 || updates.shape.length === 0) return undefined;
    const [ids, rows, inner] = rowsAt(context, indices, shape);
    const out = scatterAdd(context, updates, ids, [rows, ...inner], true);
    return out && context.alias(out, shape);
  },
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
