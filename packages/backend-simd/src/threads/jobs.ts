// How one call of a routine is cut into a job for several threads.

import type { Launch } from "../heap";
import { IN_PLACE_SPLITS, splitOf } from "../splits";
import type { Argument, Job, Team } from "./team";

/** Multiplications in a product that is worth waking a thread for, and in one that is worth sharing with a waking one. */
const LARGE_PRODUCT = 2 ** 22;
const MEDIUM_PRODUCT = 2 ** 18;
/** Elements in a tensor for which any other routine is worth waking a thread. */
const LARGE_TENSOR = 2 ** 17;

const constants = (numbers: number[]): Argument[] => numbers.map((first) => ({ first }));

/** Cuts `total` into about `wanted` units of a whole number of `grain`, and a last one that may be smaller. */
function cut(total: number, wanted: number, grain: number) {
  const each = grain * Math.ceil(total / wanted / grain);
  return { each, units: Math.ceil(total / each), count: { first: total, perUnit: -each, most: each } };
}

/** By columns, unless there are far more rows: each unit of rows copies all of B again. */
function productJob({ numbers }: Launch, [c, a, b, bias]: number[], team: Team): Job | undefined {
  const [m, n, k, transposeA, transposeB] = numbers;
  if (m * n * k < MEDIUM_PRODUCT) return undefined;
  const { size: threads } = team;
  const wanted = threads * Math.min(8, Math.ceil((m * n * k) / threads / LARGE_PRODUCT));
  const isByRows = m > 2 * n;
  const { each, units, count } = isByRows
    ? cut(m, Math.min(wanted, threads * Math.ceil(m / threads / 96)), 4)
    : cut(n, wanted, 16);
  const [aWidth, bWidth] = [transposeA ? m : k, transposeB ? k : n];
  const strides = isByRows ? [n, transposeA ? 1 : k, 0, 0] : [1, 0, transposeB ? k : 1, bias && 1];
  const args = [
    ...[c, a, b, bias].map((first, at) => ({ first, perUnit: 4 * each * strides[at] })),
    ...constants([m, n, k, transposeA, transposeB, n, aWidth, bWidth]).with(isByRows ? 0 : 1, count),
  ];
  return team.jobFor([{ name: "product", args }], units, { threads, isLarge: m * n * k >= LARGE_PRODUCT });
}

/** The job that does what the call does, or `undefined` if it is too small to share or cannot be cut. */
export function jobOf(call: Launch, addresses: number[], team: Team): Job | undefined {
  const { name, writes, reads, numbers } = call;
  const { size: threads } = team;
  if (threads === 1) return undefined;
  if (name === "matMul" && numbers[5] === 1) return productJob(call, addresses, team);
  if (Math.max(writes[0]?.size ?? 0, reads[0]?.size ?? 0) < LARGE_TENSOR) return undefined;
  const split = splitOf(call) ?? IN_PLACE_SPLITS[name];
  if (!split) return undefined;
  const partedSizes = [...writes, ...reads].map((block, at) =>
    split.shared.includes(at - writes.length) ? 0 : (block?.size ?? 0),
  );
  const total = numbers[split.countAt];
  if (total < 2 || Math.max(...partedSizes) < LARGE_TENSOR) return undefined;
  // Adam's vectors must not straddle two units.
  const { each, units, count } = cut(total, 4 * threads, total >= LARGE_TENSOR ? 16 : 1);
  const operands = partedSizes.map((size, at) => ({
    first: addresses[at],
    perUnit: (4 * each * size) / total,
  }));
  const args = [...operands, ...constants(numbers).with(split.countAt, count)];
  return team.jobFor([{ name, args }], units, { threads, isLarge: true });
}
