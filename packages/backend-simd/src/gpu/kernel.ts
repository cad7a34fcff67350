import * as tf from "@tensorflow/tfjs-core";
import type { Gpu } from "./backend";

export type Info = tf.TensorInfo;

/** A fused kernel. The ordinary code beside its call defines what it computes. */
export type GpuKernel = (
  gpu: Gpu,
  inputs: Record<string, Info>,
  attrs: Record<string, number>,
) => Info | Info[];

export const sizeOf = ({ shape }: Info): number => tf.util.sizeFromShape(shape);

/** A tensor as `[rows, width]`. */
export const rowsOf = ({ shape }: Info): number[] => [
  tf.util.sizeFromShape(shape.slice(0, -1)),
  shape[shape.length - 1],
];

/** New float tensors of these shapes. */
export const created = (gpu: Gpu, ...shapes: number[][]): Info[] =>
  shapes.map((shape) => gpu.makeTensorInfo(shape, "float32"));

/** Runs one of the backend's own kernels. */
export const stock = (
  gpu: Gpu,
  name: string,
  inputs: Record<string, Info>,
  attrs: tf.NamedAttrMap = {},
): Info => tf.getKernel(name, "webgpu").kernelFunc({ inputs, attrs, backend: gpu }) as Info;

/** The head of a loop in which a row's lanes share its elements. Each has its `column` and its flat `index`. */
export const EACH_OF_ROW =
  "for (var column = lane; column < width; column += LANES) { let index = at * width + column;";

/** `dropoutFactor` as `@artrip/nn` defines it, for a shader that reads `seed` and has these numbers. */
export const dropoutOf = ({ rate, site }: Record<string, number>) => ({
  integers: { site, threshold: Math.floor(rate * 2 ** 24) },
  floats: { keptScale: 1 / (1 - rate) },
  helpers: `
    fn hash(bits: u32) -> u32 {
      let once = (bits ^ (bits >> 16)) * 0x21f0aaadu;
      return (once ^ (once >> 15)) * 0x735a2d97u;
    }
    fn dropoutFactor(index: i32) -> f32 {
      let key = hash(hash(u32(numbers.site + 1)) ^ bitcast<u32>(seed(0)));
      return select(0, numbers.keptScale, i32(hash(key + u32(index)) >> 8) >= numbers.threshold);
    }`,
});
