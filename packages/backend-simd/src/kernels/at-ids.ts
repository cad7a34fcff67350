// The kernel that the repeat bias layer of @artrip/penalties looks for. Its `biasedAt` defines what it computes.

import { columnSums, expectShape, run } from "./fused";
import type { Context, Info, Kernel } from "./kernel";

type Settings = { least: number; isLogits: boolean };

/** Runs a routine that writes tensors of `shapes`, and reads `extras` and then the forward kernel's inputs. */
function launch(
  context: Context,
  routine: string,
  shapes: number[][],
  extras: Info[],
  { x, places, byPlace, byTime, now, table, slope }: Record<string, Info>,
  { least, isLogits }: Settings,
): Info[] {
  const [[batch, times, width], [, count], [size]] = [x.shape, places.shape, table.shape];
  expectShape("scores", x, [batch, times, width]);
  expectShape("places", places, [batch, count, 5]);
  expectShape("byPlace", byPlace, [batch, 1, count]);
  expectShape("byTime", byTime, [batch, times, 1]);
  expectShape("now", now, [batch, times, 1]);
  expectShape("table", table, [size]);
  expectShape("slope", slope, []);
  const inputs = [...extras, x, places, byPlace, byTime, now, table, slope];
  const numbers = [batch, times, width, count, size, least, +isLogits];
  return run(context, routine, [...shapes, [batch, 5 * count + 20]], inputs, numbers).slice(0, -1);
}

export const AT_IDS: Record<string, Kernel> = {
  BiasAtIds: (context, inputs, settings: Settings) =>
    launch(context, "biasAtIds", [inputs.x.shape, inputs.now.shape], [], inputs, settings),
  BiasAtIdsGrad(context, inputs, settings: Settings) {
    const { dy, y, totals, x, byPlace, byTime, table } = inputs;
    const [batch] = x.shape;
    const shapes = [x.shape, byPlace.shape, byTime.shape, [batch, table.shape[0]], [batch]];
    const [dx, dByPlace, dByTime, ...parts] = launch(
      context,
      "biasAtIdsGrad",
      shapes,
      [dy, y, totals],
      inputs,
      settings,
    );
    return [dx, dByPlace, dByTime, ...parts.map((part) => columnSums(context, part))];
  },
};
