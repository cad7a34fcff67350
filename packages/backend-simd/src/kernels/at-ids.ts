// The kernel that the repeat bias layer of @artrip/penalties looks for. Its `biasedAt` defines what it computes.

import { expectShape, rowsOf, run } from "./fused";
import { type Info, type Kernel, sizeOf } from "./kernel";

type Settings = { least: number; isLogits: boolean };

const sizesOf = (x: Info, ids: Info, { least, isLogits }: Settings): number[] => [
  ...rowsOf(x),
  rowsOf(ids)[1],
  least,
  +isLogits,
];

const roomFor = (ids: Info): number[] => [rowsOf(ids)[0], 2 * rowsOf(ids)[1] + 12];

export const AT_IDS: Record<string, Kernel> = {
  BiasAtIds(context, { x, ids, shares, offsets, slope }, settings: Settings) {
    expectShape("scores", x, x.shape);
    expectShape("ids", ids, x.shape.with(-1, rowsOf(ids)[1]), "int32");
    expectShape("shares", shares, ids.shape);
    expectShape("offsets", offsets, ids.shape);
    expectShape("slope", slope, []);
    const inputs = [x, ids, shares, offsets, slope];
    return run(context, "biasAtIds", [x.shape, roomFor(ids)], inputs, sizesOf(x, ids, settings))[0];
  },
  BiasAtIdsGrad(context, { dy, x, ids, shares, offsets, slope }, settings: Settings) {
    const [dx, dOffsets, dSlopes] = run(
      context,
      "biasAtIdsGrad",
      [x.shape, ids.shape, x.shape.slice(0, -1), roomFor(ids)],
      [dy, x, ids, shares, offsets, slope],
      sizesOf(x, ids, settings),
    );
    return [dx, dOffsets, ...run(context, "total", [[]], [dSlopes], [sizeOf(dSlopes.shape)])];
  },
};
