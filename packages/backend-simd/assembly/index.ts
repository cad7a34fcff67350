// Every kernel takes the addresses that it writes, then those that it reads, then plain numbers.
// Elements are 4 bytes. Each block has 16 spare bytes, so a last vector may overhang its end.
// A kernel that src/splits.ts cuts into parts writes no overhang and allocates nothing, since parts run at once.
// Hot loops are do-while loops, since only from those does V8 hoist constants. With no elements they run once,
// inside the spare bytes.

import { all, fma } from "./vector";

export { adamUpdate, tfjsAdamUpdate } from "./adam";
export { biasAtIds, biasAtIdsGrad } from "./at-ids";
export { attention, attentionGrad } from "./attention";
export { dropout, reluDropout } from "./dropout";
export { binary, choose, unary } from "./elementwise";
export { gruGates, gruGatesGrad, lstmGates, lstmGatesGrad } from "./gates";
export { layerNorm, layerNormGrad } from "./layer-norm";
export { product } from "./matmul";
export { copy, fill, flattenIndices, gather, oneHot, scatterAdd } from "./movement";
export { argExtreme, reduce, total } from "./reduce";
export { allocateRoom, useRoom } from "./scratch";
export { matMul, matMulOfDistinctRows } from "./shortcuts";
export { crossEntropy, softmax, softmaxGrad } from "./softmax";
export { sampledMatMul, sparseMatMul } from "./sparse";
export { targetShare, targetShareGrad } from "./target-share";
export { unitRows } from "./unit-rows";

/** `a * b + c`, rounded as the kernels round it. */
export function multiplyAdd(a: f32, b: f32, c: f32): f32 {
  return f32x4.extract_lane(fma(all(a), all(b), all(c)), 0);
}

export function allocate(bytes: usize): usize {
  return heap.alloc(bytes);
}

export function release(address: usize): void {
  heap.free(address);
}
