import * as tf from "@tensorflow/tfjs-core";
import { isStored } from "../store";
import { bitsOf, type Context, type Info, type Kernel, sizeOf } from "./kernel";
import { stridesOf, walkOf } from "./strides";

/** A tensor's elements from byte `start`, with a byte stride for each axis. */
interface View {
  tensor: Info;
  start: number;
  strides: number[];
}

function viewOf(tensor: Info, corner: number[] = []): View {
  const strides = stridesOf(tensor.shape);
  return { tensor, strides, start: corner.reduce((start, index, axis) => start + index * strides[axis], 0) };
}

/** Returns the target, or `undefined` if the views have too many axes. */
function copy(context: Context, to: View, from: View, shape: number[]): Info | undefined {
  const walk = walkOf(shape, to.strides, from.strides);
  if (walk) context.launch("copy", [to.tensor], [from.tensor], [to.start, from.start, ...walk]);
  return walk && to.tensor;
}

function filled(context: Context, shape: number[], dtype: tf.DataType, value: number): Info {
  const out = context.create(shape, dtype);
  context.launch("fill", [out], [], [sizeOf(shape), bitsOf(value, dtype)]);
  return out;
}

function slice(context: Context, x: Info, corner: number[], shape: number[]): Info | undefined {
  if (sizeOf(shape) === sizeOf(x.shape)) return context.alias(x, shape);
  return copy(context, viewOf(context.create(shape, x.dtype)), viewOf(x, corner), shape);
}

const cornerAt = (shape: number[], axis: number, index: number) =>
  shape.map((_, at) => (at === axis ? index : 0));

/** Pieces along one axis. They have at most three axes once merged, so the copies cannot fail. */
function split(context: Context, x: Info, axis: number, sizes: number[]): Info[] {
  let end = 0;
  return sizes.map((size) => {
    end += size;
    return slice(context, x, cornerAt(x.shape, axis, end - size), x.shape.with(axis, size)) as Info;
  });
}

function concat(context: Context, parts: Info[], axis: number): Info {
  const shapes = parts.map((part) => part.shape);
  tf.backend_util.assertParamsConsistent(shapes, axis);
  const out = context.create(tf.backend_util.computeOutShape(shapes, axis), parts[0].dtype);
  let start = 0;
  for (const part of parts) {
    copy(context, viewOf(out, cornerAt(out.shape, axis, start)), viewOf(part), part.shape);
    start += part.shape[axis];
  }
  return out;
}

const axisOf = (axis: number, shape: number[]): number => tf.util.parseAxisParam(axis, shape)[0];
const oneType = (parts: Info[]): boolean => parts.every((part) => part.dtype === parts[0].dtype);

function expand(context: Context, x: Info, dim: number): Info {
  tf.util.assert(
    dim >= -x.shape.length - 1,
    () => `The axis ${dim} does not fit a tensor of rank ${x.shape.length}.`,
  );
  return context.alias(x, x.shape.toSpliced(dim < 0 ? x.shape.length + dim + 1 : dim, 0, 1));
}

export const MOVEMENT: Record<string, Kernel> = {
  Identity: (context, { x }) => context.alias(x, x.shape),
  Reshape: (context, { x }, { shape }: tf.ReshapeAttrs) => {
    const inferred = tf.util.inferFromImplicitShape(shape, sizeOf(x.shape));
    tf.util.assert(
      sizeOf(inferred) === sizeOf(x.shape),
      () => `Cannot reshape [${x.shape}] to [${inferred}].`,
    );
    return context.alias(x, inferred);
  },
  ExpandDims: (context, { input }, { dim }: tf.ExpandDimsAttrs) => expand(context, input, dim),
  Fill: (context, _, { shape, value, dtype = tf.util.inferDtype(value) }: tf.FillAttrs) =>
    isStored(dtype) ? filled(context, shape, dtype, Number(value)) : undefined,
  ZerosLike: (context, { x }) => filled(context, x.shape, x.dtype, 0),
  OnesLike: (context, { x }) => filled(context, x.shape, x.dtype, 1),
  Transpose: (context, { x }, { perm }: tf.TransposeAttrs) => {
    const permuted = (values: number[]) => perm.map((axis) => values[axis]);
    const out = context.create(permuted(x.shape), x.dtype);
    return copy(context, viewOf(out), { ...viewOf(x), strides: permuted(stridesOf(x.shape)) }, out.shape);
  },
  Reverse: (context, { x }, { dims }: tf.ReverseAttrs) => {
    const axes = tf.util.parseAxisParam(dims, x.shape);
    const source = viewOf(
      x,
      x.shape.map((size, axis) => (axes.includes(axis) ? size - 1 : 0)),
    );
    const strides = source.strides.map((stride, axis) => (axes.includes(axis) ? -stride : stride));
    return copy(context, viewOf(context.create(x.shape, x.dtype)), { ...source, strides }, x.shape);
  },
  Slice: (context, { x }, { begin, size }: tf.SliceAttrs) => {
    const [corner, shape] = tf.slice_util.parseSliceParams(x, begin, size);
    tf.slice_util.assertParamsValid(x, corner, shape);
    return slice(context, x, corner, shape);
  },
  PadV2: (context, { x }, { paddings, constantValue }: tf.PadV2Attrs) => {
    const shape = paddings.map(([before, after], axis) => before + x.shape[axis] + after);
    const out = filled(context, shape, x.dtype, constantValue);
    return copy(
      context,
      viewOf(
        out,
        paddings.map(([before]) => before),
      ),
      viewOf(x),
      x.shape,
    );
  },
  Tile: (context, { x }, { reps }: tf.TileAttrs) => {
    // Each axis becomes two: the repeat, along which the source stands still, and the source's own.
    const walked = x.shape.flatMap((size, axis) => [reps[axis], size]);
    const out = context.create(
      x.shape.map((size, axis) => size * reps[axis]),
      x.dtype,
    );
    const source = { ...viewOf(x), strides: stridesOf(x.shape).flatMap((stride) => [0, stride]) };
    return copy(context, { ...viewOf(out), strides: stridesOf(walked) }, source, walked);
  },
  Concat: (context, inputs, { axis }: tf.ConcatAttrs) => {
    const parts = Object.values(inputs);
    return oneType(parts) ? concat(context, parts, axisOf(axis, parts[0].shape)) : undefined;
  },
  Pack: (context, inputs, { axis }: tf.PackAttrs) => {
    const parts = Object.values(inputs).map((part) => expand(context, part, axis));
    return oneType(parts) ? concat(context, parts, axisOf(axis, parts[0].shape)) : undefined;
  },
  SplitV: (context, { x }, attrs: tf.SplitVAttrs) => {
    const axis = axisOf(attrs.axis, x.shape);
    return split(context, x, axis, tf.backend_util.prepareSplitSize(x, attrs.numOrSizeSplits, axis));
  },
  Unpack: (context, { value }, attrs: tf.UnpackAttrs) => {
    const axis = axisOf(attrs.axis, value.shape);
    const pieces = split(context, value, axis, new Array(value.shape[axis]).fill(1));
    return pieces.map((piece) => context.alias(piece, value.shape.toSpliced(axis, 1)));
  },
};
