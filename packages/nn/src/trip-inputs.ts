import { queryOf, stopsOf, type Trip } from "@artrip/core";
import type { Network } from "./backbone";
import { packingOf, slotIds } from "./packing";
import type { HostTensors } from "./step";

/**
 * A training batch: the packing, the network's own inputs, and the real stops as `[batch, length]` `targets`.
 *
 * @example
 * ```js
 * const trip = { id: "t", visits: [{ poi: 4 }, { poi: 2 }] };
 * [...tripInputs({ inputs: () => ({}) }, [trip], 1).targets.values]; // => [4, 2]
 * ```
 */
export function tripInputs(
  network: Pick<Network, "inputs">,
  trips: readonly Trip[],
  batch: number,
): HostTensors {
  const stops = trips.map(stopsOf);
  const packing = packingOf(
    stops.map((trip) => trip.length),
    batch,
  );
  return {
    ...packing,
    ...network.inputs(trips.map(queryOf), packing, stops),
    targets: slotIds(stops, packing),
  };
}
