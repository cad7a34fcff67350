import { InputError, MAX_STOPS, type Poi, type Trip, type Visit } from "@artrip/core";
import { type Group, keyOf, type Log, tableAt, whereIs } from "./log";

/** A record this long after the arrival has a wrong clock, and does not lengthen the stay. */
export const LONGEST_STAY_SECONDS = 24 * 3600;
const HALF_A_DAY = 12 * 3600;

/** Skips rows that are bad together, under one fault. */
function rejectAll(log: Log, rows: number[], fault: InputError): void {
  for (const { table } of log.files) {
    const count = rows.filter((row) => tableAt(log, row) === table).length;
    if (count > 0) table.reject(fault, count);
  }
  for (const row of rows) log.skipped.add(row);
}

/** Finds the rows that are bad only beside their trip's other rows. */
function checkGroups(log: Log): void {
  const { groups, places, arrivals, undated } = log;
  const kept = ({ rows }: Group) => rows.filter((row) => !log.skipped.has(row));
  for (const group of groups.values()) {
    const { trip, user } = group;
    const anonymous = trip !== undefined && user !== undefined && groups.get(keyOf(trip));
    for (const row of anonymous ? kept(anonymous) : []) {
      const problem = `is empty, but other rows of trip ${trip} have a user. Fill it in`;
      rejectAll(log, [row], tableAt(log, row).fault(places[row], "user", "", problem));
    }
    const rows = undated.size > 0 ? kept(group) : [];
    const late = rows.find(
      (row, at) => undated.has(row) && arrivals[rows[at - 1]] - arrivals[row] > HALF_A_DAY,
    );
    if (late === undefined) continue;
    const message = `${whereIs(log, late)}: a time of trip ${trip} has no date, and may be past midnight. Add a date column.`;
    rejectAll(log, rows, new InputError(message, { field: "time" }));
  }
}

/** A group's rows in order, cut wherever more than `gap` seconds pass if the file has no trip column. */
function piecesOf(group: Group, { arrivals, departures, orders, skipped }: Log, gap: number): number[][] {
  const rows = skipped.size > 0 ? group.rows.filter((row) => !skipped.has(row)) : group.rows;
  // A comparison with an absent column is NaN, which leaves the order to the next one, and at last to the file.
  rows.sort((a, b) => arrivals[a] - arrivals[b] || Number(orders[a]) - Number(orders[b]) || a - b);
  if (group.trip !== undefined) return rows.length > 0 ? [rows] : [];
  const pieces: number[][] = [];
  rows.forEach((row, at) => {
    const before = rows[at - 1];
    if (at === 0 || arrivals[row] - Math.max(departures[before] ?? -Infinity, arrivals[before]) > gap)
      pieces.push([]);
    pieces[pieces.length - 1].push(row);
  });
  return pieces;
}

/** The rows that make one trip, in order. */
export interface Outing {
  id: string;
  user?: string;
  rows: number[];
}

function isShortEnough(log: Log, { id, rows }: Outing): boolean {
  const stops = rows.length > MAX_STOPS ? new Set(rows.map((row) => log.pois[row])).size : 0;
  if (stops <= MAX_STOPS) return true;
  const message =
    `${whereIs(log, rows[0])}: trip ${id} has ${stops} stops, and the limit is ${MAX_STOPS}. ` +
    "Give shorter trips their own ids. Or lower --gap-hours.";
  rejectAll(
    log,
    rows,
    new InputError(message, { code: "too-large", field: "trip", remedies: [{ option: "gapHours" }] }),
  );
  return false;
}

export function outingsOf(log: Log, gapHours: number): Outing[] {
  checkGroups(log);
  const outings: Outing[] = [];
  for (const group of log.groups.values()) {
    piecesOf(group, log, gapHours * 3600).forEach((rows, index) => {
      const outing = { id: group.trip ?? `${group.user ?? "trip"}-${index + 1}`, user: group.user, rows };
      if (isShortEnough(log, outing)) outings.push(outing);
    });
  }
  return outings;
}

/** Later rows at a POI are merged into the first. Only those straight after it lengthen the stay. */
export function tripOf({ id, user, rows }: Outing, log: Log, indexOf: Map<Poi, number>): Trip {
  const visits = new Map<number, Visit>();
  let current: Visit | undefined;
  for (const row of rows) {
    const arrival: number | undefined = log.arrivals[row];
    const poi = indexOf.get(log.pois[row]) as number;
    let visit = visits.get(poi);
    if (!visit) {
      visit =
        arrival === undefined
          ? { poi, records: 0 }
          : { poi, arrival, hour: log.hours[row], stay: 0, records: 0 };
      visits.set(poi, visit);
      current = visit;
    }
    visit.records = (visit.records ?? 0) + (log.records[row] ?? 1);
    if (visit !== current) current = undefined;
    const end = log.departures[row] ?? arrival ?? Number.NaN;
    const stay = end - (current?.arrival ?? Number.NaN);
    if (!(stay >= (visit.stay ?? 0) && stay <= LONGEST_STAY_SECONDS)) continue;
    visit.stay = stay;
    if (log.departures[row] !== undefined || visit.departure !== undefined) visit.departure = end;
  }
  const returned = visits.size > 1 && log.pois[rows[0]] === log.pois[rows[rows.length - 1]];
  const trip = { id, user, visits: [...visits.values()] };
  return returned ? { ...trip, returned } : trip;
}
