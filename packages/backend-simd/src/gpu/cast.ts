import * as tf from "@tensorflow/tfjs-core";
import type { Gpu } from "./backend";
import { created, type Info, sizeOf } from "./kernel";
import { runShader } from "./shader";

/**
 * The backend casts to floats by changing only the tensor's label. Some of its shaders then fail to compile, such as the
 * transpose of a recurrent layer's mask, and a copy of the buffer would hold integers. So this converts the values.
 */
export function mendCast(): void {
  const own = tf.getKernel(tf.Cast, "webgpu");
  const kernelFunc: tf.KernelFunc = (args) => {
    const [gpu, x] = [args.backend as Gpu, args.inputs.x as Info];
    if (args.attrs?.dtype !== "float32" || (x.dtype !== "bool" && x.dtype !== "int32"))
      return own.kernelFunc(args);
    const [y] = created(gpu, x.shape);
    if (sizeOf(x) === 0 || gpu.shouldExecuteOnCPU([x]))
      gpu.tensorMap.get(y.dataId).values = Float32Array.from(gpu.tensorMap.get(x.dataId).values ?? []);
    else runShader(gpu, { writes: { y }, reads: { x }, count: sizeOf(x), body: "y[at] = f32(x(at));" });
    return y;
  };
  tf.unregisterKernel(tf.Cast, "webgpu");
  tf.registerKernel({ ...own, kernelFunc });
}
