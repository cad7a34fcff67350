import type { Random } from "@artrip/core";
import { groupedBy } from "@artrip/core/internal";
import type { HostTensor, HostTensors } from "@artrip/nn";
import type { Case } from "./log";

/** A batch has about this many positions, whatever its length. */
export const POSITIONS = 512;
/** A training step scores at most this many ids. */
export const CANDIDATES = 2048;

/** The network reads a user's ids from `start` up to `end - 1`, and is asked for those from `first` up to `end`. */
export interface Window extends Case {
  user: number;
  start: number;
  end: number;
}

/** Windows that are padded to one length. There may be fewer of them than `rows`. */
export interface Batch {
  windows: Window[];
  rows: number;
  length: number;
}

/** Windows of up to `length` inputs that hold each target once, and at most `stride` targets each. */
export function windowsOf(cases: Case[], length: number, stride: number): Window[] {
  return cases.flatMap(({ ids, first }, user) => {
    const windows: Window[] = [];
    for (let end = ids.length - 1; end >= first; end = (windows.at(-1) as Window).first - 1) {
      const start = Math.max(0, end - length);
      windows.push({ ids, user, start, end, first: Math.max(first, start === 0 ? 1 : end - stride + 1) });
    }
    return windows;
  });
}

/** Puts windows of about one length together, so that little is padding and few shapes need recording. */
export function batchesOf(windows: Window[], longest: number): Batch[] {
  function paddedLength({ start, end }: Window): number {
    const grain = 2 ** Math.max(0, Math.ceil(Math.log2(end - start)) - 2);
    // TensorFlow.js cannot take the gradient of unstacking a single position.
    return Math.min(longest, Math.max(2, grain * Math.ceil((end - start) / grain)));
  }
  return groupedBy(windows, paddedLength).flatMap((group) => {
    const length = paddedLength(group[0]);
    const count = Math.ceil(group.length / Math.floor(POSITIONS / length));
    const rows = Math.ceil(group.length / count);
    return Array.from({ length: Math.ceil(group.length / rows) }, (_, at) => ({
      windows: group.slice(at * rows, (at + 1) * rows),
      rows,
      length,
    }));
  });
}

/** The int32 `[rows, length]` ids that a batch reads, or with a `shift` of 1 those that follow them. Padding is -1. */
export function idsOf({ windows, rows, length }: Batch, shift = 0): HostTensor {
  const values = new Int32Array(rows * length).fill(-1);
  for (const [row, { ids, start, end }] of windows.entries())
    values.set(ids.slice(start + shift, end + shift), row * length);
  return { values, shape: [rows, length] };
}

/**
 * A training step's inputs. Its `candidates` are the batch's own ids and a random draw of the others, and `inputs` and
 * `targets` count in that list. `boosts` makes each drawn id stand for those that were not drawn, so the softmax's total is
 * right on average. It is exact if every id is a candidate.
 *
 * @param order - Every id once. It is shuffled in place.
 */
export function trainingInputs(batch: Batch, order: Int32Array, random: Random): HostTensors {
  const placeOf = new Map<number, number>();
  const place = (id: number): number => placeOf.get(id) ?? placeOf.set(id, placeOf.size).size - 1;
  const [inputs, targets] = [idsOf(batch), idsOf(batch, 1)].map(({ values, shape }) => ({
    values: values.map((id) => (id < 0 ? id : place(id))),
    shape,
  }));
  const [own, count] = [placeOf.size, Math.min(CANDIDATES, order.length)];
  for (let at = 0; placeOf.size < count; at++) {
    const other = at + random.integer(order.length - at);
    [order[at], order[other]] = [order[other], order[at]];
    place(order[at]);
  }
  const boosts = new Float32Array(count).fill(Math.log((order.length - own) / (count - own)), own);
  return {
    inputs,
    targets,
    candidates: { values: Int32Array.from(placeOf.keys()), shape: [count] },
    boosts: { values: boosts, shape: [count] },
  };
}
