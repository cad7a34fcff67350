// Instances of the orienteering problem with time windows, as Righini and Salani, and Montemanni and Gambardella, wrote them.

import { readdir, readFile, stat } from "node:fs/promises";
import { join, parse } from "node:path";
import { createRandom, type Poi, type TravelTime } from "@artrip/core";
import { badFile } from "@artrip/core/internal";

/** An instance as a user would give it to `recommend`. Each day leaves the first POI at midnight, and returns to it. */
export interface Instance {
  name: string;
  /** The file's text, for the peer. */
  text: string;
  pois: Poi[];
  travelTimes: TravelTime[];
  maxMinutes: number;
}

const DAY_MINUTES = 1440;

const clockOf = (minutes: number): string =>
  [Math.floor(minutes / 60), minutes % 60].map((part) => String(part).padStart(2, "0")).join(":");

/**
 * After two lines, each row starts with an id, x, y, the stay and the score, and ends with the earliest and the latest
 * beginning of a visit. The first row is the start, and its last number is a day's budget. A leg takes its length,
 * rounded down to one decimal, or to two if the name starts with `pr`.
 */
export function instanceOf(name: string, text: string): Instance {
  const fault = (problem: string) =>
    badFile(`${name} is not an orienteering instance: ${problem}.`, "instances");
  const rows = text.split(/\r\n?|\n/).flatMap((line, at) => {
    const numbers = line.trim().split(/\s+/).map(Number);
    const isRow = numbers.length >= 7 && numbers.every(Number.isFinite);
    if (at < 2 && isRow) throw fault(`line ${at + 1} is a place, but two lines of headings must come first`);
    if (at < 2 || !line.trim()) return [];
    if (!isRow) throw fault(`line ${at + 1} is not seven or more numbers with spaces between them`);
    const [[, x, y, stay, score], [earliest, latest]] = [numbers, numbers.slice(-2)];
    if (
      ![earliest, latest + stay].every((time) => Number.isInteger(time) && time >= 0 && time <= DAY_MINUTES)
    )
      throw fault(`the times of line ${at + 1} are not whole minutes of one day, from 0 to ${DAY_MINUTES}`);
    if (stay < 0 || score < 0) throw fault(`line ${at + 1} has a negative stay or score`);
    if (latest < earliest) throw fault(`the latest beginning of line ${at + 1} is before its earliest`);
    return [{ x, y, stay, score, earliest, latest }];
  });
  if (rows.length < 2) throw fault("it needs two lines of headings, a start and a place");
  const parts = /^pr/i.test(name) ? 100 : 10;
  return {
    name,
    text,
    maxMinutes: rows[0].latest,
    pois: rows.map(({ stay, score, earliest, latest }, at) => ({
      id: String(at),
      score,
      stayMinutes: stay,
      openingHours: `${clockOf(earliest)}-${clockOf(latest + stay)}`,
    })),
    travelTimes: rows.flatMap((from, a) =>
      rows.slice(0, a).map((to, b) => ({
        from: String(a),
        to: String(b),
        minutes: Math.floor(parts * Math.sqrt((from.x - to.x) ** 2 + (from.y - to.y) ** 2)) / parts,
      })),
    ),
  };
}

/** One file, or every `.txt` file of a folder. */
export async function readInstances(path: string): Promise<Instance[]> {
  const unreadable = (reason: string) =>
    badFile(`Cannot read instances from ${path} (${reason}).`, "instances");
  const found = await stat(path).catch((error: Error) => {
    throw unreadable(error.message);
  });
  const names = found.isDirectory()
    ? (await readdir(path)).filter((name) => /\.txt$/i.test(name)).sort()
    : undefined;
  if (names?.length === 0) throw unreadable("it has no .txt file");
  const files = names?.map((name) => join(path, name)) ?? [path];
  return Promise.all(files.map(async (file) => instanceOf(parse(file).name, await readFile(file, "utf8"))));
}

/** A hundred places at random, each open for about `width` minutes of a ten-hour day. */
export function syntheticInstance(width: number): Instance {
  const random = createRandom(width);
  const rows = Array.from({ length: 100 }, (_, at) => {
    const earliest = random.integer(600 - width);
    return [
      at + 1,
      random.integer(80),
      random.integer(80),
      15,
      1 + random.integer(40),
      earliest,
      earliest + width,
    ];
  });
  const text = ["", "", "0 40 40 0 0 0 600", ...rows.map((row) => row.join(" "))].join("\n");
  return instanceOf(`synthetic-${width}`, text);
}
