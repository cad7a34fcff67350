import { InputError, MAX_STOPS, type Poi, type Trip, type Visit } from "@artrip/core";
import type { Group, Log } from "./log";

/** A record this long after the arrival has a wrong clock, and does not lengthen the stay. */
const LONGEST_STAY_SECONDS = 24 * 3600;

/** A group's rows in order, cut wherever more than `gap` seconds pass if the file has no trip column. */
export function outingsOf(
  { trip, rows }: Group,
  { arrivals, departures, orders }: Log,
  gap: number,
): number[][] {
  // A comparison with an absent column is NaN, which leaves the order to the next one, and at last to the file.
  rows.sort((a, b) => arrivals[a] - arrivals[b] || orders[a] - orders[b] || a - b);
  if (trip !== undefined) return [rows];
  const outings: number[][] = [];
  rows.forEach((row, at) => {
    const before = rows[at - 1];
    if (at === 0 || arrivals[row] - (departures[before] ?? arrivals[before]) > gap) outings.push([]);
    outings[outings.length - 1].push(row);
  });
  return outings;
}

/** Later rows at a POI are merged into the first. Only those straight after it lengthen the stay. */
export function tripOf(
  id: string,
  user: string | undefined,
  rows: number[],
  log: Log,
  indexOf: Map<Poi, number>,
): Trip {
  const visits = new Map<Poi, Visit>();
  let current: Visit | undefined;
  for (const row of rows) {
    const arrival = log.arrivals.at(row);
    let visit = visits.get(log.pois[row]);
    if (!visit) {
      const poi = indexOf.get(log.pois[row]) as number;
      visit =
        arrival === undefined
          ? { poi, records: 0 }
          : { poi, arrival, hour: log.hours[row], stay: 0, records: 0 };
      visits.set(log.pois[row], visit);
      current = visit;
    }
    visit.records = (visit.records ?? 0) + (log.records[row] ?? 1);
    if (visit !== current) current = undefined;
    const stay = (log.departures[row] ?? arrival ?? Number.NaN) - (current?.arrival ?? Number.NaN);
    if (stay >= 0 && stay <= LONGEST_STAY_SECONDS) visit.stay = stay;
  }
  if (visits.size > MAX_STOPS) {
    throw new InputError(
      `Trip ${id} has ${visits.size} stops, and the limit is ${MAX_STOPS}. Give shorter trips their own ids, or lower --gap-hours.`,
    );
  }
  const returned = visits.size > 1 && log.pois[rows[0]] === log.pois[rows[rows.length - 1]];
  return { id, user, visits: [...visits.values()], ...(returned && { returned }) };
}
