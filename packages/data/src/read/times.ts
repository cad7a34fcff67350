import { minutesIn, offsetsOf } from "@artrip/core/internal";
import { orderAmong, orderIn, startOfDate } from "./dates";

/**
 * How to read times that do not speak for themselves.
 * @expand
 */
export interface TimeOptions {
  /** `"dmy"`, `"mdy"`, `"ymd"` or a pattern such as `"DD/MM/YYYY"`. Needed only if no date shows the order. */
  dateFormat?: string;
  /** A name such as `"Europe/London"`, for times with no offset of their own. By default they are taken as written. */
  timeZone?: string;
}

/** A moment, and how a clock on the spot showed it. */
export interface Time {
  /** Since 1970, UTC. A time with no zone is taken as UTC, and one with no date as on 1 January 1970. */
  seconds: number;
  /** Minutes east of UTC, if the time or the options say. */
  offset?: number;
  /** False for a time of day alone. */
  hasDate: boolean;
}

export const hourOf = ({ seconds, offset = 0 }: Time): number =>
  ((Math.floor(seconds / 3600 + offset / 60) % 24) + 24) % 24;

/** A fault of a whole column, which skipping rows would not mend. */
export const DOUBTFUL_ORDER =
  "could have its day or its month first, and no other date tells. Pass --date-format dmy or mdy";

/** Whether a time, as written, names a moment and says nothing of the clocks on the spot. */
export const isPlaceless = (text: string): boolean =>
  /^\d{9,}([.,]\d+)?$|\d ?(Z|UTC|GMT)$|\+0000 \d{4}$/i.test(text) &&
  (text.endsWith("Z") || !COMPACT.test(text));

const CLOCK =
  /(?:^|[\sT,_])(?:at )?(\d{1,2})(?::(\d\d)(?::(\d\d(?:[.,]\d+)?))?|(?=\s*[ap]\.?m))(?:\s*([ap])\.?m\.?)?(?:\s*(Z|UTC|GMT)\b)?(?:\s*([+-]\d{1,2}(?::?\d\d)?)\b)?/i;
const COMPACT = /^((?:19|20)\d\d[01]\d[0-3]\d)(?:T?([0-2]\d)([0-5]\d)([0-5]\d)?(Z|[+-]\d{4})?)?$/;
const NUMBER = /^-?\d+([.,]\d+)?$/;
/** Spreadsheets count days from 30 December 1899. These are the years 1954 to 2119. */
const SERIAL_DAYS = { least: 20_000, most: 80_000, of1970: 25_569, of1904: 1462 };
const LAST_SECOND = 253_402_300_799;

/** The match of a time's clock, and the text around it, which holds the date. */
function partsOf(text: string): { around: string; clock: RegExpExecArray | null } {
  const compact = COMPACT.exec(text);
  const spelt = compact?.[2]
    ? `${compact[1]} ${compact[2]}:${compact[3]}:${compact[4] ?? "00"}${compact[5] ?? ""}`
    : text;
  const clock = CLOCK.exec(spelt);
  if (!clock) return { around: spelt, clock };
  const before = spelt.slice(0, clock.index);
  const after = spelt.slice(clock.index + clock[0].length);
  return { around: after ? `${before} ${after}` : before, clock };
}

const dateIn = (around: string): string => around.replace(/\(.*\)|,/g, " ").trim();

// A match is taken apart by index, which is much quicker than by its iterator.
function secondsOfDay({ 1: hours, 2: minutes = "0", 3: seconds = "0", 4: half }: RegExpExecArray): number {
  const hour = Number(hours);
  const minute = Number(minutes);
  const second = Number(seconds.length > 2 ? seconds.replace(",", ".") : seconds);
  if (hour > (half ? 12 : minute + second === 0 ? 24 : 23) || minute > 59 || second >= 61) return Number.NaN;
  return 3600 * (half ? (hour % 12) + (half.toLowerCase() === "p" ? 12 : 0) : hour) + 60 * minute + second;
}

const isNumber = (text: string): boolean => NUMBER.test(text) && !COMPACT.test(text);

