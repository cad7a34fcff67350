import type { InputError } from "@artrip/core";
import { conflict } from "@artrip/core/internal";
import { type LocalTime, localTime, type Recommendation, type RecommendedStop } from "@artrip/planner";
import { isLocated, type Located } from "./map/view";

/** What became of one request: its itineraries, best first, or the reason why it could not be met. */
export type Result =
  { itineraries: Recommendation[] } | { error: Pick<InputError, "code" | "field" | "message"> };

/** A moment on the local clock, and how many midnights lie between it and the start of its day's plan. */
export type Clocked = LocalTime & { moment: Date; daysLater: number };

export type Stop = Omit<RecommendedStop, "arrival" | "departure"> & {
  arrival?: Clocked;
  /** When a wait ends. Only the formats for people have it. */
  beginning?: LocalTime;
  departure?: Clocked;
};

/** One day of one itinerary: what every format shows as one route. Numbers count from 1. */
export interface Day<Place = Stop> {
  query: number;
  rank: number;
  day: number;
  title: string;
  itinerary: Recommendation;
  stops: Place[];
}

export interface Failure {
  query: number;
  error: Pick<InputError, "code" | "field" | "message">;
}

/** Results in reading order. */
export type Entry = Day | Failure;

export const isDay = (entry: Entry): entry is Day => "stops" in entry;
export const isFailure = (entry: Entry): entry is Failure => "error" in entry;

function onTheClock(stops: RecommendedStop[], { clock }: Recommendation): Stop[] {
  let firstDay: number | undefined;
  function clocked(moment?: Date): Clocked | undefined {
    if (!moment) return undefined;
    const local = localTime(moment, clock ?? { hasDate: true });
    firstDay ??= local.dayNumber;
    return { ...local, moment, daysLater: local.dayNumber - firstDay };
  }
  return stops.map((stop) => ({
    ...stop,
    arrival: clocked(stop.arrival),
    departure: clocked(stop.departure),
  }));
}

export function entriesOf(results: readonly Result[]): Entry[] {
  return results.flatMap((result, index): Entry[] => {
    const query = index + 1;
    if ("error" in result) return [{ query, error: result.error }];
    return result.itineraries.flatMap((itinerary, at) => {
      const name = `${results.length > 1 ? `Query ${query}, itinerary` : "Itinerary"} ${at + 1}`;
      const days = [...new Set(itinerary.stops.map(({ day }) => day))];
      return days.map((day) => ({
        query,
        rank: at + 1,
        day,
        title: days.length > 1 ? `${name}, day ${day}` : name,
        itinerary,
        stops: onTheClock(
          itinerary.stops.filter((stop) => stop.day === day),
          itinerary,
        ),
      }));
    });
  });
}

/** The days, for a format that cannot do without coordinates. */
export function locatedDays(entries: Entry[], format: string): Day<Stop & Located>[] {
  const days = entries.filter(isDay);
  const lost = days.flatMap(({ stops }) => stops).find((stop) => !isLocated(stop));
  if (lost) {
    throw conflict(
      `The ${format} format needs coordinates, and POI "${lost.id}" has none. Train with lat and lon columns.`,
      "format",
    );
  }
  return days as Day<Stop & Located>[];
}
