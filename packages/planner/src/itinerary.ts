import type { Poi } from "@artrip/core";
import { offsetsOf } from "@artrip/core/internal";

/** How the traveller moves: at the pace that the log shows, or on foot, by bicycle or by car. */
export type TravelMode = "observed" | "walk" | "bike" | "drive";

/**
 * A place on an itinerary. An end that was given as coordinates has them as its `id`, and no name.
 * Every field of minutes is absent if the data had neither times nor coordinates.
 */
export interface RecommendedStop extends Poi {
  /** The day of the plan, from 1. Each day's stops begin with its start and finish with its end. */
  day: number;
  /** The model's probability of this stop, given the request and the stops before it. Some plans have none. */
  probability?: number;
  /** When the traveller gets there, given a start time. */
  arrival?: Date;
  /** When they leave: the arrival, plus the wait and the stay. */
  departure?: Date;
  /** The leg from the stop before. It is 0 at a day's start. */
  travelMinutes?: number;
  /** How that leg is made. It is absent where your own travel times gave the leg. */
  leg?: "walk" | "ride" | "bike" | "drive";
  /** From the arrival until the stay can begin, as when the place is not open yet. */
  waitMinutes?: number;
  /** What a wait is for: the place's opening, or a window of time such as lunchtime. */
  waitsFor?: "opening" | "window";
  /** False for a visit that has a clock time, at a place whose opening hours are not known. */
  hoursKnown?: false;
  /** The visit itself. It is 0 at a day's two ends. */
  stayMinutes?: number;
}

/** How the request gave its start time, and so how to show an itinerary's times. See {@link localTime}. */
export interface LocalClock {
  /** False if only a time of day was given. The first day is then 1 January 1970, which is not to be shown. */
  hasDate: boolean;
  /** A name such as `"Europe/London"` or an offset such as `"+09:00"`. With none, a time's UTC fields are the local clock's. */
  timeZone?: string;
}

/** Places that were not offered, because the request did not ask for them. */
export interface LeftOut {
  /** What they have in common, such as `"transport"` or `"places with no name"`. */
  kind: string;
  /** How many there are. */
  count: number;
  /** Their categories, the commonest first. */
  categories: string[];
  /** A sentence on how to have them. */
  remedy: string;
}

/** An itinerary that meets a request. */
export interface Recommendation {
  /** From the start to the end, day after day. */
  stops: RecommendedStop[];
  /** From leaving the start to reaching the end, summed over the days. */
  minutes?: number;
  /** The sum of the stops' own `score`, without the ends, if the places have one. */
  score?: number;
  /** How legs were timed. */
  travel?: TravelMode;
  /** True if the user's own travel times came first, so that `travel` timed only the legs that they lack. */
  hasOwnTravelTimes?: boolean;
  /** Present if the stops have arrivals. */
  clock?: LocalClock;
  /** Present if some places were not offered. */
  leftOut?: LeftOut[];
}

/** A moment as a clock on the spot shows it. */
export interface LocalTime {
  /** Such as `"2025-03-30"`. Absent if the request gave no date. */
  date?: string;
  /** Such as `"09:20:00"`. */
  time: string;
  /** Such as `"+01:00"`. Absent if the request gave no zone. */
  offset?: string;
  /** Local midnights since 1970. A stop is on a later day than its day's start if this is greater. */
  dayNumber: number;
}

/** Such as `"-03:30"`. */
export function offsetText(minutes: number): string {
  return `${minutes < 0 ? "-" : "+"}${new Date(60_000 * Math.abs(minutes)).toISOString().slice(11, 16)}`;
}

/**
 * What a clock on the spot shows at an arrival or a departure. It follows the zone across a change of the clocks.
 *
 * @param moment - A stop's `arrival` or `departure`.
 * @param clock - Its itinerary's `clock`.
 * @example
 * ```js
 * localTime(new Date("2025-03-30T01:40Z"), { hasDate: true, timeZone: "Europe/London" }).time; // => "02:40:00"
 * ```
 */
export function localTime(moment: Date, { hasDate, timeZone }: LocalClock): LocalTime {
  const minutes = timeZone === undefined ? undefined : offsetsOf(timeZone).at(moment.getTime() / 1000);
  const shown = new Date(moment.getTime() + 60_000 * (minutes ?? 0));
  const [date, time] = shown.toISOString().slice(0, -5).split("T");
  return {
    date: hasDate ? date : undefined,
    time,
    offset: minutes === undefined ? undefined : offsetText(minutes),
    dayNumber: Math.floor(shown.getTime() / 86_400_000),
  };
}
