// How times and legs are put to people.

import type { Recommendation } from "@artrip/planner";
import type { Clocked, Day, Entry, Failure, Stop } from "./days";

const TRAVEL = {
  observed: "at the pace that the log shows",
  walk: "on foot",
  bike: "by bicycle",
  drive: "by car",
};

const LEGS = { walk: "walk", ride: "ride", bike: "cycle", drive: "drive" };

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

/** The day's name, its date and how long it takes. */
export function headingOf(day: Day): string {
  const [date, length] = [day.stops[0].arrival?.date, lengthOf(day)];
  return day.title + (date ? `, ${date}` : "") + (length ? `: ${length}` : "");
}

/** Such as `about 2 h 5 min`, if the day has times. */
export function lengthOf({ stops }: Day): string | undefined {
  const minutes = stops.reduce(
    (sum, { travelMinutes = Number.NaN, waitMinutes = 0, stayMinutes = 0 }) =>
      sum + travelMinutes + waitMinutes + stayMinutes,
    0,
  );
  return minutes > 0 ? `about ${durationText(minutes)}` : undefined;
}

function travelNote({ travel, hasOwnTravelTimes }: Recommendation): string | undefined {
  if (!hasOwnTravelTimes) return travel && `Travel is ${TRAVEL[travel]}.`;
  return `Travel times are your own${travel ? `, and any other leg is ${TRAVEL[travel]}` : ""}.`;
}

/** For a day with no visit. A route of a set length, which has probabilities, was not asked to fit any in. */
export function emptyNote({ stops }: Day): string | undefined {
  const isEmpty =
    stops.length <= 2 && stops.every((stop) => stop.stayMinutes === 0 && stop.probability === undefined);
  return isEmpty ? "Nothing fits in this day. Allow more time, or start at another time." : undefined;
}

const listText = (items: string[]): string => new Intl.ListFormat("en-GB").format(items);

/** Whether there are several visits, and none of them is at a place whose hours are known. */
export function lacksAllHours({ stops }: Day): boolean {
  const visits = stops.filter(({ stayMinutes }) => stayMinutes);
  return visits.length > 1 && visits.every(({ hoursKnown }) => hoursKnown === false);
}

export function hoursNote(day: Day): string | undefined {
  const numbers = day.stops.flatMap(({ hoursKnown }, at) => (hoursKnown === false ? `${at + 1}` : []));
  if (numbers.length === 0) return undefined;
  const stops = lacksAllHours(day)
    ? "these stops"
    : `stop${numbers.length > 1 ? "s" : ""} ${listText(numbers)}`;
  return `Opening hours are not known for ${stops}, so check before you go.`;
}

/** What a reader needs to know to trust the day's times. It is empty if it has none. */
export function notesOf({ itinerary, stops }: Day, travel = travelNote(itinerary)): string {
  const [first, last] = [stops[0].arrival?.offset, stops.at(-1)?.arrival?.offset];
  const notes = [
    travel,
    first !== last && `The clocks change on the way, from UTC${first} to UTC${last}.`,
    itinerary.score !== undefined &&
      `The itinerary's total score is ${Number(itinerary.score.toPrecision(6))}.`,
  ];
  return notes.filter(Boolean).join(" ");
}

/** What was not offered, and then how to have it. It is said once, under a request's last day. */
export function leftOutNotes({ itinerary: { leftOut = [] }, query }: Day, next?: Entry): string[] {
  if (leftOut.length === 0 || next?.query === query) return [];
  const kinds = leftOut.map(({ kind, count }) => `${kind} (${count.toLocaleString("en")})`);
  return [`Left out: ${listText(kinds)}.`, ...new Set(leftOut.map(({ remedy }) => remedy))];
}

/** Such as `walk 12 min`. */
export function legText({ leg, travelMinutes }: Stop, position: number): string | undefined {
  if (position === 0 || travelMinutes === undefined) return undefined;
  const duration = travelMinutes === 0 ? "under 1 min" : durationText(travelMinutes);
  return leg ? `${LEGS[leg]} ${duration}` : `${duration} to get here`;
}

/** Such as `wait 5 min, opens at 09:00`. */
export function waitText({ waitMinutes, waitsFor, beginning }: Stop): string | undefined {
  if (!waitMinutes) return undefined;
  const end = beginning && `, ${waitsFor === "opening" ? "opens at" : "until"} ${beginning.time.slice(0, 5)}`;
  return `wait ${durationText(waitMinutes)}${end ?? ""}`;
}

export const stayText = ({ stayMinutes }: Stop): string | undefined =>
  stayMinutes ? `stay ${durationText(stayMinutes)}` : undefined;

export const hoursText = ({ hoursKnown }: Stop): string | undefined =>
  hoursKnown === false ? "hours not known" : undefined;

export const dotted = (details: (string | false | undefined)[]): string =>
  details.filter(Boolean).join(" · ");

/** Such as `walk 12 min · wait 5 min, opens at 09:00 · stay 40 min`. */
export const detailsOf = (stop: Stop, position: number): string =>
  dotted([legText(stop, position), waitText(stop), stayText(stop), hoursText(stop)]);

export const failureText = ({ query, error }: Failure): string =>
  `Query ${query} cannot be met: ${error.message}`;
