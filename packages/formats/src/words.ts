// How times and legs are put to people.

import type { Recommendation } from "@artrip/planner";
import type { Clocked, Day, Failure, Stop } from "./days";

const TRAVEL = {
  observed: "at the pace that the log shows",
  walk: "on foot",
  bike: "by bicycle",
  drive: "by car",
};

/** Such as `09:30`, or `00:10 +1 day` after midnight. */
export function clockText({ time, daysLater }: Clocked): string {
  const later = daysLater === 0 ? "" : ` +${daysLater} day${daysLater > 1 ? "s" : ""}`;
  return time.slice(0, 5) + later;
}

/** Such as `45 min` or `2 h 5 min`. */
export function durationText(minutes: number): string {
  const [hours, rest] = [Math.floor(minutes / 60), minutes % 60];
  return hours === 0 ? `${rest} min` : `${hours} h${rest === 0 ? "" : ` ${rest} min`}`;
}

/** Clock times are shown without their seconds. This makes a day's durations whole minutes that add up to those times. */
export function inWholeMinutes(day: Day): Day {
  let seconds = day.stops[0].arrival?.moment.getUTCSeconds() ?? 0;
  function shown(minutes?: number): number | undefined {
    if (minutes === undefined) return undefined;
    const before = Math.floor(Math.round(seconds) / 60);
    seconds += 60 * minutes;
    return Math.floor(Math.round(seconds) / 60) - before;
  }
  const stops = day.stops.map((stop) => ({
    ...stop,
    travelMinutes: shown(stop.travelMinutes),
    waitMinutes: shown(stop.waitMinutes),
    stayMinutes: shown(stop.stayMinutes),
  }));
  return { ...day, stops };
}

/** The day's name, its date and how long it takes. */
export function headingOf({ title, stops }: Day): string {
  const date = stops[0].arrival?.date;
  const minutes = stops.reduce(
    (sum, { travelMinutes = Number.NaN, waitMinutes = 0, stayMinutes = 0 }) =>
      sum + travelMinutes + waitMinutes + stayMinutes,
    0,
  );
  return (
    title + (date ? `, ${date}` : "") + (Number.isNaN(minutes) ? "" : `: about ${durationText(minutes)}`)
  );
}

function travelNote({ travel, hasOwnTravelTimes }: Recommendation): string | undefined {
  if (!hasOwnTravelTimes) return travel && `Travel is ${TRAVEL[travel]}.`;
  return `Travel times are your own${travel ? `, and any other leg is ${TRAVEL[travel]}` : ""}.`;
}

/** What a reader needs to know to trust the day's times. It is empty if it has none. */
export function notesOf({ itinerary, stops }: Day): string {
  const [first, last] = [stops[0].arrival?.offset, stops.at(-1)?.arrival?.offset];
  const notes = [
    travelNote(itinerary),
    first !== last && `The clocks change on the way, from UTC${first} to UTC${last}.`,
    itinerary.score !== undefined &&
      `The itinerary's total score is ${Number(itinerary.score.toPrecision(6))}.`,
  ];
  return notes.filter(Boolean).join(" ");
}

/** Such as `12 min to get here · wait 5 min · stay 40 min`. */
export function detailsOf(
  { travelMinutes, waitMinutes = 0, stayMinutes = 0 }: Stop,
  position: number,
): string {
  const details = [
    position > 0 && travelMinutes !== undefined && `${durationText(travelMinutes)} to get here`,
    waitMinutes > 0 && `wait ${durationText(waitMinutes)}`,
    stayMinutes > 0 && `stay ${durationText(stayMinutes)}`,
  ];
  return details.filter(Boolean).join(" · ");
}

export const failureText = ({ query, error }: Failure): string =>
  `Query ${query} cannot be met: ${error.message}`;
