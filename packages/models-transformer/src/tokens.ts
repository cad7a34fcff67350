import type { Query } from "@artrip/core";
import { type DataSizes, type HostTensors, paddedIds, slotIds, UNKNOWN_HOUR } from "@artrip/nn";

/** A position's embedding. A query longer than any training trip is squeezed onto the positions that were trained. */
function positionId(position: number, length: number, longest: number): number {
  if (length <= longest) return position;
  if (position === length - 1) return longest - 1;
  return 1 + Math.floor(((position - 1) * (longest - 2)) / (length - 2));
}

/**
 * A query is a sequence with its two ends given and the rest masked. A masked stop is the same vector in
 * every query, so the batch lists it once for each position, followed by each query's two ends.
 */
export function tokensOf(
  queries: readonly Query[],
  packing: HostTensors,
  { poiCount, longest }: DataSizes,
): HostTensors {
  const [batch, slots] = packing.mask.shape;
  const masked = Math.min(slots, longest) - 2;
  const pois = new Array<number>(masked).fill(poiCount);
  const hours = new Array<number>(masked).fill(UNKNOWN_HOUR);
  const positions = pois.map((_, index) => index + 1);

  const sequences = queries.map(({ start, end, length, startHour, endHour }) => {
    const tokens = [pois.length];
    for (let position = 1; position < length - 1; position++)
      tokens.push(positionId(position, length, longest) - 1);
    tokens.push(pois.length + 1);
    pois.push(start, end);
    hours.push(startHour ?? UNKNOWN_HOUR, endHour ?? UNKNOWN_HOUR);
    positions.push(0, positionId(length - 1, length, longest));
    return tokens;
  });

  const count = masked + 2 * batch;
  return {
    pois: paddedIds(pois, count),
    hours: paddedIds(hours, count),
    positions: paddedIds(positions, count),
    tokenOfSlot: slotIds(sequences, packing),
  };
}