function* datesIn(column: readonly string[]): Generator<string> {
  // A time that starts with its year, or is a number, says nothing about the order.
  for (const text of column) if (!/^\d{3}/.test(text)) yield dateIn(partsOf(text).around);
}

/**
 * Learns from a whole column how its times are written. The result reads one of them, with the row's own offset in
 * minutes if it has one, and gives the problem in words if it cannot.
 */
export function timeReader(
  column: readonly string[],
  options: TimeOptions,
  countsFrom1904 = false,
): (text: string, ownOffset?: number) => Time | string {
  const zone = options.timeZone === undefined ? undefined : offsetsOf(options.timeZone);
  const { order, doubt } =
    options.dateFormat === undefined
      ? orderAmong(datesIn(column))
      : { order: orderIn(options.dateFormat), doubt: undefined };
  const isSerial = (text: string) => {
    const days = Number(text.replace(",", "."));
    return days >= SERIAL_DAYS.least && days <= SERIAL_DAYS.most;
  };
  // A cell that has lost its date format is a day number among dates.
  const hasSerials = column.every((text) => !isNumber(text) || isSerial(text)) && column.some(isNumber);
  const serialOf1970 = SERIAL_DAYS.of1970 - (countsFrom1904 ? SERIAL_DAYS.of1904 : 0);
  // A column has far fewer days than times.
  const days = new Map<string, { date: string; start: number }>();
  function dayOf(around: string): { date: string; start: number } {
    let day = days.get(around);
    if (!day) {
      const date = dateIn(around);
      day = { date, start: date === "" ? 0 : date.length > 40 ? Number.NaN : startOfDate(date, order) };
      days.set(around, day);
    }
    return day;
  }

  const instant = (seconds: number, offset?: number): Time => ({
    seconds,
    offset: offset ?? zone?.at(seconds),
    hasDate: true,
  });
  function shown(seconds: number, hasDate: boolean, ownOffset?: number): Time {
    const offset = ownOffset ?? (hasDate ? zone?.whenShowing(seconds) : undefined);
    return { seconds: seconds - 60 * (offset ?? 0), offset, hasDate };
  }

  function readNumber(value: number, ownOffset?: number): Time | string {
    if (hasSerials) return shown(Math.round((value - serialOf1970) * 86_400), true, ownOffset);
    // As seconds, 10^11 would be the year 5138.
    const seconds = Math.abs(value) >= 1e14 ? value / 1e6 : Math.abs(value) >= 1e11 ? value / 1000 : value;
    return Math.abs(seconds) <= LAST_SECOND
      ? instant(seconds, ownOffset)
      : "is too large for seconds or milliseconds since 1970";
  }

  return (text, ownOffset) => {
    if (isNumber(text)) return readNumber(Number(text.replace(",", ".")), ownOffset);
    const { around, clock } = partsOf(text);
    if (!clock && /^[\d.,]+e\+?\d+$/i.test(text))
      return "has lost digits to a spreadsheet's scientific notation. Format the column as whole numbers and save again";
    const { date, start } = dayOf(around);
    if (date === doubt) return DOUBTFUL_ORDER;
    const seconds = start + (clock ? secondsOfDay(clock) : 0);
    const utc = clock?.[5];
    const written = clock?.[6];
    const offset = written ? minutesIn(written) : 0;
    if (Number.isNaN(seconds) || (!clock && !date) || !(Math.abs(offset) <= 18 * 60)) {
      return "is not a time that can be read. Write it as 2024-05-31 14:30. Or check --date-format";
    }
    if (!utc && !written) return shown(seconds, date !== "", ownOffset);
    // Z, and the +0000 before the year in Foursquare's spelling, give the moment and say nothing of the place.
    const isLocal = written !== undefined && !/\+0000 \d{4}$/.test(text);
    const time = instant(seconds - 60 * offset, ownOffset ?? (isLocal ? offset : undefined));
    return { ...time, offset: time.offset ?? 0, hasDate: date !== "" };
  };
}
