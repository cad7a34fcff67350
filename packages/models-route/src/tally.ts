import { DAY_PARTS, type Log } from "./log";
import { find, type Run } from "./runs";

/** Counts of POIs, or of categories, and of their pairs. */
export type Tally = {
  visits: number[];
  /** Visits between a trip's ends. */
  middle: number[];
  /** Visits by part of the day, `[ids * DAY_PARTS]`. */
  byDayPart: number[];
  /** For each id, records of `other, out, back, together`: moves to the other, moves from it, and trips with both. */
  links: Run[];
};

export const LINK_WIDTH = 4;
const [OUT, BACK] = [1, 2];
export const TOGETHER = 3;

/** What trips say about two POIs or categories, seen from the first. */
export interface Link {
  out: number;
  back: number;
  together: number;
}

export const NO_LINK: Link = { out: 0, back: 0, together: 0 };

export function linkIn({ links }: Tally, from: number, to: number): Link {
  const run = links[from];
  const at = find(run, LINK_WIDTH, to);
  return at < 0 ? NO_LINK : { out: run[at + OUT], back: run[at + BACK], together: run[at + TOGETHER] };
}

// In a sparse log most pairs occur once, and following them from place to place would spell out the trips.
/** A pair is kept only if this many trips have it. */
const FEWEST_TRIPS = 2;
/** A move, or a stop between two ends, is kept only if at least this many travellers share it. */
export const FEWEST_FOR_ORDER = 3;

/** Stops further apart than this say little of each other, and a long trip's pairs grow with its square. */
const TOGETHER_WITHIN = 12;

/** What to count. */
export interface Selection {
  log: Log;
  /** Indices into the log, in rising order. */
  trips: readonly number[];
  /** A count is kept only if this many travellers share it. */
  fewestTravellers: number;
}

/**
 * Whether a count is of travellers, and not of visits. Otherwise the places that one person passes every day would be
 * the busiest in town, and the model would answer with their route.
 */
export const countsPeople = (fewestTravellers: number): boolean => fewestTravellers > 1;

/** Counts how often each id is seen, and by how many different witnesses. One witness's sightings come in a row. */
class Sightings {
  readonly times: Int32Array;
  private readonly witnesses: Int32Array;
  private readonly last: Int32Array;
  private readonly counted: Int32Array;

  constructor(size: number, fewestTravellers: number) {
    this.times = new Int32Array(size);
    this.witnesses = new Int32Array(size);
    this.last = new Int32Array(size);
    this.counted = countsPeople(fewestTravellers) ? this.witnesses : this.times;
  }

  add(id: number, witness: number): void {
    if (this.times[id]++ === 0 || this.last[id] !== witness) this.witnesses[id]++;
    this.last[id] = witness;
  }

  /** The id's count, or 0 if it had fewer witnesses than this. It then starts afresh. */
  take(id: number, fewest: number): number {
    const count = this.witnesses[id] >= fewest ? this.counted[id] : 0;
    this.times[id] = this.witnesses[id] = 0;
    return count;
  }

  takeAll(fewest: number): number[] {
    const all = new Array<number>(this.times.length).fill(0);
    for (let id = 0; id < all.length; id++) all[id] = this.take(id, fewest);
    return all;
  }
}

/** Threads each id's visits into a list: `first[id]`, then `next[visit]` until -1. */
function threaded({ starts }: Log, ids: Int32Array, size: number, trips: readonly number[]) {
  const first = new Int32Array(size).fill(-1);
  const [next, tripOf] = [new Int32Array(ids.length), new Int32Array(ids.length)];
  for (const trip of trips) {
    for (let at = starts[trip]; at < starts[trip + 1]; at++) {
      next[at] = first[ids[at]];
      first[ids[at]] = at;
      tripOf[at] = trip;
    }
  }
  return { first, next, tripOf };
}

function linksOf(
  { log, trips, fewestTravellers }: Selection,
  ids: Int32Array,
  visits: readonly number[],
): Run[] {
  const size = visits.length;
  const { first, next, tripOf } = threaded(log, ids, size, trips);
  const [out, back, together] = [0, 1, 2].map(() => new Sightings(size, fewestTravellers));
  const met = new Int32Array(size);
  const fewestForMove = Math.max(FEWEST_FOR_ORDER, fewestTravellers);
  return visits.map((visitCount, id) => {
    const run: number[] = [];
    if (visitCount < FEWEST_TRIPS) return run;
    let metCount = 0;
    for (let at = first[id]; at >= 0; at = next[at]) {
      const trip = tripOf[at];
      const traveller = log.travellers[trip];
      const start = log.starts[trip];
      const end = log.starts[trip + 1] - 1;
      const last = Math.min(end, at + TOGETHER_WITHIN);
      for (let other = Math.max(start, at - TOGETHER_WITHIN); other <= last; other++) {
        if (other === at) continue;
        if (together.times[ids[other]] === 0) met[metCount++] = ids[other];
        together.add(ids[other], countsPeople(fewestTravellers) ? traveller : trip);
      }
      const isLoop = log.returned[trip] === 1 && end > start && end - start <= TOGETHER_WITHIN;
      if (at < end || isLoop) out.add(ids[at < end ? at + 1 : start], traveller);
      if (at > start || isLoop) back.add(ids[at > start ? at - 1 : end], traveller);
    }
    for (const other of met.subarray(0, metCount).sort()) {
      const moves = out.take(other, fewestForMove);
      const movesBack = back.take(other, fewestForMove);
      const shared = together.take(other, Math.max(FEWEST_TRIPS, fewestTravellers));
      if (shared > 0) run.push(other, moves, movesBack, shared);
    }
    return run;
  });
}

/** @param ids - Each visit's POI or category, from 0 to `size - 1`. */
export function tally(selection: Selection, ids: Int32Array, size: number): Tally {
  const { log, trips, fewestTravellers } = selection;
  const seen = [size, size, size * DAY_PARTS].map((length) => new Sightings(length, fewestTravellers));
  const [anywhere, inMiddle, inDayPart] = seen;
  for (const trip of trips) {
    const traveller = log.travellers[trip];
    const start = log.starts[trip];
    const end = log.starts[trip + 1] - 1;
    for (let at = start; at <= end; at++) {
      anywhere.add(ids[at], traveller);
      if (at > start && at < end) inMiddle.add(ids[at], traveller);
      if (log.dayParts[at] >= 0) inDayPart.add(ids[at] * DAY_PARTS + log.dayParts[at], traveller);
    }
  }
  const [visits, middle, byDayPart] = seen.map((sightings) => sightings.takeAll(fewestTravellers));
  // The hours of lone visits would put them in order.
  for (let id = 0; id < size; id++)
    if (visits[id] === 1) byDayPart.fill(0, id * DAY_PARTS, (id + 1) * DAY_PARTS);
  return { visits, middle, byDayPart, links: linksOf(selection, ids, visits) };
}
