import { InputError, type Poi } from "@artrip/core";
import { checkPoiCount, describe } from "./catalogue";
import type { VISIT_ROLES } from "./columns";
import type { Skipped, Table } from "./table";
import { hourOf, type TimeOptions, timeReader } from "./times";
import { minutesIn } from "./zones";

type VisitTable = Table<keyof typeof VISIT_ROLES>;

/** The rows of one trip id, or of one user if the file has no trip column. */
export interface Group {
  trip?: string;
  user?: string;
  rows: number[];
}

/** A visits file by column, which takes far less memory than an object for each row. A list is empty if its column is absent. */
export interface Log {
  groups: Group[];
  pois: Poi[];
  places: number[];
  arrivals: number[];
  hours: number[];
  /** The rows whose time is a time of day alone. */
  undated: Set<number>;
  departures: (number | undefined)[];
  records: number[];
  orders: number[];
  skipped: Skipped;
}

const MOST_VISITS = 10_000_000;
const HALF_A_DAY = 12 * 3600;

const keyOf = (trip = "", user = ""): string => `${trip}\0${user}`;

/** `catalogue` is closed if it came from a POI file, and else grows. */
export function readLog(
  path: string,
  table: VisitTable,
  catalogue: Map<string, Poi>,
  poiFile: string | undefined,
  options: TimeOptions,
): Log {
  const { columns } = table;
  const groups = new Map<string, Group>();
  const [pois, places, records, orders]: [Poi[], ...number[][]] = [[], [], [], []];
  const [times, departures, offsets]: [string[], (string | undefined)[], (number | undefined)[]] = [
    [],
    [],
    [],
  ];
  const timeRole = columns.time ? "time" : "date";

  const skipped = table.each((row) => {
    if (places.length >= MOST_VISITS)
      throw new InputError(`${path} has over ${MOST_VISITS} visits, which is the limit. Use a part of it.`);
    const id = row.required("poi");
    const poi = catalogue.get(id) ?? { id };
    if (!catalogue.has(id)) {
      if (poiFile)
        throw table.fault(row.place, "poi", id, `is not in ${poiFile}. Add it there, or remove the row`);
      checkPoiCount(path, catalogue.set(id, poi).size);
    }
    describe(poi, row);
    const [trip, user] = columns.trip
      ? [row.required("trip"), row.text("user")]
      : [undefined, row.required("user")];
    const key = keyOf(trip, user);
    const group = groups.get(key);
    if (group) group.rows.push(places.length);
    else groups.set(key, { trip, user, rows: [places.length] });
    places.push(row.place);
    pois.push(poi);

    if (columns[timeRole]) {
      const time = row.required(timeRole);
      const isClockAlone = columns.time && columns.date && /^\d{1,2}(:|\s*[ap]\.?m)/i.test(time);
      times.push(isClockAlone ? `${row.required("date")} ${time}` : time);
    }
    if (columns.offset) {
      const offset = row.text("offset");
      const minutes =
        offset && /^[+-](\d\d:\d\d|[01]\d{3})$/.test(offset)
          ? minutesIn(offset)
          : row.number("offset", -1080, 1080);
      if (minutes && minutes % 15 !== 0)
        throw table.fault(
          row.place,
          "offset",
          offset as string,
          "is no zone's offset. Give it in minutes, or as +09:00",
        );
      offsets.push(minutes);
    }
    if (columns.departure) departures.push(row.text("departure"));
    if (columns.records) records.push(row.number("records", 0) ?? 1);
    if (columns.order) orders.push(row.number("order") ?? Infinity);
  });

  for (const { trip, user } of columns.trip ? groups.values() : []) {
    const anonymous = user !== undefined && groups.get(keyOf(trip));
    if (anonymous)
      throw table.fault(
        places[anonymous.rows[0]],
        "user",
        "",
        `is empty, but other rows of trip ${trip} have a user. Fill it in`,
      );
  }

  const read = timeReader(times, options);
  function timeAt(index: number, text: string, role: "time" | "date" | "departure") {
    const time = read(text, offsets[index]);
    if (typeof time === "string") throw table.fault(places[index], role, text, time);
    if (!time.hasDate && !columns.trip)
      throw table.fault(
        places[index],
        role,
        text,
        "has no date, so trips cannot be told apart. Add a date column",
      );
    return time;
  }
  const hours: number[] = [];
  const undated = new Set<number>();
  const arrivals = times.map((text, index) => {
    const time = timeAt(index, text, timeRole);
    hours.push(hourOf(time));
    if (!time.hasDate) undated.add(index);
    return time.seconds;
  });
  for (const { rows } of undated.size > 0 ? groups.values() : []) {
    const doubtful = rows.find(
      (row, at) => undated.has(row) && arrivals[rows[at - 1]] - arrivals[row] > HALF_A_DAY,
    );
    if (doubtful !== undefined) {
      throw table.fault(
        places[doubtful],
        timeRole,
        times[doubtful],
        "has no date, and may be past midnight. Add a date column",
      );
    }
  }
  return {
    groups: [...groups.values()],
    pois,
    places,
    arrivals,
    hours,
    undated,
    records,
    orders,
    skipped,
    departures: departures.map((text, index) =>
      text === undefined ? text : timeAt(index, text, "departure").seconds,
    ),
  };
}
