import type { Launch } from "./heap";

/** How a call falls into independent parts. Each part takes an equal run of every block that is not shared. */
export interface Split {
  /** The place among the call's numbers of the one that counts its parts. */
  countAt: number;
  /** The places among its reads of the blocks that every part reads whole. */
  shared: number[];
}

const along = (countAt: number, ...shared: number[]): Split => ({ countAt, shared });
const placesOf = (...flags: boolean[]) => flags.flatMap((flag, at) => (flag ? [at] : []));

/** By routine, from the numbers that assembly/ documents. None of these writes in place. */
const SPLITS: Record<string, (numbers: number[]) => Split | undefined> = {
  unary: () => along(1),
  choose: () => along(0),
  fill: () => along(0),
  oneHot: () => along(0),
  softmax: () => along(0),
  softmaxGrad: () => along(0),
  argExtreme: () => along(0),
  crossEntropy: () => along(0),
  targetShare: () => along(0),
  targetShareGrad: () => along(0),
  unitRows: () => along(0),
  biasAtIds: () => along(0, 5, 6),
  biasAtIdsGrad: () => along(0, 8, 9),
  reduce: ([, , count, inner]) => (inner === 1 || (inner % 4 === 0 && count <= 1024) ? along(1) : undefined),
  sampledMatMul: () => along(0, 1),
  sparseMatMul: ([, , , transposeA]) => (transposeA ? undefined : along(0, 1, 2)),
  binary(numbers) {
    const at = [1, 2, 3].find((axis) => numbers[axis] > 1) ?? 4;
    return along(at, ...placesOf(numbers[at + 4] === 0, numbers[at + 8] === 0));
  },
  gather: ([outer]) => (outer === 1 ? along(2, 0) : undefined),
  matMul: ([, , , , , batch, hasManyA, hasManyB]) =>
    batch > 1 ? along(5, ...placesOf(!hasManyA, !hasManyB, true)) : undefined,
};

export const splitOf = ({ name, numbers }: Launch): Split | undefined => SPLITS[name]?.(numbers);

/** These can be shared among threads, but not run in strips. */
export const IN_PLACE_SPLITS: Record<string, Split> = {
  adamUpdate: along(0, 1),
  tfjsAdamUpdate: along(0, 1, 2),
};
